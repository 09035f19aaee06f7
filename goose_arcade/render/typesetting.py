"""Fitting text into a box: smaller first, then narrower, and cut short only as the last resort."""

from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import NamedTuple

from goose_arcade.engine.characters import characters
from goose_arcade.render import direction
from goose_arcade.render.lettering import advance
from goose_arcade.render.theme import SMALL

LINE_HEIGHT = 1.16
SQUEEZES = (0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44, 0.38, 0.33)
LONGEST_WORD = 36
NO_BREAK_SPACE = "\u00a0"


class TextLayout(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    squeeze: float = 1
    cut: bool = False


def typeset(text: str, font: str, size: int, width: float, height: float, scale: float) -> TextLayout:
    """The box and the size are in stage units; `scale` turns them into pixels."""
    text = text.replace("\u202f", NO_BREAK_SPACE)
    attempts = [(smaller, 1.0) for smaller in range(size, SMALL, -2)] + [(SMALL, s) for s in (1, *SQUEEZES)]
    unspaced = max(map(len, text.split()), default=0) > LONGEST_WORD  # as Chinese or a path is
    for size, squeeze in attempts:
        pixels, room = max(1, round(size * scale)), width * scale / squeeze
        most = max(1, int((height + 4) / (size * LINE_HEIGHT)))
        lines = tuple(_wrap(text, font, pixels, room, split_words=unspaced))
        tall_enough = size == SMALL or size * 0.95 <= height
        if (
            tall_enough
            and len(lines) <= most
            and all(line_width(line, font, pixels) <= room for line in lines)
        ):
            return TextLayout(lines, pixels, squeeze)
    lines = tuple(_wrap(text, font, pixels, width * scale, split_words=True))
    if len(lines) <= most:
        return TextLayout(lines, pixels)
    last = lines[most - 1]
    while last and line_width(last + "…", font, pixels) > width * scale:
        last = "".join(characters(last)[:-1])
    return TextLayout((*lines[: most - 1], last + "…"), pixels, cut=True)


def with_levels(lines: tuple[str, ...], text: str) -> Iterator[tuple[str, list[int]]]:
    """Each line with its share of the whole text's `direction.levels`, since a name may span two lines."""
    text = text.replace("\u202f", NO_BREAK_SPACE)
    levels, end = direction.levels(text), 0
    for line in lines:
        kept = line.removesuffix("…")
        start = text.index(kept, end)
        end = start + len(kept)
        # The dots stand where the reading stops.
        dots = [levels[end - 1] % 2 if kept else 0] * (len(line) - len(kept))
        yield line, levels[start:end] + dots


def line_width(line: str, font: str, pixels: int) -> float:
    words = line.split(" ")
    return sum(advance(word, font, pixels) for word in words) + advance(" ", font, pixels) * (len(words) - 1)


def _wrap(text: str, font: str, pixels: int, room: float, *, split_words: bool = False) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and line_width(f"{line} {word}", font, pixels) > room:
                yield line
                line = ""
            line = f"{line} {word}" if line else word
            while (
                split_words and len(parts := characters(line)) > 1 and line_width(line, font, pixels) > room
            ):
                starts = accumulate(parts)
                fitting = takewhile(lambda start: line_width(start, font, pixels) <= room, starts)
                yield (start := max(fitting, key=len, default=parts[0]))
                line = line[len(start) :]
        yield line
