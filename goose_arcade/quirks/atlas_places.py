"""Arcade's atlas picks each texture's place itself, and keeps its image in case it is ever rebuilt."""

from itertools import product
from typing import NamedTuple

import arcade
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image

from goose_arcade.quirks.framebuffers import grow_blue_first

BORDER = 1
_NO_PIXELS = Image.new("RGBA", (1, 1))


class _Chosen(NamedTuple):
    x: int
    y: int

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        return self.x, self.y


def blue_first_atlas(ctx: arcade.ArcadeContext, side: int) -> DefaultTextureAtlas:
    """It must never be rebuilt or resized. It starts small, since making a large texture twice is slow."""
    atlas = DefaultTextureAtlas((1, 1), border=BORDER, auto_resize=False, ctx=ctx)
    atlas._size = side, side
    grow_blue_first(atlas.texture, atlas.size)
    return atlas


def add_at(atlas: DefaultTextureAtlas, texture: arcade.Texture, x: int, y: int) -> None:
    """Put a texture and its border here, and free its image."""
    atlas._allocator = _Chosen(x, y)  # type: ignore[assignment]
    atlas.add(texture)
    # Arcade leaves the border's corners clear, which shows as four specks in a stretched picture.
    width, height = texture.image.size
    for across, down in product((0, 1), repeat=2):
        pixel = texture.image.getpixel((across * (width - 1), down * (height - 1)))
        corner = x + across * (width + 1), y + down * (height + 1), 1, 1
        atlas.texture.write(bytes(pixel), viewport=corner)  # type: ignore[arg-type]
    texture.image_data.image = _NO_PIXELS
