"""Arcade holds on to the memory of textures and atlases for longer than the game can afford."""

import arcade
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image

_NO_PIXELS = Image.new("RGBA", (1, 1))


def forget_pixels(texture: arcade.Texture) -> None:
    """A texture keeps its image in case its atlas is rebuilt. Only for an atlas that never is."""
    texture.image_data.image = _NO_PIXELS


def free_at_once(atlas: DefaultTextureAtlas) -> None:
    """An atlas is caught in cycles, so several could pile up before Python's collector came round."""
    atlas.fbo.delete()  # type: ignore[no-untyped-call]
    atlas.texture.delete()  # type: ignore[no-untyped-call]
