"""The digit that a key stands for, on any layout."""

from goose_arcade.controls.press import KEYBOARD, Press


def digit_on(key: str) -> int | None:
    """The top row's keys are named `_0` to `_9` by their place, and the keypad's `NUM_0` to `NUM_9`."""
    digit = key.removeprefix("NUM")
    return int(digit[1]) if len(digit) == 2 and digit[0] == "_" and digit[1].isdecimal() else None


def digit_in(press: Press) -> int | None:
    """The digit of a key that has just gone down, with or without Shift. The text that it types has none."""
    return digit_on(press.control) if press.device == KEYBOARD and not press.repeat else None
