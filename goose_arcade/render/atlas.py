"""Pictures on the graphics card, each loaded when it is first needed."""

from collections.abc import Container, Sequence
from itertools import count, islice
from math import ceil
from statistics import fmean
from typing import NamedTuple

import arcade

from goose_arcade.quirks.plain_sprites import PlainAtlas
from goose_arcade.render.pictures import Art

STEP = 16  # pixels; places are as wide as so many of these
OLDEST = 64  # pictures, of which one makes way
MOST_TEXTURES = 6000  # Arcade's limit is 8192
_NO_HIT_BOX = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))
_NAMES = count()


class Place(NamedTuple):
    """Of a picture and its border of one pixel."""

    x: int
    y: int
    width: int
    height: int


class Atlas:
    """Once it is full, a new picture takes the place of an old one. Emptying it would stall a frame."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.sheet = PlainAtlas(arcade.get_window().ctx, size)
        self.empty()

    @property
    def filled(self) -> float:
        return fmean(self._tops) / self.size[1]

    def empty(self) -> None:
        self.textures: dict[Art, arcade.Texture] = {}
        self.places: dict[Art, Place] = {}  # the longest unneeded first
        self._tops = [0] * (self.size[0] // STEP)

    def load(self, needed: Sequence[Art]) -> bool:
        """Make room for all of these, in this order. False if that cannot be done."""
        for art in needed:
            if art in self.places:
                self.places[art] = self.places.pop(art)
        kept = set(needed)
        return all(self.add(art, kept) for art in needed)

    def add(self, art: Art, needed: Container[Art] | None = None) -> bool:
        """False if there is no room. Given all that is `needed`, any other picture may make way."""
        if art in self.textures:
            return True
        image = art[0](*art[1])
        size = ceil((image.width + 2) / STEP) * STEP, image.height + 2
        if not (place := self._free_place(*size) or (needed and self._old_place(*size, needed))):
            return False
        # Naming it spares Arcade a hash of the pixels, and the hit box a scan of them.
        texture = arcade.Texture(image, hash=str(next(_NAMES)), hit_box_points=_NO_HIT_BOX)
        self.sheet.put(texture, place.x, place.y)
        self.textures[art], self.places[art] = texture, place
        return True

    def _free_place(self, width: int, height: int) -> Place | None:
        """As low as it can be. pyglet's shelves would waste half of an atlas of mixed sizes."""
        tops, span = self._tops, width // STEP
        edges = (at for at in range(len(tops) - span + 1) if not at or tops[at] != tops[at - 1])
        y, at = min(((max(tops[at : at + span]), at) for at in edges), default=(self.size[1], 0))
        if y + height > self.size[1] or len(self.textures) >= MOST_TEXTURES:
            return None
        tops[at : at + span] = [y + height] * span
        return Place(at * STEP, y, width, height)

    def _old_place(self, width: int, height: int, needed: Container[Art]) -> Place | None:
        """The smallest of the longest unneeded, so that large places stay for large pictures."""
        fitting = (art for art, old in self.places.items() if old.width >= width and old.height >= height)
        oldest = {art: self.places[art] for art in islice(fitting, OLDEST) if art not in needed}
        if art := min(oldest, key=lambda art: oldest[art].width * oldest[art].height, default=None):
            del self.textures[art]
            return self.places.pop(art)
        return None
