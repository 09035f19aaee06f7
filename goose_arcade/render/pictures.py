"""The painted pictures. Each is loaded at about the size at which it shows, and sprites scale it."""

from collections.abc import Callable
from functools import cache
from math import floor, log2

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile

from goose_arcade.resources import RESOURCES

Art = tuple[Callable[..., Image.Image], tuple[object, ...]]  # what paints a texture, and from what

PATCH_CORNER = 48  # of a panel's picture, which is four corners wide
PATCH_MARGIN = 8  # holds the panel's shadow
MOST_ENLARGED = 1.15  # beyond which a picture looks soft
SOFT = ("props/rays", "props/glow", "props/burst-good", "props/burst-bad")  # Light has no edge to keep sharp.

_FILES = {False: RESOURCES / "images" / "1080", True: RESOURCES / "images" / "2160"}  # by sharpness


def matching(pattern: str) -> list[str]:
    return [f"{path.parent.name}/{path.stem}" for path in _FILES[False].glob(f"{pattern}.webp")]


def read(name: str, sharp: bool = False) -> Image.Image:
    # `Image.open` would first load the code of every other format.
    with WebPImageFile(_FILES[sharp] / f"{name}.webp") as image:
        converted: Image.Image = image.convert("RGBA")
    return converted


@cache
def size_of(name: str, sharp: bool = False) -> tuple[int, int]:
    with WebPImageFile(_FILES[sharp] / f"{name}.webp") as image:
        width, height = image.size
    return width, height


def version_for(name: str, pixels: float) -> tuple[bool, int]:
    """For a picture this wide: whether to take its sharp file, and how often to halve that.

    A sprite that shrinks a texture to less than half would skip some of its pixels, and look ragged.
    """
    sharp = pixels > size_of(name)[0] * MOST_ENLARGED and name not in SOFT and "-beyond/" not in name
    return sharp, max(0, floor(log2(size_of(name, sharp)[0] * MOST_ENLARGED / max(2, pixels))))


def art_for(name: str, pixels: float) -> Art:
    return picture, (name, *version_for(name, pixels))


def picture(name: str, sharp: bool, halvings: int) -> Image.Image:
    return read(name, sharp).reduce(2**halvings)


def patch(look: str, corner: int, height: int, third: int) -> Image.Image:
    """The left, middle or right third of a panel of this height."""
    edges = (0, corner, 3 * corner, 4 * corner)
    strip = _panel(look, corner).crop((edges[third], 0, edges[third + 1], 4 * corner))
    middle = 0, corner, strip.width, 3 * corner
    image = Image.new("RGBA", (strip.width, height))
    image.paste(
        strip.resize((strip.width, max(1, height - 2 * corner)), Image.Resampling.BILINEAR, middle),
        (0, corner),
    )
    image.paste(strip.crop((0, 0, strip.width, corner)))
    image.paste(strip.crop((0, 3 * corner, strip.width, 4 * corner)), (0, height - corner))
    return image


def stroke(thickness: int) -> Image.Image:
    """A short piece of white line. The clear rows above and below keep it smooth when it is turned."""
    image = Image.new("RGBA", (4, thickness + 2), (255, 255, 255, 0))
    image.paste((255, 255, 255, 255), (0, 1, 4, thickness + 1))
    return image


def solid() -> Image.Image:
    return Image.new("RGBA", (4, 4), "white")


@cache
def _panel(look: str, corner: int) -> Image.Image:
    name = f"panels/{look}"
    return read(name, corner > PATCH_CORNER).resize((4 * corner, 4 * corner), Image.Resampling.LANCZOS)
