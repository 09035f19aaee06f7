"""The painted pictures. Each is loaded at about the size at which it shows, and sprites scale it."""

from functools import cache, lru_cache
from math import floor, log2

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile

from goose_arcade.resources import RESOURCES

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


def picture(name: str, sharp: bool, halvings: int) -> Image.Image:
    return read(name, sharp).reduce(2**halvings)


def patch(look: str, corner: int, column: int, row: int) -> Image.Image:
    """One ninth of a panel."""
    edges = (0, corner, 3 * corner, 4 * corner)
    return _panel(look, corner).crop((edges[column], edges[row], edges[column + 1], edges[row + 1]))


def stroke(thickness: int) -> Image.Image:
    """A short piece of white line. The clear rows above and below keep it smooth when it is turned."""
    image = Image.new("RGBA", (4, thickness + 2), (255, 255, 255, 0))
    image.paste((255, 255, 255, 255), (0, 1, 4, thickness + 1))
    return image


def solid() -> Image.Image:
    return Image.new("RGBA", (4, 4), "white")


@lru_cache(maxsize=16)
def _panel(look: str, corner: int) -> Image.Image:
    name = f"panels/{look}"
    return read(name, corner > PATCH_CORNER).resize((4 * corner, 4 * corner), Image.Resampling.LANCZOS)
