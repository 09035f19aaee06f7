"""Importing Arcade loads readers for Tiled maps, and searches the system for picture and sound decoders.

The game reads its own files, and that work would be a tenth of its launch.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

# pyglet does without these where they cannot be imported.
DECODERS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)
MAP_READERS = "pytiled_parser", "pytiled_parser.tiled_object"


class _OnlyTypes(ModuleType):
    """Until it reads a map, Arcade uses the reader's names only in annotations."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return self if f"{self.__name__}.{name}" in MAP_READERS else object


@contextmanager
def without_unused_readers() -> Iterator[None]:
    """Import Arcade within this. Its `tilemap` module then does not work."""
    stand_ins = dict.fromkeys(DECODERS) | {name: _OnlyTypes(name) for name in MAP_READERS}
    added = stand_ins.keys() - sys.modules.keys()
    sys.modules.update({name: stand_ins[name] for name in added})  # type: ignore[misc]
    try:
        yield
    finally:
        for name in added:
            del sys.modules[name]
