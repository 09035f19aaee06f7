"""The kept frame, which is stored as a window stores its own: blue first, and the top row first.

A software renderer then copies one as plain memory, ten times as fast as it converts one.
"""

from arcade.gl import Context, Framebuffer
from PIL import Image

from goose_arcade.quirks.framebuffers import blit, blue_first_framebuffer


def blank(ctx: Context, width: int, height: int) -> Framebuffer:
    return blue_first_framebuffer(ctx, (width, height))


def show(frame: Framebuffer, size: tuple[int, int]) -> None:
    """Fill a window of this size, stretching a frame that was made for another."""
    screen, (width, height) = frame.ctx.screen, size
    screen.viewport = 0, 0, width, height
    # OpenGL counts a window's rows from the bottom.
    blit(frame, screen, (0, 0, *frame.size), (0, height, width, 0), smooth=size != frame.size)


def photograph(frame: Framebuffer) -> Image.Image:
    return Image.frombytes("RGB", frame.size, frame.read(components=3))
