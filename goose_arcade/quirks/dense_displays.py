"""Importing Arcade makes pyglet stretch the window, which blurs it on a dense display.

Only on macOS is that choice sharp, and macOS also measures its monitors that way.
"""

import sys

import pyglet


def use_real_pixels() -> None:
    """Call after Arcade is imported, and before monitors are measured."""
    pyglet.options.dpi_scaling = "stretch" if sys.platform == "darwin" else "real"
