from dataclasses import replace

import pytest

from goose_arcade.engine.players import Player, changed, free_name, name_problem, newcomer, tidy
from tests.engine.positions import ANN, BOB, CAT


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("", "empty"),
        (" \u200b\t", "empty"),
        (" ZOË", "doubled"),
        ("Zoe\u0308", "doubled"),
        ("Zoe", None),
        ("Zoë\u3164", "doubled"),
        *((blank, "empty") for blank in "\u3164\u115f\uffa0\u2800\ufe0f\u034f"),
    ],
)
def test_a_name_must_be_there_and_be_new(name, problem):
    assert name_problem(name, ["Zoë"]) == problem


def test_a_tidy_name_is_one_plain_line():
    assert tidy("  Jose\u0301\n\x00 Luis\u202e ") == "José Luis"


def test_a_taken_name_gets_a_number_and_stays_short():
    assert free_name("Christabella Roy", ["christabella roy", "Christabella R 2"]) == "Christabella R 3"


def test_a_newcomer_gets_the_first_free_name_and_colour():
    zed = newcomer([ANN, CAT], ["ann", "Zed"])
    assert zed == Player("Zed", BOB.colour, id=zed.id)


def test_choosing_a_taken_colour_swaps_the_two():
    players = changed([ANN, BOB, CAT], 0, replace(ANN, colour=CAT.colour))
    assert [player.colour for player in players] == [CAT.colour, BOB.colour, ANN.colour]


def test_a_dice_mode_of_ones_own_outranks_everyones_unless_that_is_forced():
    grandpa = replace(ANN, dice_mode="manual")
    assert (ANN.throws_by("reels"), grandpa.throws_by("reels")) == ("reels", "manual")
    assert grandpa.throws_by("reels", forced=True) == "reels"


def test_the_computer_has_no_real_dice():
    assert replace(ANN, computer="easy").throws_by("manual") == "automatic"
