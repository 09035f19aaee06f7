"""Text as stamps: one for each word."""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from goose_arcade.render import lettering, shaping, system_fonts
from goose_arcade.render.box import Box
from goose_arcade.render.stamps import Fit, Stamp, crisp
from goose_arcade.render.theme import INK, WHITE, Tint
from goose_arcade.render.typesetting import LINE_HEIGHT, TextLayout, typeset, with_levels

Align = Literal["left", "centre", "right"]

_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}
_BASELINE = 0.35  # below the middle of a line, in font sizes


class Written(NamedTuple):
    text: str
    box: Box  # what the lines really cover
    layout: TextLayout
    stamps: tuple[Stamp, ...]


def text_stamps(
    fit: Fit, text: str, box: Box, font: str, size: int, tint: Tint, align: Align, outlined: bool
) -> Written:
    """Words that need an installed font are blank until the search for fonts, which this starts, ends."""
    searched = text.isascii() or system_fonts.installed.searched
    return _text_stamps(fit, text, box, font, size, tint, align, outlined, searched)


@lru_cache(maxsize=1024)
def _text_stamps(
    fit: Fit,
    text: str,
    box: Box,
    font: str,
    size: int,
    tint: Tint,
    align: Align,
    outlined: bool,
    _searched: bool,
) -> Written:
    layout = typeset(text, font, size, box.width, box.height, fit.scale)
    lines, pixels, squeeze, _ = layout
    anchor, middle = fit.pixel(box.at(_ALIGNED[align], 0.5))
    rows = [lettering.arrange(line, levels, font, pixels) for line, levels in with_levels(lines, text)]
    widths = [width * squeeze for _runs, width in rows]
    stamps = []
    for outline, colour in ((max(1, pixels // 11), INK), (0, tint)) if outlined else ((0, tint),):
        for row, (runs, _width) in enumerate(rows):
            start = anchor - widths[row] * _ALIGNED[align]
            baseline = middle + ((row - (len(lines) - 1) / 2) * LINE_HEIGHT + _BASELINE) * pixels
            stamps += [
                _run_stamp(run, (start + x * squeeze, baseline), font, pixels, outline, squeeze, colour)
                for x, run in runs
            ]
    across, down = max(widths) / fit.scale, ((len(lines) - 1) * LINE_HEIGHT + 0.9) * pixels / fit.scale
    covered = Box(box.x + (box.width - across) * _ALIGNED[align], box.centre.y - down / 2, across, down)
    return Written(text, covered, layout, tuple(stamps))


def _run_stamp(
    run: lettering.Run,
    pen: tuple[float, float],
    font: str,
    pixels: int,
    outline: int,
    squeeze: float,
    tint: Tint,
) -> Stamp:
    x, baseline = pen
    if isinstance(run, str):
        made_of = run, font, pixels, outline, squeeze
        corner = (
            x - lettering.margin(pixels, outline) * squeeze,
            baseline - ceil(pixels * lettering.ABOVE) - outline,
        )
        return crisp((lettering.word_picture, made_of), *corner, *lettering.word_size(*made_of), tint, 1)
    left, top, width, height = run.frame(pixels, outline, squeeze)
    art = shaping.picture, (run, pixels, outline, squeeze)
    return crisp(
        art, x + left, baseline + top, width, height, WHITE if run.face.coloured and not outline else tint, 1
    )
