"""pyglet looks for FFmpeg as Arcade is imported, on Linux by running a compiler. The game never uses it."""

import sys


def skip_the_search_for_ffmpeg() -> None:
    """Call before Arcade is imported. pyglet takes the failed import to mean that there is none."""
    sys.modules["pyglet.media.codecs.ffmpeg_lib"] = None  # type: ignore[assignment]
