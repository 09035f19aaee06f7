from random import Random

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from goose_arcade.engine import events as ev
from goose_arcade.engine import game
from goose_arcade.engine.prospects import prospects
from goose_arcade.engine.rules import EVERY_THROW
from goose_arcade.engine.table import MOST_THROWS
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_files import read_rules
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from tests.engine.generated import rule_data, seeded, seeds, table_sizes


def check_events_explain(before, after, events):
    """The paths alone lead from one state to the next, without a gap."""
    squares = list(before.squares)
    for event in events:
        if isinstance(event, ev.Moved | ev.Pushed):
            assert event.path[0] == squares[event.seat]
            squares[event.seat] = event.path[-1]
    assert tuple(squares) == after.squares
    assert after.pot - before.pot == sum(event.coins for event in events if isinstance(event, ev.Paid))
    assert after.over == isinstance(events[-1], ev.Finished | ev.Halted)


def check_state(state):
    assert all(0 <= peon.square <= 63 and 0 <= peon.wait <= 9 for peon in state.peons)
    assert state.places == tuple(seat for seat, square in enumerate(state.squares) if square == 63)
    if not state.over:
        mover = state.peons[state.turn]
        assert not mover.held
        assert not mover.wait or state.extra_throws


def playout(rules, players, seed):
    """Every state of one checked game."""
    chance, states = Random(seed), [game.begin(rules, [0] * players)]
    while not (before := states[-1]).over:
        dice = chance.choice(EVERY_THROW)
        after, events = game.throw(rules, before, dice)
        assert prospects(rules, before)[dice].end == after.squares[before.turn]
        assert after.throws == before.throws + 1 <= MOST_THROWS
        check_events_explain(before, after, events)
        check_state(after)
        states.append(after)
    return states


def check_built_in(name, players, seed):
    rules = built_in(name)
    states = playout(rules, players, seed)
    assert len(states) < MOST_THROWS / 2
    for state in states:
        assert all(rules.square(peon.square).hold for peon in state.peons if peon.held)
        if rules.occupied != "share":
            alone = [square for square in state.squares if square and not rules.square(square).hold]
            # A prisoner who is freed stands beside the rescuer.
            assert len(alone) == len(set(alone))


def check_rule_file(folder, data, players, seed):
    path = folder / "random.toml"
    path.write_text(tomli_w.dumps(data), encoding="utf-8")
    try:
        rules = read_rules(path)
    except BadFileError as error:
        assert "63 cannot be reached" in str(error) or "is given twice" in str(error)
    else:
        assert playout(rules, players, seed)[-1].over


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("players", range(2, 13))
@seeded(3)
@given(seed=seeds)
def test_a_built_in_game_keeps_the_invariants_and_ends(name, players, seed):
    check_built_in(name, players, seed)


@pytest.mark.long
@seeded(5000)
@given(name=st.sampled_from(BUILT_IN), players=table_sizes, seed=seeds)
def test_thousands_of_built_in_games_do(name, players, seed):
    check_built_in(name, players, seed)


@seeded(80)
@given(data=rule_data(), players=table_sizes, seed=seeds)
def test_a_random_rule_file_is_refused_with_a_reason_or_plays_to_an_end(tmp_path, data, players, seed):
    check_rule_file(tmp_path, data, players, seed)


@pytest.mark.long
@seeded(1000)
@given(data=rule_data(), players=table_sizes, seed=seeds)
def test_a_thousand_random_rule_files_are(tmp_path, data, players, seed):
    check_rule_file(tmp_path, data, players, seed)
