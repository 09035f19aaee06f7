import doctest

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine import game
from goose_arcade.engine.game import IllegalMoveError, Throw
from tests.engine.positions import ends_on, events, house, play


def test_a_walk_names_every_square_on_the_way():
    assert events(play("family", [1, 0], "1+2")) == [ev.Threw(0, (1, 2)), ev.Moved(0, "walk", (1, 2, 3, 4))]


def test_exactly_63_wins():
    state = play("family", [60, 0], "1+2").state
    assert (state.squares, state.winner, state.turn, state.draw) == ((63, 0), 0, None, False)


def test_a_bounce_counts_the_excess_backwards():
    assert events(play("family", [60, 0], "3+2"), ev.Moved) == [
        ev.Moved(0, "walk", (60, 61, 62, 63)),
        ev.Moved(0, "bounce", (63, 62, 61)),
    ]


def test_a_bounce_can_land_on_death():
    assert ends_on("family", 62, "3+3") == 0


def test_a_lost_throw_leaves_the_peon_on_its_origin():
    assert ends_on("simple", 60, "2+2") == 60


def test_a_lost_throw_meets_nobody_and_suffers_nothing():
    rules = house({60: {"wait": 1}}, overshoot="lost", occupied="swap")
    assert events(play(rules, [60, 60], "6+6"))[1:] == [ev.Moved(0, "lost", (60, 60))]


def test_a_restart_sends_the_peon_to_start():
    assert ends_on("stakes", 60, "2+2") == 0


@pytest.mark.parametrize("dice", [(0, 1), (7, 1), (3,), (1, 2, 3)])
def test_only_two_faces_from_one_to_six_are_a_throw(dice):
    with pytest.raises(IllegalMoveError):
        play("family", [0, 0]).then(Throw(dice))


def test_nobody_throws_after_the_end():
    with pytest.raises(IllegalMoveError):
        play("family", [60, 0], "1+2 1+1")


@pytest.mark.parametrize("squares", [[0], [0] * 13, [63, 0], [-1, 0]])
def test_a_game_needs_two_to_twelve_peons_short_of_the_finish(squares):
    with pytest.raises(IllegalMoveError):
        game.begin(house(), squares)


def test_the_example_in_the_docstring_holds():
    result = doctest.testmod(game)
    assert result.attempted
    assert not result.failed
