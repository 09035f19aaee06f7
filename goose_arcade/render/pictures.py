"""The painted pictures, cut to the very size that the window needs, so that they are sharp at any size."""

from functools import cache, lru_cache

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile

from goose_arcade.resources import RESOURCES

PATCH_CORNER = 48  # of a panel's picture, which is four corners wide
PATCH_MARGIN = 8  # holds the panel's shadow


def load(name: str, *, sharp: bool = False) -> Image.Image:
    with _open(name, "2160" if sharp else "1080") as image:
        image.load()
    loaded: Image.Image = image
    return loaded


@cache
def size_of(name: str) -> tuple[int, int]:
    with _open(name, "1080") as image:
        width, height = image.size
    return width, height


def picture(name: str, width: int, height: int) -> Image.Image:
    painted = load(name, sharp=width > size_of(name)[0])
    return painted.resize((width, height), Image.Resampling.LANCZOS).convert("RGBA")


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


@lru_cache(maxsize=1)
def _panel(look: str, corner: int) -> Image.Image:
    return picture(f"panels/{look}", 4 * corner, 4 * corner)


def _open(name: str, folder: str) -> WebPImageFile:
    # `Image.open` would first load the code of every other format.
    return WebPImageFile(RESOURCES / "images" / folder / f"{name}.webp")
