"""Mesa's software renderer draws a plain rectangle in a third of the time, but `SpriteList.draw` has none.

A plain one has a texture that is blue first, and a shader that discards no pixel and takes one colour for
the whole call. With a colour for each sprite, Mesa 22.3 draws nothing at all.
"""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import NamedTuple

from arcade import ArcadeContext, Sprite, SpriteList, Texture
from arcade.gl import Framebuffer, Program
from arcade.texture_atlas import DefaultTextureAtlas
from PIL import Image
from pyglet import gl

from goose_arcade.quirks.framebuffers import blue_first_framebuffer
from goose_arcade.resources import RESOURCES

_ARCADES_SHADERS = ":system:shaders/sprites/sprite_list_geometry"
_PICTURES, _PLACES = 0, 1  # texture units
_NO_PIXELS = Image.new("RGBA", (1, 1))


class Run(NamedTuple):
    """Sprites of one colour, from one page of their atlas, that follow one another in a list."""

    colour: tuple[int, ...]
    page: int
    first: int
    last: int


class PlainAtlas(DefaultTextureAtlas):
    """It has pages, since in software one large texture takes up to half a second to get its memory."""

    def __init__(self, ctx: ArcadeContext, page_size: tuple[int, int]) -> None:
        super().__init__((1, 1), border=1, auto_resize=False, ctx=ctx)
        self._size = page_size
        self._pages: dict[int, Framebuffer] = {}

    def page(self, number: int) -> Framebuffer:
        if number not in self._pages:
            self._pages[number] = blue_first_framebuffer(self._ctx, self._size)
        return self._pages[number]

    def put(self, texture: Texture, page: int, x: int, y: int) -> None:
        """Arcade's own `add` cannot be told where, and so can reuse a place only by writing all anew."""
        self._texture = self.page(page).color_attachments[0]
        self._allocator = SimpleNamespace(alloc=lambda *_size: (x, y))  # type: ignore[assignment]
        self.add(texture)
        texture.image_data.image = _NO_PIXELS  # The atlas has them now.

    def write_image(self, image: Image.Image, x: int, y: int) -> None:
        """Arcade leaves the border's corners clear, which shows as four specks in a stretched picture."""
        padded = image.crop((-1, -1, image.width + 1, image.height + 1))
        width, height = padded.size
        for inner, border in ((1, 0), (width - 2, width - 1)):
            padded.paste(padded.crop((inner, 0, inner + 1, height)), (border, 0))
        for inner, border in ((1, 0), (height - 2, height - 1)):
            padded.paste(padded.crop((0, inner, width, inner + 1)), (0, border))
        # With its colours multiplied by its alpha, a scaled picture has no dark fringe.
        self.texture.write(padded.tobytes("raw", "BGRa"), viewport=(x, y, *padded.size))


class PlainSprites:
    """Draws textures whose colours are multiplied by their alpha."""

    def __init__(self, ctx: ArcadeContext) -> None:
        # Mesa sees a rectangle in a strip of triangles only in this order. Nothing else depends on it.
        gl.glProvokingVertex(gl.GL_FIRST_VERTEX_CONVENTION)
        self._white, self._tinted = _program(ctx, tinted=False), _program(ctx, tinted=True)

    def draw(self, sprites: SpriteList[Sprite], runs: Iterable[Run], *, opaque: bool) -> None:
        ctx, atlas, geometry = sprites.ctx, sprites.atlas, sprites.data.geometry
        assert isinstance(atlas, PlainAtlas)
        sprites.write_sprite_buffers_to_gpu()
        atlas.use_uv_texture(_PLACES)
        (ctx.disable if opaque else ctx.enable)(ctx.BLEND)
        # The frame's own alpha stays at one, or a desktop could shine through the window.
        ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA, ctx.ZERO, ctx.ONE
        for colour, page, first, last in runs:
            atlas.page(page).color_attachments[0].use(_PICTURES)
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
