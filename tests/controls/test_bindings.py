from hypothesis import given, settings
from hypothesis import strategies as st

from goose_arcade.controls.bindings import (
    USUAL_BUTTONS,
    USUAL_KEYS,
    bound_buttons,
    button_command,
    key_command,
    rebound,
)


def stored(commands, controls):
    return st.dictionaries(st.sampled_from([*commands, "nonsense"]), st.sampled_from(controls))


@settings(derandomize=True)
@given(stored(USUAL_BUTTONS, ["a", "B", "start", "x", "y", "12", "", "nonsense"]))
def test_whatever_is_stored_any_pad_keeps_all_three_commands(buttons):
    assert {button_command(buttons, button) for button in ("a", "b", "start")} == {"confirm", "back", "pause"}


@settings(derandomize=True)
@given(stored(USUAL_KEYS, ["ENTER", "escape", "UP", "SPACE", "P", "_1", ""]))
def test_whatever_is_stored_enter_escape_the_arrows_and_digits_stay_as_they_are(keys):
    found = [key_command(keys, key) for key in ("ENTER", "ESCAPE", "UP", "_1")]
    assert found == ["confirm", "back", "up", "other"]


def test_taking_another_commands_button_swaps_the_two():
    swapped = rebound(USUAL_BUTTONS, "confirm", "b")
    assert swapped == bound_buttons(swapped) == {"confirm": "b", "back": "a", "pause": "start"}


def test_a_chosen_key_replaces_the_usual_one():
    assert [key_command({"confirm": "q"}, key) for key in ("Q", "SPACE")] == ["confirm", "other"]
