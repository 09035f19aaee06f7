"""The moves of a round, shown together."""

from itertools import groupby, pairwise
from random import Random

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from goose_arcade.animation.timeline import Timeline
from goose_arcade.engine.events import Missed, Moved, Threw
from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import EVERY_THROW, THROWS
from goose_arcade.engine.turns import TIME_LIMIT
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from goose_arcade.storage.rule_format import from_data
from goose_arcade.ui.play.presenter import LAST_THROW_STAYS
from tests.engine.generated import rule_data, seeded, table_sizes
from tests.engine.positions import PLAYERS


def rounds(rules, players, games):
    for seed in range(games):
        race, chance = Race.begin(built_in(rules), PLAYERS[:players], seed, together=True), Random(seed)
        while not race.state.over and race.state.round < 15:
            race = race.then(Throw(chance.choice(EVERY_THROW)))
        for _, steps in groupby(race.steps, lambda step: step.before.round):
            steps = list(steps)
            yield steps, Timeline(race, steps, "normal", alone=False)


def test_a_round_of_twelve_takes_at_most_25_seconds_even_if_nobody_presses():
    seconds = [timeline.seconds for _, timeline in rounds("party", 12, 20) if not timeline.wins]
    assert TIME_LIMIT + LAST_THROW_STAYS + max(seconds) <= 25


@pytest.mark.parametrize("rules", BUILT_IN)
def test_geese_set_off_in_order_never_act_twice_at_once_and_end_where_the_rules_put_them(rules):
    most_at_once = 0
    for steps, timeline in rounds(rules, 12, 2):
        while not timeline.done:
            timeline.advance(0.1)
            begun = [move.begun for move in timeline.moves]
            assert all(earlier >= later for earlier, later in pairwise(begun))
            actors = [move.beat.seat for move in timeline.under_way]
            assert len(set(actors)) == len(actors)
            most_at_once = max(most_at_once, len(actors))
        assert timeline.state.peons == steps[-1].after.peons
    assert most_at_once >= 4


@seeded(80)
@given(rule_data(), table_sizes, st.randoms(use_true_random=True))
def test_a_round_acts_every_event_and_ends_on_the_engines_state_whatever_the_rules(data, seats, chance):
    try:
        rules = from_data(data)
    except BadFileError:
        reject()
    race = Race.begin(rules, PLAYERS[:seats], 0, [chance.randrange(63) for _ in range(seats)], together=True)
    while not race.state.over and len(race.steps) < 50:
        race = race.then(Throw(chance.choice(THROWS[race.dice_for(race.state.turn)])))
    for _, group in groupby(race.steps, lambda step: step.before.round):
        steps = list(group)
        timeline = Timeline(race, steps, "normal", alone=False)
        timeline.advance(timeline.seconds + 0.001)
        assert timeline.state.peons == steps[-1].after.peons
        events = [
            event for step in steps for event in step.events if not isinstance(event, Threw | Moved | Missed)
        ]
        assert all(map(timeline.has_acted, events))


def test_the_camera_gets_a_few_moves_of_a_round_each_on_its_own_and_always_the_win():
    counts = set()
    for _, timeline in rounds("party", 12, 4):
        watched = set()
        while not timeline.done:
            timeline.advance(0.1)
            if move := timeline.watched:
                watched.add(move)
                assert move.beat.scene in ("hop", "arrive") or timeline.under_way == [move]
        assert all(move in watched for move in timeline.moves if move.wins)
        counts.add(len(watched))
    assert 2 <= max(counts) <= 3
