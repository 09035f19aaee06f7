"""Stamps as Arcade's sprites."""

from collections.abc import Iterator, Sequence, Set
from itertools import groupby

import arcade
from arcade.gl import Framebuffer
from arcade.texture_atlas import DefaultTextureAtlas

from goose_arcade.quirks.plain_sprites import PlainSprites, Run
from goose_arcade.render.box import Box
from goose_arcade.render.framing import Framing
from goose_arcade.render.stamps import Area, Art, Stamp


class Sprites:
    """A sprite list that is kept from frame to frame, so that only the sprites that differ are set."""

    def __init__(self, atlas: DefaultTextureAtlas, plain: PlainSprites) -> None:
        self._list = arcade.SpriteList[arcade.Sprite](atlas=atlas, capacity=512)
        self._plain = plain
        self._stamps: Sequence[Stamp | None] = ()

    def forget(self, arts: Set[Art]) -> None:
        """Set the sprites of these pictures again next time, since they may have moved in the atlas."""
        self._stamps = [None if not stamp or stamp.art in arts else stamp for stamp in self._stamps]

    def draw(
        self,
        stamps: Sequence[Stamp],
        textures: dict[Art, arcade.Texture],
        frame: Framebuffer,
        framing: Framing,
        areas: list[Area],
    ) -> None:
        self._place(stamps, textures)
        framing.camera(frame).use()
        for area in areas:
            left, top, right, bottom = area
            frame.scissor = left, top, right - left, bottom - top
            self._plain.draw(self._list, _runs(stamps, framing._replace(area=area).sees))

    def _place(self, stamps: Sequence[Stamp], textures: dict[Art, arcade.Texture]) -> None:
        """Sprites that are left over stay in the list, beyond every run."""
        for index, stamp in enumerate(stamps):
            if index < len(self._stamps) and self._stamps[index] == stamp:
                continue
            texture = textures[stamp.art]
            if index == len(self._list):
                self._list.append(arcade.Sprite(texture))
            sprite = self._list[index]
            sprite.texture = texture
            sprite.position = stamp.x, -stamp.y
            sprite.size = stamp.width, stamp.height
            sprite.angle = stamp.angle
        self._stamps = stamps


def _runs(stamps: Sequence[Stamp], seen: Box) -> Iterator[Run]:
    """The stamps that can be seen, by colour. A run may take in others, which then do not show."""
    left, top, right, bottom = seen.x, seen.y, seen.right, seen.bottom
    showing = [
        index
        for index, stamp in enumerate(stamps)
        if (area := stamp.area)[0] < right and left < area[2] and area[1] < bottom and top < area[3]
    ]
    for colour, run in groupby(showing, lambda index: (*stamps[index].tint, stamps[index].alpha)):
        indexes = list(run)
        yield Run(colour, indexes[0], indexes[-1])
