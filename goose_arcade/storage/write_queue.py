"""Changes to stored files, each tried again until it is on the disk."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from goose_arcade.storage.writing import PAUSE, SHORT_WAIT, Draft, FileHeldError

PATIENCE = 3.0  # seconds for which a held file is tried in each frame, before the player is told
RETRY = 1.0  # seconds between later tries


@dataclass
class _Change:
    work: Callable[[], object]
    tell_at: float
    due: float = 0
    held: bool = False  # at the last try
    broken: bool = False  # by a fault of ours, which another try would only raise again


class WriteQueue:
    """Runs each change at once if it can. Only `finish` ever waits, so no frame does."""

    def __init__(self, on_failure: Callable[[OSError], None]) -> None:
        self._on_failure = on_failure
        self._changes: dict[Path, _Change] = {}
        self._drafts: dict[Path, Draft] = {}
        self._outdated: list[Draft] = []
        self.working = False  # True inside a change

    def submit(self, path: Path, work: Callable[[], object]) -> None:
        """Run `work`, in place of any unfinished change to that file.

        `retry` runs it again for as long as it raises `OSError`. That error goes to `on_failure`, though
        for a held file only once the `PATIENCE` is over.
        """
        earlier, now = self._changes.get(path), time.monotonic()
        # A run of changes must neither put the warning off for ever nor leave its last one no time.
        self._changes[path] = _Change(
            work, max(earlier.tell_at, now + SHORT_WAIT) if earlier else now + PATIENCE
        )
        self._try(path)

    def replace(self, path: Path, text: str) -> None:
        """Write a file, from inside a change. Raises `OSError`."""
        # A scanner holds each new file, so only a draft that is kept from try to try ever gets through.
        if path not in self._drafts or self._drafts[path].text != text:
            self._drop_draft(path)
            self._drafts[path] = Draft(path, text)
        self._drafts[path].put_in_place()
        del self._drafts[path]

    def is_done(self, path: Path) -> bool:
        """Whether the last change to this file is on the disk."""
        return path not in self._changes

    def retry(self) -> None:
        """Try each change that is due. Call this every frame: it is free when nothing waits."""
        for path in list(self._changes):
            if (change := self._changes.get(path)) and change.due <= time.monotonic() and not change.broken:
                self._try(path)
        self._outdated = [draft for draft in self._outdated if not draft.discard()]

    def finish(self) -> None:
        """Before quitting: try all that is unwritten, and wait up to `PATIENCE` seconds for held files."""
        end = time.monotonic() + PATIENCE
        while True:
            for change in self._changes.values():
                change.due = 0
            self.retry()
            is_held = self._outdated or any(
                change.held and not change.broken for change in self._changes.values()
            )
            if not is_held or time.monotonic() >= end:
                break
            time.sleep(PAUSE)

    def _try(self, path: Path) -> None:
        change, was_working, self.working = self._changes[path], self.working, True
        change.broken = True  # unless it ends in a way that is foreseen
        try:
            change.work()
        except OSError as error:
            change.held, change.broken = isinstance(error, FileHeldError), False
            if not change.held or time.monotonic() >= change.tell_at:
                change.due = time.monotonic() + RETRY
                self._on_failure(error)
        else:
            del self._changes[path]
            self._drop_draft(path)
        finally:
            self.working = was_working

    def _drop_draft(self, path: Path) -> None:
        if (draft := self._drafts.pop(path, None)) and not draft.discard():
            self._outdated.append(draft)
