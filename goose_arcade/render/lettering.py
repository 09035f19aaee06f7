"""Words as white pictures. Each word is drawn once and used in every sentence that has it.

Words in the game's own fonts are drawn here, and all others by `shaping`.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from goose_arcade.engine.characters import characters
from goose_arcade.render import direction, shaping, system_fonts
from goose_arcade.render.system_fonts import Face, is_drawn
from goose_arcade.resources import RESOURCES

TEXT, DISPLAY = (str(RESOURCES / "fonts" / f"Goose{name}.ttf") for name in ("Text", "Display"))
ABOVE, BELOW = 1.15, 0.4  # room over and under the baseline, in font sizes

Run = str | shaping.Shaped
"""A stretch of one word in one font and one direction. Plain text is in the game's own font."""

_NO_SUCH_LETTER = "\U0010ffff"
_AFTER_LATIN = "\u0370"
_MIRRORED = str.maketrans("()[]{}<>", ")(][}{><")


class Placed(NamedTuple):
    x: float  # in pixels from the left of the line
    run: Run


def advance(word: str, font: str, pixels: int) -> float:
    """The word's width in pixels. That of other scripts changes when the search for fonts ends."""
    return _advance(word, font, pixels, word.isascii() or system_fonts.installed.searched)


def arrange(line: str, levels: Sequence[int], font: str, pixels: int) -> tuple[list[Placed], float]:
    """What to draw from left to right, and the line's width. `levels` are from `direction.levels`."""
    parts: list[tuple[int, Run]] = []
    for (level, is_space), stretch in groupby(
        zip(levels, line, strict=True), lambda pair: (pair[0], pair[1] == " ")
    ):
        text = "".join(part for _level, part in stretch)
        parts += [(level, run) for run in (text if is_space else _runs(text, font, level == 1))]
    placed, x = [], 0.0
    for run in direction.from_left_to_right(parts):
        if run != " ":
            placed.append(Placed(x, run))
        x += _run_advance(run, font, pixels)
    return placed, x


def missing(text: str) -> list[str]:
    """The characters that no font has, which show as boxes. None are known before the search has ended."""
    if not system_fonts.installed.searched:
        return []
    return [c for c in characters(text) if not _has(TEXT, c) and not system_fonts.installed.face_with(c)]


def margin(pixels: int, outline: int) -> int:
    return pixels // 6 + outline + 1


def word_size(word: str, font: str, pixels: int, outline: int, squeeze: float) -> tuple[int, int]:
    width = ceil(_run_advance(word, font, pixels)) + 2 * margin(pixels, outline)
    return ceil(width * squeeze), ceil(pixels * ABOVE) + ceil(pixels * BELOW) + 2 * outline


def word_picture(word: str, font: str, pixels: int, outline: int, squeeze: float) -> Image.Image:
    mask = Image.new("L", word_size(word, font, pixels, outline, 1))
    start = margin(pixels, outline), ceil(pixels * ABOVE) + outline
    ImageDraw.Draw(mask).text(start, word, 255, _font(font, pixels), "ls", stroke_width=outline)
    mask = mask.resize(word_size(word, font, pixels, outline, squeeze), Image.Resampling.LANCZOS)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


@lru_cache(maxsize=2048)
def has_letter(font: str, letter: str) -> bool:
    return letter.isascii() or _look(font, letter) != _look(font, _NO_SUCH_LETTER)


@lru_cache(maxsize=8192)
def _advance(word: str, font: str, pixels: int, _searched: bool) -> float:
    return arrange(word, direction.levels(word), font, pixels)[1]


@lru_cache(maxsize=8192)
def _run_advance(run: Run, font: str, pixels: int) -> float:
    return _font(font, pixels).getlength(run) if isinstance(run, str) else run.advance * pixels


def _runs(word: str, font: str, right_to_left: bool) -> list[Run]:
    """In reading order."""
    if not right_to_left and (word.isascii() or all(_is_plain(font, c) for c in characters(word))):
        return [word]
    if not system_fonts.installed.searched:
        system_fonts.installed.search()
        return [" "] * len(characters(word))
    runs: list[Run] = []
    for face, stretch in groupby(_faces(word, font), lambda pair: pair[0]):
        text = "".join(character for _face, character in stretch)
        if face:
            runs.append(shaping.shape(text, face, right_to_left))
        elif text := "".join(filter(is_drawn, text)):
            runs.append(text[::-1].translate(_MIRRORED) if right_to_left else text)
    return runs


@lru_cache(maxsize=512)
def _faces(word: str, font: str) -> list[tuple[Face | None, str]]:
    """Each character with its font, or None for plain text. A word's letters share one font if they can."""
    face_with = system_fonts.installed.face_with
    foreign = [c for c in characters(word) if c[0].isalpha() and (c >= _AFTER_LATIN or not _has(font, c))]
    shared = face_with("".join(foreign)) if not _has(font, "".join(foreign)) else None

    def face_for(character: str) -> Face | None:
        if shared and character in foreign:
            return shared
        if _is_plain(font, character) or not any(map(is_drawn, character)):
            return None
        # The game's own fonts cannot place a loose accent, so they are the last choice for one.
        return face_with(character) or (None if has_letter(font, character[0]) else face_with(character[0]))

    return [(face_for(character), character) for character in characters(word)]


def _is_plain(font: str, character: str) -> bool:
    return len(character) == 1 and is_drawn(character) and has_letter(font, character)


def _has(font: str, text: str) -> bool:
    return all(has_letter(font, part) for part in text if is_drawn(part))


def _look(font: str, letter: str) -> tuple[object, ...]:
    face = _font(font, 24)
    return face.getbbox(letter), face.getlength(letter), bytes(face.getmask(letter))


@lru_cache(maxsize=24)  # Each holds the whole font.
def _font(path: str, pixels: int) -> ImageFont.FreeTypeFont:
    # The game's fonts are kerned for the basic layout, which is also the only one that every system has.
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)
