"""Words as white pictures. Each word is drawn once and used in every sentence that has it."""

from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from goose_arcade.resources import RESOURCES

TEXT, DISPLAY = (str(RESOURCES / "fonts" / f"Goose{name}.ttf") for name in ("Text", "Display"))
# For letters that the game's own fonts lack. Pillow looks for these in the system's font folders.
SYSTEM_FONTS = (
    "DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "segoeuib.ttf", "Arial Unicode.ttf", "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "seguisym.ttf",
)  # fmt: skip
ABOVE, BELOW = 1.15, 0.4  # room over and under the baseline, in font sizes
_NO_SUCH_LETTER = "\U0010ffff"


@lru_cache(maxsize=8192)
def advance(word: str, font: str, pixels: int) -> float:
    return sum(_font(path, pixels).getlength(run) for path, run in _runs(word, font))


def margin(pixels: int, outline: int) -> int:
    return pixels // 6 + outline + 1


def word_size(word: str, font: str, pixels: int, outline: int, squeeze: float) -> tuple[int, int]:
    width = ceil(advance(word, font, pixels)) + 2 * margin(pixels, outline)
    return ceil(width * squeeze), ceil(pixels * ABOVE) + ceil(pixels * BELOW) + 2 * outline


def word_picture(word: str, font: str, pixels: int, outline: int, squeeze: float) -> Image.Image:
    mask = Image.new("L", word_size(word, font, pixels, outline, 1))
    x, baseline = float(margin(pixels, outline)), ceil(pixels * ABOVE) + outline
    for path, run in _runs(word, font):
        ImageDraw.Draw(mask).text((x, baseline), run, 255, _font(path, pixels), "ls", stroke_width=outline)
        x += _font(path, pixels).getlength(run)
    mask = mask.resize(word_size(word, font, pixels, outline, squeeze), Image.Resampling.LANCZOS)
    image = Image.new("RGBA", mask.size, "white")
    image.putalpha(mask)
    return image


def has_letter(font: str, letter: str) -> bool:
    return letter.isascii() or _shape(font, letter) != _shape(font, _NO_SUCH_LETTER)


def _runs(word: str, font: str) -> list[tuple[str, str]]:
    return [(path, "".join(run)) for path, run in groupby(word, lambda letter: _font_for(letter, font))]


@lru_cache(maxsize=2048)
def _font_for(letter: str, font: str) -> str:
    if has_letter(font, letter):
        return font
    return next((path for path in _system_fonts() if has_letter(path, letter)), font)


def _shape(font: str, letter: str) -> tuple[object, ...]:
    face = _font(font, 24)
    return face.getbbox(letter), face.getlength(letter), bytes(face.getmask(letter))


@cache
def _system_fonts() -> list[str]:
    found = []
    for name in SYSTEM_FONTS:
        with suppress(OSError):
            found.append(str(ImageFont.truetype(name).path))
    return found


@lru_cache(maxsize=48)
def _font(path: str, pixels: int) -> ImageFont.FreeTypeFont:
    # The game's fonts are kerned for the basic layout, which is also the only one that every system has.
    return ImageFont.truetype(path, pixels, layout_engine=ImageFont.Layout.BASIC)
