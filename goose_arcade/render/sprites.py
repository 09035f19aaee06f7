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

GROWTH = 1.25


class Sprites:
    """A sprite list with an atlas of its own. Only the sprites that differ from the last frame's are set."""

    def __init__(self, shaders: PlainSprites, size: tuple[int, int], *, opaque: bool = False) -> None:
        self._shaders, self._opaque = shaders, opaque
        self._stamps: Sequence[Stamp] = ()
        self._use(Atlas(size))

    def empty(self) -> None:
        self.atlas.empty()
        self._use(self.atlas)

    def show(self, stamps: Sequence[Stamp]) -> None:
        """Sprites that are left over stay in the list, and are never drawn."""
        if not self._load(stamps):
            self.empty()
            while not self._load(stamps):
                width, height = (round(side * GROWTH) for side in self.atlas.size)
                self._use(Atlas((width, height)))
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

    def _use(self, atlas: Atlas) -> None:
        self.atlas, self._list = atlas, arcade.SpriteList[arcade.Sprite](atlas=atlas.sheet)
        self._stamps = ()

    def _load(self, stamps: Sequence[Stamp]) -> bool:
        """Say whether there was room for all their pictures. Tall ones first pack best."""
        if all(stamp.art in self.atlas.textures for stamp in stamps):
            return True
        heights = {stamp.art: -abs(stamp.height) for stamp in stamps}
        return self.atlas.load(sorted(heights, key=heights.__getitem__))

    def _runs(self, indexes: range, seen: Box) -> Iterator[Run]:
        """The stamps that can be seen, by colour. A run may take in others, which then do not show."""
        stamps, (left, top, right, bottom) = self._stamps, (seen.x, seen.y, seen.right, seen.bottom)
        showing = [
            index
            for index in indexes
            if (area := stamps[index].area)[0] < right
            and left < area[2]
            and area[1] < bottom
            and top < area[3]
        ]
        for colour, run in groupby(showing, lambda index: (*stamps[index].tint, stamps[index].alpha)):
            found = list(run)
            yield Run(colour, found[0], found[-1])
