import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine import rounds
from goose_arcade.engine.game import IllegalMoveError, Throw, can_play_on
from goose_arcade.engine.race import Declaration, Join, Leave, PlayOn
from goose_arcade.engine.recap import is_decided, photo_finish, places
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


@pytest.mark.parametrize(
    ("rules", "squares", "throws", "movers", "end", "placed"),
    [
        ("gentle", [55, 60, 56, 40], "1+1 4+4 3+4 1+1", [3, 0, 2, 1], (63, 62, 63, 39), [0, 2, 1, 3]),
        ("party", [57, 57, 60], "3+3 2+4 1+2", [0, 1, 2], (63, 63, 63), [0, 1, 2]),
    ],
)
def test_a_round_is_played_out_and_the_first_to_arrive_wins(rules, squares, throws, movers, end, placed):
    race = together(rules, squares, throws)
    assert (throwers(race), race.state.squares, list(places(race.state))) == (movers, end, placed)
    assert [step.after.over for step in race.steps] == [False] * (len(movers) - 1) + [True]
    assert photo_finish(race) == [(seat, squares[seat]) for seat in placed if end[seat] == 63]


def test_an_extra_throw_after_an_arrival_is_still_made_and_nothing_is_decided_until_then():
    race = together(house({60: {"throw_again": True}}), [55, 58, 10], "1+1 4+4 1+1")
    assert (race.state.winner, race.state.turn, is_decided(race), can_play_on(race.rules, race.state)) == (
        0,
        1,
        False,
        False,
    )
    assert (then(race, "1+2").state.places, is_decided(then(race, "1+2"))) == ((0, 1), True)
    assert race.then(Leave(2)).state.turn == 1


def test_playing_on_takes_all_who_arrived_off_the_board_and_plays_its_rounds_out_too():
    race = together("gentle", [61, 60, 51, 53, 10], "1+2 2+2 1+1 1+2 1+1").then(PlayOn())
    assert (race.state.squares, race.state.round, rounds.throwers(race)) == (
        (None, None, 55, 55, 13),
        2,
        (2, 3, 4),
    )
    race = then(race, "1+1 4+4 4+4")
    assert (race.state.places, race.state.over) == ((1, 0, 2, 3), True)


def test_throws_wait_until_all_are_in():
    race = rounds.declare(together("party", [30, 10, 10]), {1: (1, 2)})
    assert (race.steps, rounds.throwers(race), rounds.is_alone(race)) == ((), (0, 2), False)
    for throws in ({1: (1, 2)}, {3: (1, 2)}, {0: (7, 1)}):
        with pytest.raises(IllegalMoveError):
            rounds.declare(race, throws)
    assert rounds.declare(race, {0: (1, 2), 2: (1, 2)}).state.squares == (33, 13, 15)


def test_a_leavers_throw_is_dropped():
    race = rounds.declare(together("party", [30, 10, 10]), {0: (1, 2), 1: (1, 2)}).then(Leave(1))
    assert (race.declared, race.state.to_move) == ((Declaration(0, Throw((1, 2))),), (2, 0))


def test_a_rematch_is_in_rounds_too():
    assert together("gentle", [60, 61], "1+2 1+2").rematch(2).together
