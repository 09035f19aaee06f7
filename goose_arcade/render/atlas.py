"""The pictures and words that are ready to draw, and the sprites that draw them."""

from collections.abc import Sequence, Set
from itertools import count
from typing import Literal

import arcade
from arcade.gl import Framebuffer
from PIL import Image

from goose_arcade.quirks.atlas_places import BORDER, add_at, blue_first_atlas
from goose_arcade.quirks.plain_sprites import PlainSprites
from goose_arcade.render.framing import Framing
from goose_arcade.render.shelves import Shelves
from goose_arcade.render.sprites import Sprites
from goose_arcade.render.stamps import Area, Art, Stamp

Layer = Literal["scenery", "world", "front"]

SIDE = 3328  # at 1080p, where it holds what a game of twelve shows and is about to show
SMALLEST_SIDE = 1024
MOST_TEXTURES = 5000  # Arcade's limit is 8192, and idle sprites hold on to some
GROWTH = 1.2
_NO_HIT_BOX = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))


class Atlas:
    def __init__(self, ctx: arcade.ArcadeContext, scale: float) -> None:
        self.textures: dict[Art, arcade.Texture] = {}
        self._ctx = ctx
        self._side = side = min(ctx.info.MAX_TEXTURE_SIZE, max(SMALLEST_SIDE, int(SIDE * scale)))
        self._atlas = blue_first_atlas(ctx, side)
        self._plain = PlainSprites(ctx)
        self._shelves = Shelves[Art](side)
        self._layers: dict[Layer, Sprites] = {}
        self._names = count()

    def add(self, art: Art, image: Image.Image, keep: Set[Art]) -> bool:
        """Say whether there was room. To make it, anything may be dropped that is not in `keep`."""
        if art in self.textures:
            return True
        if len(self.textures) >= MOST_TEXTURES:
            return False
        place = self._shelves.place(art, image.width + 2 * BORDER, image.height + 2 * BORDER, keep)
        if not place:
            return False
        if place.cleared:
            self._drop(place.cleared)
        # Naming it spares Arcade a hash of the pixels, and the hit box a scan of them.
        self.textures[art] = arcade.Texture(
            image, hash=f"art-{next(self._names)}", hit_box_points=_NO_HIT_BOX
        )
        add_at(self._atlas, self.textures[art], place.x, place.y)
        return True

    def larger(self) -> "Atlas":
        """An empty atlas with more room, in place of this one. Raises `MemoryError` if there can be none."""
        if self._side == self._ctx.info.MAX_TEXTURE_SIZE:
            raise MemoryError("The pictures of one frame do not fit in the largest texture.")
        return Atlas(self._ctx, GROWTH * self._side / SIDE)

    def clear(self) -> None:
        self._drop(list(self.textures))
        self._shelves = Shelves(self._side)

    def draw(
        self, layer: Layer, stamps: Sequence[Stamp], frame: Framebuffer, framing: Framing, areas: list[Area]
    ) -> None:
        """Draw stamps into these areas of a frame, which must not overlap."""
        if not stamps or not areas:
            return
        if layer not in self._layers:
            self._layers[layer] = Sprites(self._atlas, self._plain)
        self._layers[layer].draw(stamps, self.textures, frame, framing, areas)

    def _drop(self, arts: list[Art]) -> None:
        for art in arts:
            del self.textures[art]
        for sprites in self._layers.values():
            sprites.forget(set(arts))
