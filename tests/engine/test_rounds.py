import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine import rounds
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.race import Join, Leave, PlayOn
from tests.engine.positions import events, house, play, then, throwers


def together(rules, squares, throws=""):
    return play(rules, squares, throws, together=True)


def moves(race):
    """Who moved, and in which round."""
    return [(step.before.turn, step.before.round) for step in race.throws]


@pytest.mark.parametrize(
    ("rules", "squares", "throws", "moved", "end"),
    [
        ("party", [30, 10, 10], "1+2 1+2 1+2 1+1", [(1, 1), (2, 1), (0, 1), (1, 2)], (33, 16, 15)),
        ("family", [16, 20], "1+2 1+1 1+1 1+1", [(0, 1), (1, 1), (1, 2), (0, 3)], (21, 24)),
        ("spanish", [20, 3], "1+1 1+1 1+1", [(1, 1), (1, 1), (0, 1)], (22, 11)),
    ],
)
def test_the_worked_rounds(rules, squares, throws, moved, end):
    race = together(rules, squares, throws)
    assert (moves(race), race.state.squares) == (moved, end)


def test_a_round_in_which_nobody_can_throw_passes_and_counts():
    race = together(house({5: {"wait": 2}}), [0, 0], "2+3 2+3")
    assert (race.state.round, len(events(race, ev.Missed))) == (4, 4)


def test_when_all_are_stranded_it_is_a_draw():
    assert together("dutch", [29, 50], "1+1 1+1").state.draw
    race = together("simple", [62, 62])
    assert (race.state.draw, race.together) == (True, True)


def test_a_goose_that_was_moved_keeps_its_place_in_the_order_and_plays_from_where_it_stands():
    race = together(house(occupied="swap"), [1, 3, 5], "2+2 3+3 1+1")
    assert (throwers(race), race.state.squares) == ([0, 1, 2], (5, 9, 3))


def test_whoever_is_freed_or_joins_throws_from_the_next_round():
    race = together("dutch", [29, 20, 35], "1+1 1+1 1+1 4+5").then(Join())
    assert (race.state.round, race.state.to_move) == (2, (2,))
    assert then(race, "1+1").state.to_move == (3, 0, 2)


def test_the_first_on_63_wins_and_playing_on_begins_a_new_round():
    race = rounds.declare(together("gentle", [61, 60, 10]), {0: (1, 1), 1: (1, 2), 2: (1, 2)})
    assert (race.state.winner, race.state.squares, race.declared) == (1, (61, 63, 13), ())
    race = race.then(PlayOn())
    assert (race.state.round, rounds.throwers(race)) == (2, (0, 2))


def test_throws_wait_until_all_are_in():
    race = rounds.declare(together("party", [30, 10, 10]), {1: (1, 2)})
    assert (race.steps, rounds.throwers(race), rounds.is_alone(race)) == ((), (0, 2), False)
    for throws in ({1: (1, 2)}, {3: (1, 2)}, {0: (7, 1)}):
        with pytest.raises(IllegalMoveError):
            rounds.declare(race, throws)
    assert rounds.declare(race, {0: (1, 2), 2: (1, 2)}).state.squares == (33, 13, 15)


def test_a_leavers_throw_is_dropped():
    race = rounds.declare(together("party", [30, 10, 10]), {0: (1, 2), 1: (1, 2)}).then(Leave(1))
    assert (race.declared, race.state.to_move) == (((0, (1, 2)),), (2, 0))


def test_a_rematch_is_in_rounds_too():
    assert together("gentle", [60, 61], "1+2").rematch(2).together
