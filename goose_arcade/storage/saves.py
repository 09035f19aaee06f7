"""The folder of saved games."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from goose_arcade.engine.race import Race
from goose_arcade.storage.disk import BACKUP, Disk, version_of
from goose_arcade.storage.save_format import FORMAT, from_data, to_data

COARSEST_TICK_NS = 2 * 10**9  # FAT keeps a file's time no finer


class Save(NamedTuple):
    """A stored race. `name` is its file's, without the ending."""

    name: str
    race: Race
    when: datetime


def new_name() -> str:
    """A name for the save of a new game."""
    return f"{datetime.now():%Y-%m-%d-%H%M}-{token_hex(3)}"


class Saves:
    """The folder of saves, with one file a game. A change counts at once, even if its write has to wait."""

    def __init__(self, disk: Disk, folder: Path, opened: Callable[[Race], Race] = lambda race: race) -> None:
        """Each race that is read goes through `opened`."""
        self._disk, self._folder, self._opened = disk, folder, opened
        self._unwritten: dict[str, Save | None] = {}  # None is a save that waits to be deleted
        self._playing: str | None = None
        self._others_ns = 0  # when the newest save but that one was written

    def names(self) -> list[str]:
        """Every save, the last played first. Opens no file, so some may turn out to be unusable."""
        times = self._times()
        stored = sorted(times.keys() - self._unwritten.keys(), key=lambda name: (times[name], name))
        return [*stored, *(name for name, save in self._unwritten.items() if save)][::-1]

    def load(self, name: str) -> Save | None:
        """Read and replay one save. None if it has gone or cannot be used."""
        if name in self._unwritten:
            save = self._unwritten[name]
        else:
            try:
                found = self._disk.load(self._path(name), FORMAT, from_data)
            except OSError as error:
                self._disk.tell_of_unreadable(self._path(name), error)
                return None
            save = found and Save(name, *found)
        return save and save._replace(race=self._opened(save.race))

    def newest_first(self) -> Iterator[Save]:
        """The usable saves, each read only when it is asked for."""
        return filter(None, map(self.load, self.names()))

    def store(self, name: str, race: Race) -> None:
        """Save the race, as the one that was played last."""
        save = Save(name, race, datetime.now(UTC).astimezone())

        def write() -> None:
            if self._disk.write(self._path(name), to_data(race, save.when.astimezone(UTC))):
                self._date_as_newest(name)

        self._change(name, save, write)

    def rewrite(self, save: Save) -> None:
        """Replace a save and its backup, and keep its place in the order."""
        path = self._path(save.name)
        version = version_of(path)

        def write() -> None:
            data = to_data(save.race, save.when.astimezone(UTC))
            if self._disk.write(path, data, forgetting=True) and version:
                with suppress(OSError):
                    os.utime(path, ns=(version.modified_ns,) * 2)

        self._change(save.name, save, write)

    def is_stored(self, name: str) -> bool:
        """Whether the last change to this save is on the disk."""
        return not self._disk.read_only and self._disk.writes.is_done(self._path(name))

    def discard(self, name: str) -> None:
        self._change(name, None, lambda: self._disk.delete(self._path(name)))

    def _change(self, name: str, outcome: Save | None, work: Callable[[], None]) -> None:
        def settle() -> None:
            work()
            del self._unwritten[name]

        if not self._disk.read_only:
            self._unwritten.pop(name, None)  # so that it goes to the end
            self._unwritten[name] = outcome
            self._disk.change(self._path(name), settle)

    def _date_as_newest(self, name: str) -> None:
        """The files' times give the order, so this one must be the latest even if the clock was set back."""
        if name != self._playing:
            others = (time for other, time in self._times().items() if other != name)
            self._playing, self._others_ns = name, max(others, default=0)
        with suppress(OSError):
            if self._path(name).stat().st_mtime_ns <= self._others_ns:
                os.utime(self._path(name), ns=(self._others_ns + COARSEST_TICK_NS,) * 2)

    def _times(self) -> dict[str, int]:
        times: dict[str, int] = {}
        with suppress(OSError):
            files = {path.name for path in self._folder.iterdir()}
            for file in {file.removesuffix(BACKUP) for file in files}:
                if file.endswith(".json") and not file.startswith("."):
                    version = version_of(self._folder / (file if file in files else file + BACKUP))
                    times[file.removesuffix(".json")] = version.modified_ns if version else 0
        return times

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"
