"""A landscape, painted once at the window's size. It is far too large for the atlas."""

from array import array

from arcade import ArcadeContext
from arcade.gl import BufferDescription, Framebuffer

from goose_arcade.render import frames, pictures
from goose_arcade.render.stamps import Fit
from goose_arcade.render.theme import STAGE

SHARP_FROM = 1.15  # the scale beyond which the 1080p painting looks soft


def painted(ctx: ArcadeContext, name: str, fit: Fit) -> Framebuffer:
    """The painting has margins all round the stage. A window of a stranger shape still sees them mirrored."""
    painting = pictures.load(f"backdrops/{name}", sharp=fit.scale > SHARP_FROM)
    if fit.scale <= 0.5:
        painting = painting.reduce(int(1 / fit.scale))
    texture = ctx.texture(
        painting.size,
        components=len(painting.mode),
        data=painting.tobytes(),
        wrap_x=ctx.MIRRORED_REPEAT,
        wrap_y=ctx.MIRRORED_REPEAT,
    )

    width, height = pictures.size_of(f"backdrops/{name}")
    corners = array("f")
    for across, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
        x, y = fit.point(across * fit.width, down * fit.height)
        corners.extend((2 * across - 1, 2 * down - 1))
        corners.extend((0.5 + (x - STAGE.centre.x) / width, 0.5 + (y - STAGE.centre.y) / height))
    layout = BufferDescription(ctx.buffer(data=corners), "2f 2f", ["in_vert", "in_uv"])

    target = frames.blank(ctx, fit.width, fit.height)
    with target.activate():
        texture.use(0)
        ctx.geometry([layout], mode=ctx.TRIANGLE_STRIP).render(ctx.utility_textured_quad_program)
    return target
