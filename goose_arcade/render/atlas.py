"""Pictures on the graphics card, each loaded when it is first needed."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import ceil
from typing import NamedTuple

import arcade

from goose_arcade.quirks.plain_sprites import PlainAtlas
from goose_arcade.render.pictures import Art, picture
from goose_arcade.render.stamps import Stamp

STEP = 16  # pixels; places are as wide as so many of these
OLDEST = 64  # pictures, of which one makes way
MOST_TEXTURES = 6000  # Arcade's limit is 8192
_NO_HIT_BOX = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))
_NAMES = count()


class Place(NamedTuple):
    """Of a picture and its border of one pixel."""

    page: int
    x: int
    y: int
    width: int
    height: int


class Atlas:
    """Once its pages are full, a new picture takes the place of an old one, or else gets a further page."""

    def __init__(self, page_size: tuple[int, int], pages: int) -> None:
        self.sheet = PlainAtlas(arcade.get_window().ctx, page_size)
        self._pages, self._is_reserved = pages, False
        self.empty()

    def empty(self) -> None:
        self.textures: dict[Art, arcade.Texture] = {}
        self.places: dict[Art, Place] = {}  # the longest unneeded first
        self._needed: set[Art] = set()
        self._tops = [self._blank_page() for _ in range(self._pages)]

    def reserving(self) -> Iterator[None]:
        """Each step gives a page its memory, which in play would hold up a frame."""
        for page in range(self._pages):
            self.sheet.page(page)
            yield
        self._is_reserved = True

    def need(self, stamps: Sequence[Stamp]) -> None:
        """Load their pictures, and keep them until others are needed. Tall ones first pack best."""
        self._needed = {stamp.art for stamp in stamps}
        if self._needed.difference(self.textures):
            heights = {stamp.art: -abs(stamp.height) for stamp in stamps}
            for art in sorted(heights, key=heights.__getitem__):
                self.add(art)

    def add(self, art: Art) -> None:
        if art in self.places:
            self.places[art] = self.places.pop(art)
            return
        image = art[0](*art[1])
        image.thumbnail((self.sheet.width // STEP * STEP - 2, self.sheet.height - 2))  # to fit a page
        place = self._place(art, ceil((image.width + 2) / STEP) * STEP, image.height + 2)
        # Naming it spares Arcade a hash of the pixels, and the hit box a scan of them.
        texture = arcade.Texture(image, hash=str(next(_NAMES)), hit_box_points=_NO_HIT_BOX)
        self.sheet.put(texture, place.page, place.x, place.y)
        self.textures[art], self.places[art] = texture, place

    def _place(self, art: Art, width: int, height: int) -> Place:
        """Words and panels keep to the first page. So they share draw calls, and push out no painting."""
        every = range(len(self._tops))
        own = (every[1:] if art[0] is picture else every[:1]) if self._is_reserved else every
        for pages in own, every:
            if place := self._free_place(pages, width, height) or self._old_place(pages, width, height):
                return place
        self._tops.append(self._blank_page())
        return self._taken(Place(len(every), 0, 0, width, height))

    def _blank_page(self) -> list[int]:
        return [0] * (self.sheet.width // STEP)

    def _free_place(self, pages: range, width: int, height: int) -> Place | None:
        """As low as it can be, on the first page with room. Shelves would waste half, for sizes are mixed."""
        span, highest = width // STEP, self.sheet.height - height
        for page in pages if len(self.textures) < MOST_TEXTURES else ():
            tops = self._tops[page]
            edges = (at for at in range(len(tops) - span + 1) if not at or tops[at] != tops[at - 1])
            y, at = min((max(tops[at : at + span]), at) for at in edges)
            if y <= highest:
                return self._taken(Place(page, at * STEP, y, width, height))
        return None

    def _old_place(self, pages: range, width: int, height: int) -> Place | None:
        """The smallest of the longest unneeded, so that large places stay for large pictures."""
        fitting = (
            (old.width * old.height, art)
            for art, old in self.places.items()
            if old.width >= width and old.height >= height and old.page in pages and art not in self._needed
        )
        if found := min(islice(fitting, OLDEST), key=lambda found: found[0], default=None):
            del self.textures[found[1]]
            return self.places.pop(found[1])
        return None

    def _taken(self, place: Place) -> Place:
        at, span = place.x // STEP, place.width // STEP
        self._tops[place.page][at : at + span] = [place.y + place.height] * span
        return place
