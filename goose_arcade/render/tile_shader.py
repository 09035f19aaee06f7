"""Draws one tile of a painting at its place, under the camera that is in use."""

from arcade import ArcadeContext
from arcade.gl import Framebuffer, geometry

from goose_arcade.render import tiles
from goose_arcade.render.tiles import HEIGHT, OVERLAP, WIDTH, Cell, Tile
from goose_arcade.resources import RESOURCES


class TileShader:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self._quad = geometry.quad_2d_fs()
        self._program = ctx.load_program(
            vertex_shader=RESOURCES / "shaders" / "tile.vert",
            fragment_shader=RESOURCES / "shaders" / "tile.frag",
        )
        self._program["overlap"] = OVERLAP / (WIDTH + 2 * OVERLAP), OVERLAP / (HEIGHT + 2 * OVERLAP)

    def draw(self, picture: Framebuffer, tile: Tile, at: Cell) -> None:
        box = tiles.box_of(at)
        x, width = (box.right, -WIDTH) if tile.mirrored[0] else (box.x, WIDTH)
        y, height = (box.bottom, -HEIGHT) if tile.mirrored[1] else (box.y, HEIGHT)
        self._program["box"] = x, y, width, height
        picture.color_attachments[0].use(0)
        self._quad.render(self._program)
