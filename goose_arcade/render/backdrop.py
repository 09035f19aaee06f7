"""The painting behind a screen that has no camera. Only what the window shows of it is kept."""

from arcade.gl import Framebuffer
from PIL import Image

from goose_arcade.render import frames, tiles
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.framing import Framing
from goose_arcade.render.landscape import Patch
from goose_arcade.render.lens import WIDE
from goose_arcade.render.stamps import Area, Fit
from goose_arcade.render.tile_shader import TileShader


class Backdrop:
    def __init__(self, shader: TileShader, painting: str, density: float, fit: Fit) -> None:
        self._shader, self._density = shader, density
        self._view = Framing.of(fit, WIDE)
        self._picture = frames.blank(shader.ctx, fit.width, fit.height)
        self._empty = {cell: tiles.tile_at(painting, cell) for cell in tiles.cells_in(self._view.sees)}
        self._tile: Framebuffer | None = None  # each in turn, on its way into the picture

    def lacks(self) -> list[Patch]:
        wanted = dict.fromkeys((tile.painting, tile.cell) for tile in self._empty.values())
        return [
            Patch(self._lay, name, cell, [], tiles.density_of(name, self._density)) for name, cell in wanted
        ]

    def draw(self, frame: Framebuffer, areas: list[Area]) -> None:
        for area in areas:
            frames.copy(self._picture, frame, area)

    def _lay(self, patch: Patch, image: Image.Image, atlas: Atlas) -> None:
        self._tile = frames.holding(self._shader.ctx, image, self._tile)
        self._view.camera(self._picture).use()
        for cell, tile in list(self._empty.items()):
            if (tile.painting, tile.cell) == (patch.painting, patch.cell):
                self._shader.draw(self._tile, self._empty.pop(cell), cell)
