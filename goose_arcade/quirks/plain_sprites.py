"""Mesa's software renderer draws a plain rectangle in a third of the time, but `SpriteList.draw` has none.

A plain one has a texture that is blue first, and a shader that discards no pixel and takes one colour for
the whole call. With a colour for each sprite, Mesa 22.3 draws nothing at all.
"""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from arcade import ArcadeContext, Sprite, SpriteList
from arcade.gl import Program
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import AllocatorException

from goose_arcade.quirks.framebuffers import grow_blue_first
from goose_arcade.resources import RESOURCES

_ARCADES_SHADERS = ":system:shaders/sprites/sprite_list_geometry"
_PICTURES, _PLACES = 0, 1  # texture units


class Run(NamedTuple):
    """Sprites of one colour that follow one another in a list."""

    colour: tuple[int, ...]
    first: int
    last: int


class Skyline:
    """Puts each picture as low as it can. pyglet's shelves waste half of an atlas of mixed sizes."""

    STEP = 16

    def __init__(self, width: int, height: int) -> None:
        self._tops, self._height = [0] * (width // self.STEP), height

    def alloc(self, width: int, height: int) -> tuple[int, int]:
        tops, span = self._tops, ceil(width / self.STEP)
        edges = (at for at in range(len(tops) - span + 1) if not at or tops[at] != tops[at - 1])
        y, at = min(((max(tops[at : at + span]), at) for at in edges), default=(self._height, 0))
        if y + height > self._height:
            raise AllocatorException
        tops[at : at + span] = [y + height] * span
        return at * self.STEP, y


class PlainAtlas(DefaultTextureAtlas):
    def __init__(self, ctx: ArcadeContext, size: tuple[int, int]) -> None:
        # Small at first: in software, a large texture takes a fifth of a second to make.
        super().__init__((1, 1), border=1, auto_resize=False, ctx=ctx)
        grow_blue_first(self.texture, size)
        self._size, self._allocator = size, Skyline(*size)  # type: ignore[assignment]

    def empty(self) -> None:
        """Call it once nothing holds a texture any more."""
        self.rebuild()
        self._allocator = Skyline(*self._size)  # type: ignore[assignment]

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Arcade leaves the border's corners clear, which shows as four specks in a stretched picture."""
        padded = image.crop((-1, -1, image.width + 1, image.height + 1))
        width, height = padded.size
        for inner, border in ((1, 0), (width - 2, width - 1)):
            padded.paste(padded.crop((inner, 0, inner + 1, height)), (border, 0))
        for inner, border in ((1, 0), (height - 2, height - 1)):
            padded.paste(padded.crop((0, inner, width, inner + 1)), (0, border))
        self.texture.write(padded.tobytes(), viewport=(x, y, *padded.size))


class PlainSprites:
    """Draws textures whose colours are multiplied by their alpha."""

    def __init__(self, ctx: ArcadeContext) -> None:
        # Mesa sees a rectangle in a strip of triangles only in this order. Nothing else depends on it.
        gl.glProvokingVertex(gl.GL_FIRST_VERTEX_CONVENTION)
        self._white, self._tinted = _program(ctx, tinted=False), _program(ctx, tinted=True)

    def draw(self, sprites: SpriteList[Sprite], runs: Iterable[Run], *, opaque: bool) -> None:
        ctx, atlas, geometry = sprites.ctx, sprites.atlas, sprites.data.geometry
        assert atlas
        sprites.write_sprite_buffers_to_gpu()
        atlas.use_uv_texture(_PLACES)
        atlas.texture.use(_PICTURES)
        (ctx.disable if opaque else ctx.enable)(ctx.BLEND)
        # The frame's own alpha stays at one, or a desktop could shine through the window.
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE
        for colour, first, last in runs:
            # Multiplying by white would add half to the cost, and most of what is drawn has no tint.
            program = self._white if min(colour) == 255 else self._tinted
            if program is self._tinted:
                program["tint"] = [level / 255 * colour[3] / 255 for level in (*colour[:3], 255)]
            geometry.render(program, mode=ctx.POINTS, first=first, vertices=last - first + 1)
        ctx.disable(ctx.BLEND)


def _program(ctx: ArcadeContext, *, tinted: bool) -> Program:
    program = ctx.load_program(
        vertex_shader=f"{_ARCADES_SHADERS}_vs.glsl",
        geometry_shader=f"{_ARCADES_SHADERS}_no_cull_geo.glsl",
        fragment_shader=RESOURCES / "shaders" / "sprite.frag",
        defines={"TINTED": str(int(tinted))},
    )
    program["sprite_texture"], program["uv_texture"] = _PICTURES, _PLACES
    program["uv_offset_bias"] = 0  # A sprite shows its whole texture, and not half a texel less.
    return program
