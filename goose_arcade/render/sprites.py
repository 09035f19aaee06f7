"""Stamps as Arcade's sprites."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import arcade
from arcade.gl import Framebuffer

from goose_arcade.quirks.plain_sprites import PlainSprites, Run
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.box import Box
from goose_arcade.render.framing import Framing
from goose_arcade.render.stamps import Area, Stamp


class Sprites:
    """A sprite list with an atlas of its own. Only the sprites that differ from the last frame's are set."""

    def __init__(self, shaders: PlainSprites, atlas: Atlas, *, opaque: bool = False) -> None:
        self._shaders, self.atlas, self._opaque = shaders, atlas, opaque
        self._list = arcade.SpriteList[arcade.Sprite](atlas=atlas.sheet)
        self._stamps: Sequence[Stamp] = ()
        self._inks: dict[int, tuple[tuple[int, ...], int]] = {}  # by index: the colour and the page

    def empty(self) -> None:
        self.atlas.empty()
        self._stamps = ()

    def show(self, stamps: Sequence[Stamp]) -> None:
        """Sprites that are left over stay in the list, and are never drawn."""
        self.atlas.need(stamps)
        for index, stamp in enumerate(stamps):
            if index < len(self._stamps) and self._stamps[index] == stamp:
                continue
            if index == len(self._list):
                self._list.append(arcade.Sprite(self.atlas.textures[stamp.art]))
            sprite = self._list[index]
            if sprite.texture is not (texture := self.atlas.textures[stamp.art]):
                sprite.texture = texture
            sprite.position, sprite.size = (stamp.x, -stamp.y), (stamp.width, stamp.height)
            sprite.angle = stamp.angle
            self._inks[index] = (*stamp.tint, stamp.alpha), self.atlas.places[stamp.art].page
        self._stamps = stamps

    def draw(
        self, frame: Framebuffer, framing: Framing, areas: list[Area], part: slice = slice(None)
    ) -> None:
        """Draw this part of what is shown into these areas of the frame, which must not overlap."""
        indexes = range(len(self._stamps))[part]
        if areas and indexes:
            framing.camera(frame).use()
            for left, top, right, bottom in areas:
                frame.scissor = left, top, right - left, bottom - top
                seen = framing._replace(area=(left, top, right, bottom)).sees
                self._shaders.draw(self._list, self._runs(indexes, seen), opaque=self._opaque)
            # Or Mesa would draw these the slow way wherever a later, tilted sprite lies on them.
            frame.ctx.flush()

    def _runs(self, indexes: range, seen: Box) -> Iterator[Run]:
        """The stamps that can be seen. A run may take in others, which then do not show."""
        stamps, (left, top, right, bottom) = self._stamps, (seen.x, seen.y, seen.right, seen.bottom)
        showing = [
            index
            for index in indexes
            if (area := stamps[index].area)[0] < right
            and left < area[2]
            and area[1] < bottom
            and top < area[3]
        ]
        for ink, run in groupby(showing, self._inks.__getitem__):
            found = list(run)
            yield Run(*ink, found[0], found[-1])
