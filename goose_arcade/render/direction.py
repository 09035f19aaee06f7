"""Which parts of a text read from right to left, and the order in which parts then stand on a line.

The game's sentences all read from left to right, with names in them. Unicode's general algorithm would pull
the score after a Hebrew name, or the next name of a list, into that name. Here it ends at its last letter.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from goose_arcade.engine.characters import characters

_Part = TypeVar("_Part")

# Each code point is written as one sign: L and R for letters, 0 for digits, and | for what parts two names.
_SIGNS = {"L": "L", "R": "R", "AL": "R", "EN": "0", "AN": "0"}
_PUNCTUATION = {**dict.fromkeys(",:;·•–—“”„«»\n", "|"), "(": "(", ")": ")", "'": "'", "’": "'"}
_NAME_ALONE = re.compile(r"[^LR|]*R[^L|]*")
_NAME_IN_A_SENTENCE = re.compile(r"R(?:[ '0]*R| *\([ '0]*R[ 'R0]*\))*(?:0+|'(?!L))?")


def levels(text: str) -> list[int]:
    """For each code point: 0 for left to right, 1 for right to left, and 2 for a number inside that."""
    found = [0] * len(text)
    if text.isascii():
        return found
    signs = "".join(_sign(character[0]) * len(character) for character in characters(text))
    for name in (_NAME_ALONE if _NAME_ALONE.fullmatch(signs) else _NAME_IN_A_SENTENCE).finditer(signs):
        found[name.start() : name.end()] = [2 if sign == "0" else 1 for sign in name.group()]
    return found


def from_left_to_right(parts: Sequence[tuple[int, _Part]]) -> list[_Part]:
    """One line's parts, each given with its level in reading order, as they stand on the screen."""
    for level in (2, 1):
        parts = _turned(parts, level)
    return [part for _level, part in parts]


def _turned(parts: Sequence[tuple[int, _Part]], level: int) -> list[tuple[int, _Part]]:
    """With each stretch of at least this level reversed."""
    stretches = [(turns, list(run)) for turns, run in groupby(parts, lambda part: part[0] >= level)]
    return [part for turns, run in stretches for part in (run[::-1] if turns else run)]


def _sign(part: str) -> str:
    return _PUNCTUATION.get(part) or _SIGNS.get(unicodedata.bidirectional(part), " ")
