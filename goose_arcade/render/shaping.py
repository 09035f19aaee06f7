"""Letters that join, stack or change places, and emoji: shaped and drawn by HarfBuzz.

Pillow can shape too, but only with a FriBiDi library that its wheels, Windows and macOS all lack.
HarfBuzz is imported late, so that launching does not wait for it.
"""

import io
from functools import lru_cache
from math import ceil, cos, floor, sin, tau
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from goose_arcade.render.system_fonts import BOLD, Face

if TYPE_CHECKING:
    import uharfbuzz

HIGHEST, DEEPEST = 1.4, 0.9  # from the baseline, in font sizes: a pile of marks is cut off there
_EMBOLDENED = 0.02  # font sizes added to the strokes of a font that has no bold
_OUTLINE_STEPS = 16


class Glyph(NamedTuple):
    """In font sizes from the start of the baseline, with y up."""

    number: int
    x: float
    y: float
    left: float
    top: float
    right: float
    bottom: float


class Shaped(NamedTuple):
    face: Face
    glyphs: tuple[Glyph, ...]  # from left to right
    advance: float  # in font sizes

    def frame(self, pixels: int, outline: int, squeeze: float) -> tuple[int, int, int, int]:
        """The picture's left and top, in pixels from the start of the baseline, and its width and height."""
        room, glyphs = outline + 2, self.glyphs
        left = floor((min((glyph.left for glyph in glyphs), default=0) * pixels - room) * squeeze)
        right = ceil((max((glyph.right for glyph in glyphs), default=0) * pixels + room) * squeeze)
        above = ceil(min(HIGHEST, max([0, *(glyph.top for glyph in glyphs)])) * pixels) + room
        below = ceil(min(DEEPEST, max([0, *(-glyph.bottom for glyph in glyphs)])) * pixels) + room
        return left, -above, right - left, above + below


@lru_cache(maxsize=1024)
def shape(text: str, face: Face, right_to_left: bool) -> Shaped:
    import uharfbuzz as hb

    font, buffer = _font(face), hb.Buffer()
    buffer.add_codepoints([ord(part) for part in text])
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs, pen, em = [], 0, font.face.upem
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        x, y = pen + position.x_offset, position.y_offset
        left, top, width, height = font.get_glyph_extents(info.codepoint) or (0, 0, 0, 0)
        measures = x, y, x + left, y + top, x + left + width, y + top + height
        glyphs.append(Glyph(info.codepoint, *(measure / em for measure in measures)))
        pen += position.x_advance
    return Shaped(face, tuple(glyphs), pen / em)


def picture(shaped: Shaped, pixels: int, outline: int, squeeze: float) -> Image.Image:
    """White, to be tinted, unless the font has colours of its own."""
    left, top, width, height = shaped.frame(pixels, outline, squeeze)
    image = Image.new("RGBA", (width, height), (255, 255, 255, 0))
    for glyph in shaped.glyphs:
        image.alpha_composite(_glyph_picture(shaped.face, glyph, pixels, squeeze, (left, top), image.size))
    mask = image.getchannel("A")
    if outline:
        letters = mask.copy()
        for angle in (tau * step / _OUTLINE_STEPS for step in range(_OUTLINE_STEPS)):
            mask.paste(255, (round(outline * squeeze * cos(angle)), round(outline * sin(angle))), letters)
    if outline or not shaped.face.coloured:
        image = Image.new("RGBA", image.size, "white")
        image.putalpha(mask)
    return image


def _glyph_picture(
    face: Face, glyph: Glyph, pixels: int, squeeze: float, corner: tuple[int, int], size: tuple[int, int]
) -> Image.Image:
    import uharfbuzz as hb

    font, across, (left, top) = _font(face), pixels * squeeze, corner
    image = Image.new("RGBA", size)
    if face.coloured and (png := font.get_glyph_color_png(glyph.number).data):
        extent = round((glyph.right - glyph.left) * across), round((glyph.top - glyph.bottom) * pixels)
        with Image.open(io.BytesIO(png), formats=["PNG"]) as stored:
            fitted = stored.convert("RGBA").resize([max(1, n) for n in extent], Image.Resampling.LANCZOS)
        image.paste(fitted, (round(glyph.left * across) - left, round(-glyph.top * pixels) - top))
        return image
    raster, em = hb.RasterPaint() if face.coloured else hb.RasterDraw(), font.face.upem
    raster.transform = across / em, 0, 0, pixels / em, glyph.x * across, glyph.y * pixels
    raster.extents = hb.RasterExtents(left, -top - size[1], *size, 0)
    (raster.paint_glyph if face.coloured else raster.draw_glyph)(font, glyph.number)
    if drawn := raster.render():
        rows = drawn.extents.stride, -1  # They are stored from the bottom up.
        if face.coloured:
            return Image.frombytes("RGBA", size, drawn.buffer, "raw", "BGRa", *rows)
        image.putalpha(Image.frombytes("L", size, drawn.buffer, "raw", "L", *rows))
    return image


@lru_cache(maxsize=32)
def _font(face: Face) -> "uharfbuzz.Font":
    import uharfbuzz as hb

    try:
        blob = hb.Blob.from_file_path(face.path)
    except hb.HarfBuzzError:  # It was uninstalled since the search.
        blob = hb.Blob()
    font = hb.Font(hb.Face(blob, face.number))
    font.set_variations({"wght": BOLD})
    if not face.coloured and font.get_style_value(hb.StyleTag.WEIGHT) < BOLD - 100:
        font.synthetic_bold = _EMBOLDENED, _EMBOLDENED, True
    return font
