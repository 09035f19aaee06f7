"""The moves of a round, shown together."""

from itertools import groupby, pairwise
from random import Random

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from goose_arcade.animation.choreography import wins
from goose_arcade.animation.timeline import Timeline
from goose_arcade.engine.events import Missed, Moved, Threw, Tricked
from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import THROWS
from goose_arcade.engine.turns import TIME_LIMIT
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from goose_arcade.storage.rule_format import from_data
from goose_arcade.ui.play.presenter import LAST_THROW_STAYS
from tests.engine.generated import rule_data, seeded, table_sizes
from tests.engine.positions import PLAYERS, any_throw, play


def rounds(rules, players, games):
    for seed in range(games):
        race, chance = Race.begin(built_in(rules), PLAYERS[:players], seed, together=True), Random(seed)
        while not race.state.over and race.state.round < 15:
            race = race.then(any_throw(race, chance))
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
            actors = [move.beat.seat for move in timeline.under_way if move.beat.seat is not None]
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
        for event in events:
            finds_nobody = isinstance(event, Tricked) and event.trick == "trade" and not event.hit
            assert timeline.has_acted(event) or finds_nobody


@pytest.mark.parametrize(
    ("rules", "most"), [("party", 13), ("farm", 13), ("seaside", 18), ("lake", 18), ("fair", 18)]
)
def test_the_moves_and_tricks_of_a_round_of_twelve_leave_seven_seconds_for_the_throwing(rules, most):
    assert max(timeline.seconds for _, timeline in rounds(rules, 12, 4) if not timeline.wins) <= most + 0.01


def test_the_camera_gets_at_most_one_move_of_a_round_on_its_own_and_always_the_win():
    counts = set()
    for _, timeline in rounds("party", 12, 4):
        watched = set()
        while not timeline.done:
            timeline.advance(0.1)
            if move := timeline.watched:
                watched.add(move)
                assert move.beat.scene in ("hop", "arrive") or timeline.under_way == [move]
        assert all(move in watched for move in timeline.moves if any(wins(beat.event) for beat in move.beats))
        counts.add(len({move for move in watched if move.beat.scene not in ("photo", "finish")}))
    assert max(counts) == 1


def seen(race):
    """Each scene that is watched, and who wears the crown in it."""
    timeline, found = Timeline(race, race.steps, "normal", alone=not race.together), {}
    while not timeline.done:
        if move := timeline.watched:
            found[move.beat.scene] = timeline.leader
        timeline.advance(0.05)
    return found


def test_the_winner_is_crowned_after_the_whole_round_and_its_photo():
    found = seen(play("gentle", [55, 60, 56, 40], "1+1 4+4 3+4 1+1", together=True))
    assert list(found.items())[-3:] == [("home", None), ("photo", None), ("finish", 0)]


def test_a_lone_arrival_needs_no_photo_and_takes_the_crown_from_the_leader():
    assert "photo" not in seen(play("gentle", [55, 60], "4+4 1+1", together=True))
    assert seen(play("gentle", [55, 60], "4+4"))["finish"] == 0


def test_all_whom_a_wave_reaches_are_carried_at_once_after_everyone_has_moved():
    race = play("seaside", [15, 20, 46, 52], "2+3 1+3 1+1 1+1", together=True)
    timeline = Timeline(race, race.steps, "normal", alone=False)
    while not (timeline.watched and timeline.watched.beat.scene == "wave"):
        timeline.advance(0.05)
    assert [move.beat.scene for move in timeline.under_way] == ["wave", "washed", "washed", "washed"]
    assert timeline.state.squares == (20, 24, 48, 54)
