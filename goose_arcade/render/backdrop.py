"""A painting behind everything else, which may have a board's squares painted into it.

Without a graphics card, those squares are half the cost of each frame in which the camera moves.
"""

from collections.abc import Iterator
from math import ceil
from weakref import WeakSet

import arcade
from arcade.gl import Framebuffer

from goose_arcade.quirks.plain_sprites import PlainSprites
from goose_arcade.render import tiles
from goose_arcade.render.atlas import STEP, Atlas
from goose_arcade.render.framing import Framing
from goose_arcade.render.sprites import Sprites
from goose_arcade.render.stamps import Area, Stamp


class Backdrop:
    def __init__(self, shaders: PlainSprites, density: float, squares: Sprites | None) -> None:
        """To paint squares it borrows these sprites, so their owner must `show` its own stamps afterwards."""
        self._density, self._squares, self._painting = density, squares, ""
        width, height = tiles.WHOLE_WIDTH * density + 2, ceil(tiles.WHOLE_HEIGHT * density) + 2
        column = ceil(width / STEP) * STEP, height * tiles.ROWS
        # One more for what lies beyond the painting.
        self._tiles = Sprites(shaders, Atlas(column, tiles.COLUMNS + 1), opaque=True)
        self._still: tuple[Stamp, ...] = ()
        self._painted = WeakSet[arcade.Texture]()

    def change_to(self, painting: str, still: tuple[Stamp, ...]) -> None:
        if painting != self._painting or (self._painted and still != self._still):
            self._tiles.empty()
        self._painting, self._still = painting, still

    def loading(self) -> Iterator[None]:
        """Each step is a tile."""
        for tile in tiles.covering(self._painting, tiles.PAINTING, self._density):
            self._tiles.atlas.add(tile.art)
            self._paint_squares_on(tile)
            yield

    def draw(self, frame: Framebuffer, framing: Framing, areas: list[Area]) -> None:
        self._tiles.show(seen := tiles.covering(self._painting, framing.sees, self._density))
        for tile in seen:
            self._paint_squares_on(tile)
        self._tiles.draw(frame, framing, areas)

    def _paint_squares_on(self, tile: Stamp) -> None:
        atlas = self._tiles.atlas
        if self._squares and self._still and (texture := atlas.textures[tile.art]) not in self._painted:
            self._painted.add(texture)
            (page, x, y, *_), zoom = atlas.places[tile.art], texture.width / tile.width
            area = x, y, x + texture.width + 2, y + texture.height + 2
            left, top = (area[0] + area[2]) / 2 - tile.x * zoom, (area[1] + area[3]) / 2 - tile.y * zoom
            self._squares.show(self._still)
            self._squares.draw(atlas.sheet.page(page), Framing(area, zoom, round(left), round(top)), [area])
