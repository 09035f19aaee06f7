"""Render the drawings for 1080p and 4K: all of them, or those whose names start as given."""

import argparse
import importlib
import io
import pkgutil
from pathlib import Path

import resvg_py
from PIL import Image

from goose_arcade.resources import RESOURCES
from tools.art import painters

SVG = Path(__file__).parent / "svg"
ZOOMS = {"1080": 1, "2160": 2}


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[""])
    parser.add_argument("--draft", action="store_true", help="leave out the 4K size")
    arguments = parser.parse_args()
    for name, svg in all_drawings().items():
        if not name.startswith(tuple(arguments.names)):
            continue
        for folder, zoom in ZOOMS.items():
            if arguments.draft and zoom > 1:
                continue
            target = RESOURCES / "images" / folder / f"{name}.webp"
            target.parent.mkdir(parents=True, exist_ok=True)
            render(svg, zoom).save(target, quality=82 if name.startswith("backdrops/") else 92)
        print(name)


if __name__ == "__main__":
    main()
