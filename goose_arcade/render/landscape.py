"""A backdrop as a grid of textures, with the scenery drawn into them.

It is far too large for the atlas. Without a graphics card its plain shader also covers the window in a
third of the time that a sprite takes, and the squares on it then cost nothing.
"""

from collections.abc import Iterable
from typing import NamedTuple

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Program, geometry
from PIL import Image

from goose_arcade.render import frames, tiles
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.damage import within
from goose_arcade.render.framing import Framing
from goose_arcade.render.stamps import Area, Art, Stamp
from goose_arcade.render.tiles import HEIGHT, OVERLAP, WIDTH, Cell

_VERTEX_SHADER = """
#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform vec4 box;  // corner and size
uniform vec2 overlap;  // as a share of the texture
in vec2 in_uv;
out vec2 uv;
void main() {
    vec2 point = box.xy + in_uv * box.zw;
    gl_Position = window.projection * window.view * vec4(point.x, -point.y, 0, 1);
    uv = mix(overlap, 1 - overlap, in_uv);
}
"""
_FRAGMENT_SHADER = """
#version 330
uniform sampler2D tile;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(tile, uv); }
"""


def tile_program(ctx: ArcadeContext) -> Program:
    program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
    program["overlap"] = OVERLAP / (WIDTH + 2 * OVERLAP), OVERLAP / (HEIGHT + 2 * OVERLAP)
    return program


class Patch(NamedTuple):
    """A tile that a landscape lacks, and the scenery that goes on it."""

    landscape: "Landscape"
    painting: str
    cell: Cell
    scenery: list[Stamp]
    density: float

    @property
    def art(self) -> Art:
        return tiles.load, (self.painting, self.cell, self.density)


class Landscape:
    def __init__(self, program: Program, painting: str, density: float, far_density: float) -> None:
        """A density is in pixels to a stage unit. No close-up comes near the tiles that get the far one."""
        self._density, self._far_density = density, far_density
        self._program, self._painting = program, painting
        self._quad = geometry.quad_2d_fs()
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
        for key in dict.fromkeys(tiles.tile_at(self._painting, cell)[:2] for cell in cells):
            painting, cell = key
            stamps = self._scenery_on.get(cell, []) if painting == self._painting else self._washes
            if key not in self._tiles or self._tiles[key][1] != stamps:
                patches.append(Patch(self, painting, cell, stamps, self._density_of(painting, cell, stamps)))
        return patches

    def lay(self, patch: Patch, image: Image.Image, atlas: Atlas) -> None:
        key, whole = (patch.painting, patch.cell), (0, 0, *image.size)
        frame = self._tiles[key][0] if key in self._tiles else None
        if not frame or frame.size != image.size:
            frame = frames.blank(self._program.ctx, *image.size)
        frames.fill(frame, image)
        left, top, _, _ = self._pixels(patch.cell)
        atlas.draw("scenery", patch.scenery, frame, Framing(whole, 1, -left, -top), [whole])
        self._tiles[key] = frame, patch.scenery

    def draw(self, frame: Framebuffer, framing: Framing, areas: list[Area]) -> None:
        if areas:
            framing.camera(frame).use()
        for area in areas:
            left, top, right, bottom = area
            frame.scissor = left, top, right - left, bottom - top
            for cell in tiles.cells_in(framing._replace(area=area).sees):
                tile, box = tiles.tile_at(self._painting, cell), tiles.box_of(cell)
                x, width = (box.right, -WIDTH) if tile.mirrored[0] else (box.x, WIDTH)
                y, height = (box.bottom, -HEIGHT) if tile.mirrored[1] else (box.y, HEIGHT)
                self._program["box"] = x, y, width, height
                self._tiles[tile.painting, tile.cell][0].color_attachments[0].use(0)
                self._quad.render(self._program)
        # Or Mesa would draw the tiles together with what lies on them, the slow way wherever that is tilted.
        frame.ctx.flush()

    def _density_of(self, painting: str, cell: Cell, scenery: list[Stamp]) -> float:
        if painting == "wood":  # It has no sharp size.
            return min(1, self._far_density)
        return self._far_density if cell[0] == tiles.FAR_COLUMN and scenery == self._washes else self._density

    def _pixels(self, cell: Cell) -> Area:
        box = tiles.box_of(cell).inset(-OVERLAP)
        left, top, right, bottom = (round(edge * self._density) for edge in (*box.at(0, 0), *box.at(1, 1)))
        return left, top, right, bottom
