"""Text as stamps: one for each word."""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from goose_arcade.render import lettering
from goose_arcade.render.box import Box
from goose_arcade.render.stamps import Fit, Stamp, crisp
from goose_arcade.render.theme import INK, Tint
from goose_arcade.render.typesetting import LINE_HEIGHT, TextLayout, line_width, typeset

Align = Literal["left", "centre", "right"]

_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}
_BASELINE = 0.35  # below the middle of a line, in font sizes


class Written(NamedTuple):
    text: str
    box: Box  # what the lines really cover
    layout: TextLayout
    stamps: tuple[Stamp, ...]


@lru_cache(maxsize=1024)
def text_stamps(
    fit: Fit, text: str, box: Box, font: str, size: int, tint: Tint, align: Align, outlined: bool
) -> Written:
    layout = typeset(text, font, size, box.width, box.height, fit.scale)
    lines, pixels, squeeze, _ = layout
    anchor, middle = fit.pixel(box.at(_ALIGNED[align], 0.5))
    widths = [line_width(line, font, pixels) * squeeze for line in lines]
    stamps = []
    for outline, colour in ((max(1, pixels // 11), INK), (0, tint)) if outlined else ((0, tint),):
        for row, line in enumerate(lines):
            x = anchor - widths[row] * _ALIGNED[align]
            baseline = middle + ((row - (len(lines) - 1) / 2) * LINE_HEIGHT + _BASELINE) * pixels
            for word in line.split(" "):
                made_of = word, font, pixels, outline, squeeze
                left = x - lettering.margin(pixels, outline) * squeeze
                top = baseline - ceil(pixels * lettering.ABOVE) - outline
                art = lettering.word_picture, made_of
                stamps.append(crisp(art, left, top, *lettering.word_size(*made_of), colour, 1))
                x += (lettering.advance(word, font, pixels) + lettering.advance(" ", font, pixels)) * squeeze
    across, down = max(widths) / fit.scale, ((len(lines) - 1) * LINE_HEIGHT + 0.9) * pixels / fit.scale
    covered = Box(box.x + (box.width - across) * _ALIGNED[align], box.centre.y - down / 2, across, down)
    return Written(text, covered, layout, tuple(stamps))
