"""Stamps as Arcade's sprites."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, groupby

import arcade
from arcade.gl import Framebuffer
from PIL import Image
from pyglet.image.atlas import AllocatorException

from goose_arcade.quirks.plain_sprites import PlainAtlas, PlainSprites, Run
from goose_arcade.render.box import Box
from goose_arcade.render.framing import Framing
from goose_arcade.render.stamps import Area, Art, Stamp

MOST_TEXTURES = 6000  # Arcade's limit is 8192
GROWTH = 1.25
_NO_HIT_BOX = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))
_NAMES = count()
_NO_PIXELS = Image.new("RGBA", (1, 1))


@lru_cache(maxsize=1000)
def premultiplied(art: Art) -> Image.Image:
    """With its colours multiplied by its alpha, a scaled picture has no dark fringe."""
    return Image.merge("RGBA", art[0](*art[1]).convert("RGBa").split())


class Sprites:
    """A sprite list with an atlas of its own. Only the sprites that differ from the last frame's are set."""

    def __init__(self, shaders: PlainSprites, size: tuple[int, int], *, opaque: bool = False) -> None:
        self._shaders, self._opaque = shaders, opaque
        self._stamps: Sequence[Stamp] = ()
        self._begin(size)

    def load(self, stamps: Iterable[Stamp]) -> None:
        """Put their pictures in the atlas. A full one is emptied, and one that is too small is replaced."""
        stamps = list(stamps)
        if not self._has_room_for(stamps):
            self.empty()
            while not self._has_room_for(stamps):
                self._begin((round(self._atlas.width * GROWTH), round(self._atlas.height * GROWTH)))

    def show(self, stamps: Sequence[Stamp]) -> None:
        """Sprites that are left over stay in the list, and are never drawn."""
        self.load(stamps)
        for index, stamp in enumerate(stamps):
            if index < len(self._stamps) and self._stamps[index] == stamp:
                continue
            if index == len(self._list):
                self._list.append(arcade.Sprite(self.textures[stamp.art]))
            sprite = self._list[index]
            if sprite.texture is not (texture := self.textures[stamp.art]):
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

    def _begin(self, size: tuple[int, int]) -> None:
        self.textures: dict[Art, arcade.Texture] = {}
        self._atlas = PlainAtlas(arcade.get_window().ctx, size)
        self._list = arcade.SpriteList[arcade.Sprite](atlas=self._atlas)
        self._stamps = ()

    def empty(self) -> None:
        """The atlas forgets each texture that nothing holds any more."""
        self._list.clear()
        self.textures, self._stamps = {}, ()
        self._atlas.empty()

    def _has_room_for(self, stamps: list[Stamp]) -> bool:
        new = {stamp.art: stamp for stamp in stamps if stamp.art not in self.textures}
        if len(self.textures) + len(new) > MOST_TEXTURES:
            return False
        for art in sorted(new, key=lambda art: -abs(new[art].height)):  # Tall ones first pack best.
            image = art[0](*art[1]) if self._opaque else premultiplied(art)
            # Naming it spares Arcade a hash of the pixels, and the hit box a scan of them.
            texture = arcade.Texture(image, hash=str(next(_NAMES)), hit_box_points=_NO_HIT_BOX)
            try:
                self._atlas.add(texture)
            except AllocatorException:
                return False
            self.textures[art], texture.image_data.image = texture, _NO_PIXELS  # The atlas has them now.
        return True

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
