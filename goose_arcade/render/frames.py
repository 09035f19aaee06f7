"""Window-sized pictures, stored as a window stores its own: blue first, and the top row first.

A software renderer then copies one as plain memory, ten times as fast as it converts one.
"""

from arcade import ArcadeContext
from arcade.gl import Framebuffer
from PIL import Image
from pyglet import gl

from goose_arcade.render.stamps import Area


def blank(ctx: ArcadeContext, width: int, height: int) -> Framebuffer:
    texture = ctx.texture((width, height), components=4)
    texture.use(0)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return ctx.framebuffer(color_attachments=[texture])


def copy(source: Framebuffer, target: Framebuffer, area: Area) -> None:
    _blit(source, target, area, area, gl.GL_NEAREST)


def show(frame: Framebuffer, size: tuple[int, int]) -> None:
    """Fill a window of this size, stretching a frame that was made for another."""
    screen, (width, height) = frame.ctx.screen, size
    screen.viewport = 0, 0, width, height
    smoothing = gl.GL_NEAREST if size == frame.size else gl.GL_LINEAR
    # OpenGL counts a window's rows from the bottom.
    _blit(frame, screen, (0, 0, *frame.size), (0, height, width, 0), smoothing)


def photograph(frame: Framebuffer) -> Image.Image:
    return Image.frombytes("RGB", frame.size, frame.read(components=3))


def _blit(source: Framebuffer, target: Framebuffer, area: Area, to: Area, smoothing: int) -> None:
    # Arcade's `copy_framebuffer` can neither take a part nor turn it over.
    target.use(force=True)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    gl.glBlitFramebuffer(*area, *to, gl.GL_COLOR_BUFFER_BIT, smoothing)
    target.use(force=True)
