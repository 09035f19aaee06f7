from itertools import takewhile
from random import Random

import pytest
import tomlkit
from hypothesis import given
from hypothesis import strategies as st

from goose_arcade.engine import events as ev
from goose_arcade.engine import game
from goose_arcade.engine.prospects import prospects
from goose_arcade.engine.referee import MOST_THROWS
from goose_arcade.engine.rules import THROWS
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_files import read_rules
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from tests.engine.generated import rule_data, seeded, seeds, table_sizes


def check_events_explain(rules, before, after, events):
    """The paths alone lead from one state to the next, without a gap."""
    squares, seats = list(before.squares), range(len(before.peons))
    for event in events:
        if isinstance(event, ev.Moved | ev.Pushed):
            assert event.path[0] == squares[event.seat]
            squares[event.seat] = event.path[-1]
    assert tuple(squares) == after.squares
    assert after.pot - before.pot == sum(event.coins for event in events if isinstance(event, ev.Paid))
    if after.over and not after.round and not rules.everyone_finishes:
        assert isinstance(events[-1], ev.Finished | ev.Halted)
    used = [
        sum(event.egg for event in events if isinstance(event, ev.Threw) and event.seat == s) for s in seats
    ]
    found = [
        sum(event.taken for event in events if isinstance(event, ev.FoundEgg) and event.seat == s)
        for s in seats
    ]
    assert [peon.eggs for peon in after.peons] == [before.peons[s].eggs - used[s] + found[s] for s in seats]


def check_state(rules, state):
    assert all(0 <= p.square <= rules.finish and 0 <= p.wait <= 9 and 0 <= p.eggs <= 2 for p in state.peons)
    assert sorted(state.places) == [
        seat for seat, square in enumerate(state.squares) if square == rules.finish
    ]
    if state.places and not state.over and not rules.everyone_finishes:
        assert state.round
    if not state.over:
        mover = state.peons[state.turn]
        assert not mover.held or rules.square(mover.square).escape
        assert not mover.wait or state.extra_throws


def check_round(rules, before, after):
    assert len(set(after.to_move)) == len(after.to_move)
    for peon in (after.peons[seat] for seat in after.queue):
        assert not peon.wait
        assert not peon.held or rules.square(peon.square).escape
    if after.round > before.round:
        assert list(after.to_move) == sorted(after.to_move, key=lambda seat: (after.squares[seat], seat))
        assert not before.queue
        assert not after.tricks and (rules.everyone_finishes or not after.places)
    elif after.over:
        assert not before.queue or after.throws >= MOST_THROWS
    else:
        assert after.to_move == (before.to_move if after.extra_throws else before.queue)


def playout(rules, players, seed, together):
    """Every state of one checked game."""
    chance, states = Random(seed), [game.begin(rules, [0] * players, together=together)]
    while not (before := states[-1]).over:
        dice = chance.choice(THROWS[game.dice_for(rules, before, before.turn)])
        egg = chance.random() < 0.4 and before.peons[before.turn].eggs > 0
        target = chance.choice([None, *(seat for seat in range(players) if seat != before.turn)])
        after, events = game.throw(rules, before, game.Throw(dice, egg, target))
        own = takewhile(lambda event: not isinstance(event, ev.Tricked), events)
        landed = [event.peon.square for event in own if getattr(event, "seat", None) == before.turn]
        assert prospects(rules, before, before.turn)[dice].end == landed[-1]
        assert after.throws == before.throws + 1 <= MOST_THROWS
        check_events_explain(rules, before, after, events)
        check_state(rules, after)
        if together:
            check_round(rules, before, after)
        states.append(after)
    return states


def check_built_in(name, players, seed, together):
    rules = built_in(name)
    states = playout(rules, players, seed, together)
    assert len(states) < MOST_THROWS / 2
    for state in states:
        assert all(rules.square(peon.square).hold for peon in state.peons if peon.held)
        if rules.occupied != "share":
            alone = [
                square
                for square in state.squares
                if 0 < square < rules.finish and not rules.square(square).hold
            ]
            # A prisoner who is freed stands beside the rescuer.
            assert len(alone) == len(set(alone))


def check_rule_file(folder, data, players, seed, together):
    path = folder / "random.toml"
    path.write_text(tomlkit.dumps(data), encoding="utf-8")
    try:
        rules = read_rules(path)
    except BadFileError as error:
        assert any(
            cause in str(error) for cause in ("63 cannot be reached", "is given twice", "does nothing")
        )
    else:
        assert playout(rules, players, seed, together)[-1].over


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("players", range(2, 13))
@pytest.mark.parametrize("together", [False, True], ids=["turns", "rounds"])
@seeded(3)
@given(seed=seeds)
def test_a_built_in_game_keeps_the_invariants_and_ends(name, players, seed, together):
    check_built_in(name, players, seed, together)


@pytest.mark.long
@seeded(8000)
@given(name=st.sampled_from(BUILT_IN), players=table_sizes, seed=seeds, together=st.booleans())
def test_thousands_of_built_in_games_do(name, players, seed, together):
    check_built_in(name, players, seed, together)


@seeded(50)
@given(data=rule_data(), players=table_sizes, seed=seeds, together=st.booleans())
def test_a_random_rule_file_is_refused_with_a_reason_or_plays_to_an_end(
    tmp_path, data, players, seed, together
):
    check_rule_file(tmp_path, data, players, seed, together)


@pytest.mark.long
@seeded(2000)
@given(data=rule_data(), players=table_sizes, seed=seeds, together=st.booleans())
def test_thousands_of_random_rule_files_are(tmp_path, data, players, seed, together):
    check_rule_file(tmp_path, data, players, seed, together)
