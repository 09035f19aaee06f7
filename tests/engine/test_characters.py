import pytest
from hypothesis import given
from hypothesis import strategies as st

from goose_arcade.engine.characters import MOST_PARTS, characters
from goose_arcade.engine.players import LONGEST_NAME, free_name, name_problem, tidy

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
PHOENIX = "🐦\u200d🔥"


@pytest.mark.parametrize(
    "parts",
    [
        ["Z", "o", "e\u0308"],
        ["श्री", "कृ", "ष्ण"],
        ["ស្រី", "ពៅ"],
        ["น้ำ", "ผึ้", "ง"],
        ["\u1100\u1161\u11b7", "준"],
        ["ع", "ل", "ی\u200c", "ر"],
        ["🇳🇱", "🇧🇪", "🇳"],
        [FAMILY, "👍🏽", "🪿", "1\ufe0f\u20e3", SCOTLAND, PHOENIX],
    ],
)
def test_characters_are_counted_as_people_count_them(parts):
    assert characters("".join(parts)) == parts


@given(st.text())
def test_splitting_loses_nothing(text):
    assert "".join(characters(text)) == text


def test_a_pile_of_marks_does_not_pass_for_one_letter():
    assert len(characters("x" + "\u0301" * MOST_PARTS * LONGEST_NAME)) > LONGEST_NAME


@pytest.mark.parametrize("name", [FAMILY, SCOTLAND, "🪿", "علی\u200cرضا", "ශ්\u200dරී"])
def test_joiners_and_new_emoji_stay_in_a_name(name):
    assert tidy(name) == name


def test_a_joiner_makes_neither_a_name_nor_another_name():
    assert name_problem("\u200d \u200c", []) == "empty"
    assert name_problem("A\u200dnn", ["Ann"]) == "doubled"


def test_a_number_replaces_whole_characters():
    assert free_name(FAMILY * 16, [FAMILY * 16]) == FAMILY * 14 + " 2"
