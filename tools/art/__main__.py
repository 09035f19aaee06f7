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

SVG = Path(__file__).parent / "svg"
# Some screens show these far larger than the board does, so their 4K size is more than double.
SHOWN_LARGE = {
    "geese/*-stand": 3,
    "geese/*-cheer": 3,
    "pictures/*": 3,
    "props/pot": 5,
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
    sharp = next((zoom for pattern, zoom in SHOWN_LARGE.items() if fnmatchcase(name, pattern)), 2)
    return {"1080": 1, "2160": sharp}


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
            target.parent.mkdir(parents=True, exist_ok=True)
            render(svg, zoom).save(target, quality=82 if name.startswith("backdrops/") else 92)
        print(name)


if __name__ == "__main__":
    main()
