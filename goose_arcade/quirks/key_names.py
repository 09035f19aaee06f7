"""One lasting name for each key, on any layout.

pyglet names a key by what it types at that moment, so Shift renames it, and it has no name for Ö or Й. Here a
key is named by what it types with nothing else held, and the top row by its digits.
"""

from typing import NamedTuple

from pyglet.window import key

UNNAMED = "KEY_"  # and then the system's number for the key
_FIRST_FUNCTION_KEY, _LAST_FUNCTION_KEY = 0xFF00, 0xFFFF
# With Num Lock off the keypad's keys go by these names, though they still show digits.
KEYPAD = (
    key.NUM_INSERT, key.NUM_END, key.NUM_DOWN, key.NUM_PAGE_DOWN, key.NUM_LEFT,
    key.NUM_BEGIN, key.NUM_RIGHT, key.NUM_HOME, key.NUM_UP, key.NUM_PAGE_UP,
)  # fmt: skip
# pyglet has two names for some keys, and gives either.
_NAMES = {key.ENTER: "ENTER"} | {symbol: f"NUM_{digit}" for digit, symbol in enumerate(KEYPAD)}


class Key(NamedTuple):
    name: str
    latin: str = ""  # the Latin letter that shares the key with one of another script


def is_function_key(symbol: int | None) -> bool:
    """Whether it is the same on every layout, as Enter, the arrows and the keypad are."""
    return symbol is not None and _FIRST_FUNCTION_KEY <= symbol <= _LAST_FUNCTION_KEY


def key_of_symbol(symbol: int) -> Key:
    name = _NAMES.get(symbol) or key.symbol_string(symbol)
    return Key(f"{UNNAMED}{symbol >> 32}" if name.startswith("user_key") else name)


def key_that_types(text: str, number: int, american: str = "") -> Key:
    """`american` is the letter or digit that has this key's place on an American keyboard, if one does."""
    if american.isdigit():
        return Key(f"_{american}")
    if len(text) != 1 or not text.isprintable():
        return Key(f"{UNNAMED}{number}")
    if text.isascii():
        return key_of_symbol(ord(text.lower()))
    # The dotless i and the final sigma would get the capital of another key, and ß has none.
    name = text.upper() if text.upper().lower() == text else text
    return Key(name, american if text >= "\N{GREEK CAPITAL LETTER HETA}" else "")


def printed_on(name: str) -> str:
    """The one character that the key of this name shows, if there is one."""
    symbol = getattr(key, name, None)
    if isinstance(symbol, int) and ord("!") <= symbol <= ord("~"):
        return chr(symbol).upper()
    return name if len(name) == 1 else ""
