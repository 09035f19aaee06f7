"""The one window: its frames, its size and monitor, and which view is up."""

import gc
import sys

import pyglet

from goose_arcade.quirks.alsa_noise import hushed
from goose_arcade.quirks.no_ffmpeg import skip_the_search_for_ffmpeg
from goose_arcade.quirks.x11_locale import use_a_locale_that_xlib_knows

# These come before any other part of pyglet is loaded. Checking each OpenGL call doubles its cost.
pyglet.options.debug_gl = False
use_a_locale_that_xlib_knows()
skip_the_search_for_ffmpeg()
with hushed():
    import arcade  # noqa: F401

# Each OpenGL call lets go of Python's lock, and a busy thread would then keep it for five times as long.
sys.setswitchinterval(0.001)
# A full collection takes several frames, so the window makes its own, while nothing moves.
gc.set_threshold(*gc.get_threshold()[:2], 2**30)
