"""The pictures and words that are ready to draw, and the sprites that draw them."""

from collections.abc import Sequence
from typing import Literal

import arcade
from arcade.gl import Framebuffer
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image
from pyglet.image.atlas import AllocatorException

from goose_arcade.quirks.texture_memory import forget_pixels, free_at_once
from goose_arcade.render.framing import Framing
from goose_arcade.render.stamps import Area, Art, Stamp

Layer = Literal["scenery", "world", "front"]

SIDE = 3584  # at 1080p, where it holds a game of twelve and its menus
SMALLEST_SIDE = 1024
MOST_TEXTURES = 6000  # Arcade's limit is 8192
_NO_HIT_BOX = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))


class Atlas:
    def __init__(self, ctx: arcade.ArcadeContext, scale: float) -> None:
        side = min(ctx.info.MAX_TEXTURE_SIZE, max(SMALLEST_SIDE, int(SIDE * scale)))
        self.textures: dict[Art, arcade.Texture] = {}
        self._atlas = DefaultTextureAtlas((side, side), border=1, auto_resize=False, ctx=ctx)
        self._layers: dict[Layer, _Sprites] = {}

    def add(self, art: Art, image: Image.Image) -> bool:
        """Say whether there was room."""
        if art in self.textures:
            return True
        if len(self.textures) >= MOST_TEXTURES:
            return False
        # Naming it spares Arcade a hash of the pixels, and the hit box a scan of them.
        texture = arcade.Texture(image, hash=f"art-{len(self.textures)}", hit_box_points=_NO_HIT_BOX)
        try:
            self._atlas.add(texture)
        except AllocatorException:
            return False
        forget_pixels(texture)
        self.textures[art] = texture
        return True

    def draw(
        self, layer: Layer, stamps: Sequence[Stamp], frame: Framebuffer, framing: Framing, areas: list[Area]
    ) -> None:
        """Draw stamps into these areas of a frame, which must not overlap."""
        if not stamps or not areas:
            return
        if layer not in self._layers:
            self._layers[layer] = _Sprites(self._atlas)
        sprites, ctx = self._layers[layer].placed(stamps, self.textures), frame.ctx
        framing.camera(frame).use()
        for left, top, right, bottom in areas:
            frame.scissor = left, top, right - left, bottom - top
            # The frame's own alpha stays at one, or a desktop could shine through the window.
            sprites.draw(blend_function=(ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE))

    def close(self) -> None:
        free_at_once(self._atlas)


class _Sprites:
    """A sprite list that is kept from frame to frame, so that only the sprites that differ are set."""

    def __init__(self, atlas: DefaultTextureAtlas) -> None:
        self._list = arcade.SpriteList[arcade.Sprite](atlas=atlas, capacity=512)
        self._spare: list[arcade.Sprite] = []
        self._stamps: Sequence[Stamp] = ()

    def placed(
        self, stamps: Sequence[Stamp], textures: dict[Art, arcade.Texture]
    ) -> arcade.SpriteList[arcade.Sprite]:
        while len(self._list) > len(stamps):
            self._spare.append(self._list.pop())
        for index, stamp in enumerate(stamps):
            if index < len(self._stamps) and self._stamps[index] == stamp:
                continue
            texture = textures[stamp.art]
            if index == len(self._list):
                self._list.append(self._spare.pop() if self._spare else arcade.Sprite(texture))
            sprite = self._list[index]
            sprite.texture = texture
            sprite.position = stamp.x, -stamp.y
            sprite.size = stamp.width, stamp.height
            sprite.angle = stamp.angle
            sprite.color = *stamp.tint, stamp.alpha
        self._stamps = stamps
        return self._list
