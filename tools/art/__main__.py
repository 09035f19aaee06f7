"""Render the drawings for 1080p and 4K: all of them, or those whose names start as given."""

import argparse
import importlib
import io
import pkgutil
from fnmatch import fnmatchcase
from pathlib import Path

import resvg_py
from PIL import Image

from goose_arcade.resources import RESOURCES
from tools.art import painters
from tools.art.tiling import save_tiles

SVG = Path(__file__).parent / "svg"
# The camera and some screens show these far larger than they are drawn, so their 4K size is more than double.
# The first pattern that fits counts.
SHOWN_LARGE = {
    "geese/*-stand": 3,
    "geese/*-cheer": 3,
    "pictures/mode-*": 2,
    "pictures/one-*": 2,
    "pictures/all-together": 2,
    "pictures/party": 2,
    "pictures/*": 3,
    "tiles/*": 4,
    "rides/*": 3,
    "dice/*": 4,
    "props/question": 4,
    "props/bubble": 3,
    "props/heart": 3,
    "icons/cards": 3,
    "props/sticker": 3,
    "props/pot": 5,
    "props/halo": 4,
    "props/well-*": 3,
    "props/bars": 4,
    "props/blanket": 3,
    "props/hedge": 3,
    "props/broom": 3,
    "props/plank-bridge": 3,
    "props/splash": 4,
    "props/bump": 4,
    "props/crown": 4,
    "props/rosette": 3,
    "geese/*-head": 3,
    "props/egg-*": 4,
    "props/arrow": 3,
    "props/snowflake": 3,
    "icons/check": 4,
    "icons/trophy": 3,
    "icons/pad": 5,
    "icons/people": 3,
}


def all_drawings() -> dict[str, str]:
    """Every picture's name and SVG. A file or folder that starts with `_` is a part of other pictures."""
    files = {path.relative_to(SVG).with_suffix("").as_posix(): path for path in sorted(SVG.rglob("*.svg"))}
    found = {name: path.read_text("utf-8") for name, path in files.items() if "/_" not in f"/{name}"}
    for module in pkgutil.iter_modules(painters.__path__):
        found |= importlib.import_module(f"{painters.__name__}.{module.name}").drawings()
    return found


def render(svg: str, zoom: int) -> Image.Image:
    fonts = [str(path) for path in sorted((RESOURCES / "fonts").glob("*.ttf"))]
    png = resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, font_files=fonts, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def zooms(name: str) -> dict[str, int]:
    """By the folder of each size."""
    if name.endswith("-beyond"):  # It is only ever at the edge of the picture.
        return {"1080": 1}
    sharp = next((zoom for pattern, zoom in SHOWN_LARGE.items() if fnmatchcase(name, pattern)), 2)
    return {"1080": 1, "2160": sharp}


def quality(zoom: int) -> int:
    """For WebP. A large picture is nearly always shrunk for the screen, which hides its flaws."""
    return 86 if zoom == 1 else 80


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[""])
    parser.add_argument("--draft", action="store_true", help="leave out the 4K size")
    arguments = parser.parse_args()
    for name, svg in all_drawings().items():
        if not name.startswith(tuple(arguments.names)):
            continue
        for folder, zoom in zooms(name).items():
            if arguments.draft and zoom > 1:
                continue
            target = RESOURCES / "images" / folder / f"{name}.webp"
            if name.startswith("backdrops/"):
                save_tiles(render(svg, zoom), zoom, target.with_suffix(""))
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            render(svg, zoom).save(target, quality=quality(zoom))
        print(name)


if __name__ == "__main__":
    main()
