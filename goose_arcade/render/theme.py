"""Colours, text sizes and the stage."""

import tomllib
from collections.abc import Mapping
from typing import Literal

from goose_arcade.render.box import Box
from goose_arcade.resources import RESOURCES

Tint = tuple[int, int, int]
Look = Literal["card", "button", "primary", "chosen", "field", "dark", "focus", "flat", "frame"]


def _tint(code: str) -> Tint:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


WHITE = _tint("#ffffff")
INK = _tint("#4a2f20")
FADED_INK = _tint("#6f5340")
CREAM = _tint("#fff6df")
RED = _tint("#a83522")
GREEN = _tint("#276b34")
GOLD = _tint("#f2c14e")
BLUE = _tint("#17508f")
SAND = _tint("#ecd9b0")
TRAIL_ON, TRAIL_BACK = _tint("#aaf546"), _tint("#f54b32")  # bright, or they are lost on the hedges
GOOSE_TINTS: Mapping[str, Tint] = {
    colour: _tint(code)
    for colour, code in tomllib.loads((RESOURCES / "geese.toml").read_text("utf-8"))["colours"].items()
}
TEXT_ON: Mapping[Look, Tint] = {
    "card": INK, "button": INK, "primary": CREAM, "chosen": INK, "field": INK, "dark": CREAM,
}  # fmt: skip

SMALL, BODY, LARGE, TITLE = 26, 32, 42, 60
LARGER_TEXT = 1.25

STAGE = Box(0, 0, 1920, 1080)
SAFE = STAGE.inset(96, 54)  # text stays inside, for televisions that crop
