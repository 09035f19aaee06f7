"""With no sound device, ALSA writes a page of complaints to stderr while pyglet looks for one."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_STDERR = 2


@contextmanager
def hushed() -> Iterator[None]:
    """Discard what C libraries write to stderr.

    pyglet looks for a device when `pyglet.media` is first imported, which Arcade does, so:

        with hushed():
            import arcade
    """
    with ExitStack() as restore:
        with suppress(OSError):  # A windowed program may have no stderr to begin with.
            saved = os.dup(_STDERR)
            restore.callback(os.close, saved)
            restore.callback(os.dup2, saved, _STDERR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STDERR)
        yield
