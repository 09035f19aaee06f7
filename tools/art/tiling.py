"""Cuts a backdrop into the tiles that the game loads."""

from itertools import product
from pathlib import Path

from PIL import Image

from goose_arcade.render.tiles import HEIGHT, OVERLAP, WIDTH

QUALITY = 82


def save_tiles(painting: Image.Image, zoom: int, folder: Path) -> None:
    width, height, overlap = WIDTH * zoom, HEIGHT * zoom, OVERLAP * zoom
    # The outer tiles have no neighbour to overlap, so they get the edge once more.
    padded = painting.resize((painting.width + 2 * overlap, painting.height + 2 * overlap)).convert("RGB")
    padded.paste(painting, (overlap, overlap))
    folder.mkdir(parents=True, exist_ok=True)
    for column, row in product(range(painting.width // width), range(painting.height // height)):
        left, top = column * width, row * height
        tile = padded.crop((left, top, left + width + 2 * overlap, top + height + 2 * overlap))
        tile.save(folder / f"{column}-{row}.webp", quality=QUALITY)
