from typing import get_args

import pytest

from goose_arcade.engine.odds import Remedy
from goose_arcade.engine.rules import Occupied, Overshoot
from goose_arcade.language import rulebook
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from tests.engine.positions import house


@pytest.mark.parametrize(
    ("rules", "number", "title", "rule"),
    [
        ("family", 1, "Square 1", "Nothing happens here."),
        ("family", 9, "9 · Goose", "Fly on by the same number again."),
        ("family", 31, "31 · Well", "Miss 3 turns."),
        ("family", 42, "42 · Maze", "Go back to 39."),
        ("family", 58, "58 · Death", "Go back to Start."),
        ("dutch", 52, "52 · Jail", "Stay until another player comes."),
        ("stakes", 6, "6 · Bridge", "Go on to 12. Pay 1 coin."),
        ("stakes", 31, "31 · Well", "Miss 1 turn. Whoever is here goes where you came from."),
        ("spanish", 59, "59 · Goose", "Go on to 63. Throw again."),
        ("simple", 0, "Start", "Everyone begins here."),
        (
            "simple",
            63,
            "63 · The pond",
            "End exactly here to win. Throw too much, and you stay where you were.",
        ),
    ],
)
def test_a_square_is_explained_from_the_loaded_rules(rules, number, title, rule):
    assert rulebook.square_title(built_in(rules), number) == title
    assert rulebook.square_rule(built_in(rules), number) == rule


def test_start_explains_the_opening_throws():
    assert "4 and 5 go straight to 53." in rulebook.square_rule(built_in("family"), 0)


def test_a_house_square_keeps_its_own_name_as_text():
    assert rulebook.square_title(house({5: {"name": "{number} %d"}}), 5) == "5 · {number} %d"


def test_the_card_has_one_goose_and_every_special_square():
    assert [note.square for note in rulebook.notes(built_in("family"))] == [9, 6, 19, 31, 42, 52, 58]
    assert rulebook.notes(house({5: {}})) == []


def test_squares_that_lead_to_each_other_share_a_note():
    notes = rulebook.notes(built_in("spanish"))
    assert [note.square for note in notes] == [5, 6, 19, 26, 31, 42, 52, 58]
    assert notes[0][1:] == ("Goose", "Go on to the next one, and from the last to 63. Throw again.")
    assert notes[1][1:] == ("6 and 12 · Bridge", "Go to the other one. Throw again.")


@pytest.mark.parametrize("change", [{"go_to": 7}, {"pay": 1}, {"name": "Ford"}])
def test_a_link_that_differs_in_anything_gets_a_note_of_its_own(change):
    there, back = ({"picture": "bridge", "go_to": target} for target in (12, 6))
    assert len(rulebook.notes(house({6: there, 12: back}))) == 1
    assert len(rulebook.notes(house({6: there, 12: back | change}))) == 2


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_special_square_of_a_built_in_set_has_a_name_a_picture_and_a_rule(name):
    rules = built_in(name)
    for number in rules.geese | rules.squares.keys():
        assert rules.picture(number)
        assert "·" in rulebook.square_title(rules, number)
        assert rulebook.square_rule(rules, number) != "Nothing happens here."


@pytest.mark.parametrize(
    ("words", "choices"),
    [
        (rulebook.overshoots(house()), Overshoot),
        (rulebook.company(), Occupied),
        (rulebook.remedies(house()), Remedy),
    ],
)
def test_every_choice_has_its_own_words(words, choices):
    assert len({words[choice] for choice in get_args(choices)}) == len(get_args(choices))


def test_the_ante_has_plural_forms():
    assert "1 coin to" in rulebook.stakes(house(ante=1))[0].sentence
    assert "2 coins to" in rulebook.stakes(house(ante=2))[0].sentence
