"""What Arcade's framebuffers cannot do, in plain OpenGL."""

from arcade.gl import Context, Framebuffer
from pyglet import gl

Corners = tuple[int, int, int, int]


def blue_first_framebuffer(ctx: Context, size: tuple[int, int]) -> Framebuffer:
    """Arcade's textures are all red first, and Mesa picks a texture's layout from its first data."""
    texture = ctx.texture((1, 1), components=4, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
    texture.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    texture._width, texture._height, texture._format = *size, gl.GL_BGRA
    return ctx.framebuffer(color_attachments=[texture])


def blit(source: Framebuffer, target: Framebuffer, part: Corners, to: Corners, *, smooth: bool) -> None:
    """Arcade's `copy_framebuffer` can neither take a part nor turn it over."""
    target.use(force=True)
    gl.glDisable(gl.GL_SCISSOR_TEST)  # Arcade leaves it on, at the last viewport.
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*part, *to, gl.GL_COLOR_BUFFER_BIT, gl.GL_LINEAR if smooth else gl.GL_NEAREST)
    gl.glEnable(gl.GL_SCISSOR_TEST)
    target.use(force=True)
