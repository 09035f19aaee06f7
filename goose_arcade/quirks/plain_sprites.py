"""Mesa's software renderer draws a plain rectangle in a third of the time, but `SpriteList.draw` has none.

A plain one has a texture that is blue first, and a shader that discards no pixel and takes one colour for
the whole call. With a colour for each sprite, Mesa 22.3 draws nothing at all.
"""

from collections.abc import Iterable
from typing import NamedTuple

from arcade import ArcadeContext, Sprite, SpriteList
from arcade.gl import Program
from pyglet import gl

from goose_arcade.resources import RESOURCES

_ARCADES_SHADERS = ":system:shaders/sprites/sprite_list_geometry"
_PICTURES, _PLACES = 0, 1  # texture units


class Run(NamedTuple):
    """Sprites of one colour that follow one another in a list."""

    colour: tuple[int, ...]
    first: int
    last: int


class PlainSprites:
    def __init__(self, ctx: ArcadeContext) -> None:
        # Mesa sees a rectangle in a strip of triangles only in this order. Nothing else depends on it.
        gl.glProvokingVertex(gl.GL_FIRST_VERTEX_CONVENTION)
        self._white, self._tinted = _program(ctx, tinted=False), _program(ctx, tinted=True)

    def draw(self, sprites: SpriteList[Sprite], runs: Iterable[Run]) -> None:
        ctx, atlas, geometry = sprites.ctx, sprites.atlas, sprites.data.geometry
        assert atlas
        sprites.write_sprite_buffers_to_gpu()
        atlas.use_uv_texture(_PLACES)
        atlas.texture.use(_PICTURES)
        ctx.enable(ctx.BLEND)
        # The frame's own alpha stays at one, or a desktop could shine through the window.
        ctx.blend_func = ctx.SRC_ALPHA, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE
        for colour, first, last in runs:
            # Multiplying by white would add half to the cost, and most of what is drawn has no tint.
            program = self._white if min(colour) == 255 else self._tinted
            if program is self._tinted:
                program["tint"] = [level / 255 for level in colour]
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
