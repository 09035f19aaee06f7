"""A file that is read once, and written after each change."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from goose_arcade.storage.disk import Disk


class KeptFile(ABC):
    """If the file cannot be read at launch, the game goes on without it, and reads it as soon as it can.

    It is never written before it has been read.
    """

    def __init__(self, disk: Disk, path: Path) -> None:
        self._disk, self._path = disk, path
        self._is_read = self._is_changed = False
        self._waiting: list[Callable[[], object]] = []
        try:
            self._catch_up()
        except OSError as error:
            disk.tell_of_unreadable(path, error)
            disk.change(path, self._catch_up)

    @property
    def is_stored(self) -> bool:
        """Whether every change is on the disk."""
        return not self._is_changed

    def once_stored(self, then: Callable[[], object]) -> None:
        """Call this as soon as every change is on the disk, which may be now, or never."""
        if self.is_stored:
            then()
        else:
            self._waiting.append(then)

    @abstractmethod
    def _read(self) -> None:
        """Load the file, and keep what this run has changed so far on top of it."""

    @abstractmethod
    def _write(self) -> bool:
        """As `Disk.write`."""

    def _store(self) -> None:
        self._is_changed = True
        self._disk.change(self._path, self._catch_up)

    def _catch_up(self) -> None:
        if not self._is_read:
            self._read()
            self._is_read = True
        if self._is_changed and self._write():
            self._is_changed = False
            while self._waiting:
                self._waiting.pop(0)()
