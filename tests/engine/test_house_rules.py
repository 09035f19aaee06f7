from dataclasses import replace
from typing import get_args

import pytest

from goose_arcade.engine.house_rules import SquareDraft, with_opening, with_picture, with_square
from goose_arcade.engine.rules import PLAIN, Picture, Rules, Square

PICTURES = get_args(Picture)


def test_with_picture_replaces_the_whole_square():
    goose = with_picture(Rules(squares={9: Square(wait=1)}), 9, "goose")
    assert (goose.geese, goose.squares) == ({9}, {})
    inn = with_picture(goose, 9, "inn")
    assert (inn.geese, inn.squares) == (set(), {9: Square(picture="inn", wait=1)})


def test_a_new_bridge_or_maze_stays_on_the_board():
    assert with_picture(Rules(), 61, "bridge").square(61).go_to == 63
    assert with_picture(Rules(), 2, "maze").square(2).go_to == 0


def test_a_square_made_plain_leaves_no_trace():
    assert with_square(with_picture(Rules(), 5, "well"), 5, PLAIN) == Rules()


def test_an_opening_throw_is_added_and_taken_away():
    opened = with_opening(Rules(), (1, 2), 30)
    assert opened.opening == {(1, 2): 30}
    assert with_opening(opened, (1, 2), None) == Rules()


@pytest.mark.parametrize(
    "square",
    [
        Square(name="Duck pond", picture="well", wait=2),
        Square(name="Bench"),
        Square(picture="goose", go_to=18, throw_again=True),
        Square(picture="jail", hold=True, rescue="passing", escape=6, pay=2, forfeit="Sing"),
        Square(picture="inn", rescue="landing"),
    ],
)
def test_a_round_of_all_pictures_changes_nothing_but_the_picture(square):
    rules = Rules(squares={13: square})
    draft = SquareDraft.of(rules, 13)
    for picture in (*PICTURES, None, square.picture):
        draft = draft.with_picture(picture)
        assert draft.applied_to(rules) == Rules(squares={13: replace(square, picture=picture)})


def test_a_name_that_only_repeats_the_picture_goes_and_returns_with_it():
    rules = Rules(squares={31: Square(name="Well", picture="well", wait=3)})
    jail = SquareDraft.of(rules, 31).with_picture("jail")
    assert jail.applied_to(rules).square(31) == Square(picture="jail", wait=3)
    assert jail.with_picture("well").applied_to(rules) == rules


def test_a_picture_brings_its_usual_effect_only_until_something_is_set():
    goose = SquareDraft.of(Rules(), 5).with_picture("goose")
    assert goose.applied_to(Rules()) == Rules(geese=frozenset({5}))
    well = goose.with_picture("well")
    assert well.applied_to(Rules()) == Rules(squares={5: Square(picture="well", wait=3)})
    maze = well.edited(wait=2).with_picture("maze")
    assert maze.applied_to(Rules()).square(5) == Square(picture="maze", wait=2)


def test_a_goose_flies_on_under_another_picture_until_it_is_told_not_to():
    rules = Rules(geese=frozenset({9}))
    draft = SquareDraft.of(rules, 9)
    toll = draft.with_picture("bridge").edited(pay=1)
    assert toll.applied_to(rules) == replace(rules, squares={9: Square(picture="bridge", pay=1)})
    assert draft.with_picture("bridge").with_picture("goose").applied_to(rules) == rules
    assert draft.flying(False).applied_to(rules) == Rules()


def test_what_does_not_apply_is_set_aside_and_comes_back():
    rules = Rules(squares={52: Square(hold=True, rescue="passing", escape=6)})
    draft = SquareDraft.of(rules, 52)
    assert draft.flying(True).applied_to(rules) == Rules(geese=frozenset({52}))
    assert draft.edited(go_to=3).applied_to(rules).square(52) == Square(go_to=3, hold=True)
    assert draft.edited(hold=False, wait=1).applied_to(rules).square(52) == Square(wait=1, rescue="passing")
    assert draft.edited(hold=False).applied_to(rules) == Rules()
    assert draft.flying(True).flying(False).edited(hold=False).edited(hold=True).applied_to(rules) == rules


def test_ways_out_apply_where_a_jump_leaves_its_prisoner():
    rules = Rules(squares={30: Square(go_to=10, hold=True)})
    assert [SquareDraft.of(rules, number).stay for number in (10, 20, 30)] == ["held", None, None]
