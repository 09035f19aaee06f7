"""Arcade's atlas picks each texture's place itself, and keeps its image in case it is ever rebuilt."""

from typing import NamedTuple

import arcade
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image

_NO_PIXELS = Image.new("RGBA", (1, 1))


class _Chosen(NamedTuple):
    x: int
    y: int

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        return self.x, self.y


def add_at(atlas: DefaultTextureAtlas, texture: arcade.Texture, x: int, y: int) -> None:
    """Put a texture and its border here, and free its image. The atlas must never be rebuilt or resized."""
    atlas._allocator = _Chosen(x, y)  # type: ignore[assignment]
    atlas.add(texture)
    texture.image_data.image = _NO_PIXELS
