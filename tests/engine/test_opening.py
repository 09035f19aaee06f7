import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine.state import Peon
from tests.engine.positions import ends_on, events, house, play


@pytest.mark.parametrize(("throw", "square"), [("3+6", 26), ("6+3", 26), ("4+5", 53), ("5+4", 53)])
def test_an_opening_throw_works_in_either_order(throw, square):
    assert events(play("family", [0, 0], throw), ev.Moved) == [ev.Moved(0, "opening", (0, square))]


def test_each_player_has_the_opening_throws():
    race = play("family", [0, 0], "3+6 5+4")
    assert (race.state.squares, race.state.turn) == ((26, 53), 0)


def test_away_from_start_the_same_dice_are_a_plain_nine():
    assert ends_on("family", 1, "4+5") == 10


def test_the_opening_is_there_again_after_death():
    assert play("family", [55, 1], "1+2 1+1 4+5").state.squares == (53, 3)


def test_an_opening_onto_a_taken_square_is_sent_back():
    race = play("family", [0, 26], "6+3")
    assert (race.state.squares, race.state.turn) == ((0, 26), 1)


@pytest.mark.parametrize("target", [9, 20])
def test_the_square_of_an_opening_has_no_effect(target):
    rules = house({20: {"go_to": 40, "wait": 2, "pay": 1}}, geese=[9], opening={(1, 2): target})
    assert play(rules, [0, 0], "2+1").state.peons[0] == Peon(target, 0, False, 0)


def test_with_no_opening_a_first_nine_rides_the_geese_home():
    assert play("simple", [0, 0], "4+5").state.winner == 0
