"""The board's painting as a grid of textures, with the scenery drawn into them.

It is far too large for the atlas, and the squares on it then cost a moving camera nothing.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from arcade.gl import Framebuffer
from PIL import Image

from goose_arcade.render import frames, tiles
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.damage import within
from goose_arcade.render.framing import Framing
from goose_arcade.render.stamps import Area, Art, Stamp
from goose_arcade.render.tile_shader import TileShader
from goose_arcade.render.tiles import OVERLAP, Cell

BOARD = "board"


class Patch(NamedTuple):
    """A tile that is lacking, and the scenery that goes on it."""

    lay: Callable[["Patch", Image.Image, Atlas], None]
    painting: str
    cell: Cell
    scenery: list[Stamp]
    density: float

    @property
    def art(self) -> Art:
        return tiles.load, (self.painting, self.cell, self.density)


class Landscape:
    def __init__(self, shader: TileShader, density: float, far_density: float) -> None:
        """A density is in pixels to a stage unit. No close-up comes near the tiles that get the far one."""
        self._density, self._far_density = density, far_density
        self._shader = shader
        self._tiles: dict[tuple[str, Cell], tuple[Framebuffer, list[Stamp]]] = {}
        self._scenery: list[Stamp] = []
        self._washes: list[Stamp] = []  # scenery that covers the whole painting, and so the wood too
        self._scenery_on: dict[Cell, list[Stamp]] = {}

    def lacks(self, cells: Iterable[Cell], scenery: list[Stamp]) -> list[Patch]:
        """What must be laid before these cells can be drawn with this scenery."""
        if scenery != self._scenery:
            self._scenery = scenery
            self._scenery_on = {cell: within([self._pixels(cell)], scenery) for cell in tiles.PAINTED}
            first, last = (self._scenery_on[cell] for cell in (tiles.PAINTED[0], tiles.PAINTED[-1]))
            self._washes = [stamp for stamp in first if stamp in last]
        patches = []
        for key in dict.fromkeys(tiles.tile_at(BOARD, cell)[:2] for cell in cells):
            painting, cell = key
            stamps = self._scenery_on.get(cell, []) if painting == BOARD else self._washes
            if key not in self._tiles or self._tiles[key][1] != stamps:
                patches.append(
                    Patch(self._lay, painting, cell, stamps, self._density_of(painting, cell, stamps))
                )
        return patches

    def draw(self, frame: Framebuffer, framing: Framing, areas: list[Area]) -> None:
        if areas:
            framing.camera(frame).use()
        for area in areas:
            left, top, right, bottom = area
            frame.scissor = left, top, right - left, bottom - top
            for cell in tiles.cells_in(framing._replace(area=area).sees):
                tile = tiles.tile_at(BOARD, cell)
                self._shader.draw(self._tiles[tile.painting, tile.cell][0], tile, cell)
        # Or Mesa would draw the tiles together with what lies on them, the slow way wherever that is tilted.
        frame.ctx.flush()

    def _lay(self, patch: Patch, image: Image.Image, atlas: Atlas) -> None:
        key, whole = (patch.painting, patch.cell), (0, 0, *image.size)
        frame = frames.holding(self._shader.ctx, image, self._tiles[key][0] if key in self._tiles else None)
        left, top, _, _ = self._pixels(patch.cell)
        atlas.draw("scenery", patch.scenery, frame, Framing(whole, 1, -left, -top), [whole])
        frame.ctx.finish()  # so that a frame can tell whether it has time for another
        self._tiles[key] = frame, patch.scenery

    def _density_of(self, painting: str, cell: Cell, scenery: list[Stamp]) -> float:
        far = painting != BOARD or (cell[0] == tiles.FAR_COLUMN and scenery == self._washes)
        return tiles.density_of(painting, self._far_density if far else self._density)

    def _pixels(self, cell: Cell) -> Area:
        box = tiles.box_of(cell).inset(-OVERLAP)
        left, top, right, bottom = (round(edge * self._density) for edge in (*box.at(0, 0), *box.at(1, 1)))
        return left, top, right, bottom
