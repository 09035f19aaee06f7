"""Finding the pads that pyglet's `ControllerManager` leaves out or finds too slowly.

Asking the system for its devices can take seconds, so that is done on another thread.
"""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Generic, Protocol, TypeVar

from pyglet.input import Controller

Found = TypeVar("Found")


class PadFinder(Protocol):
    def look(self, now: float) -> list[Controller]:
        """The pads known so far, each as the same object for as long as it works. Never waits."""

    def close(self) -> None: ...


class Search(Generic[Found]):
    """Runs `find` in the background: once at first, and once more whenever it is `wanted`."""

    def __init__(self, find: Callable[[], Found]) -> None:
        self.wanted = True
        self._find = find
        self._thread: Thread | None = None
        self._found: Found | None = None

    def poll(self) -> Found | None:
        """What a search has found since the last call. One that raised has found nothing new."""
        if self._thread and self._thread.is_alive():
            return None
        found, self._found = self._found, None
        if self.wanted:
            self.wanted = False
            self._thread = Thread(target=self._run, name="pad search", daemon=True)
            self._thread.start()
        return found

    def _run(self) -> None:
        with suppress(Exception):
            self._found = self._find()
