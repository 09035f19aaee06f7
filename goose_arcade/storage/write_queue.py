"""Changes to stored files: one copy of the game at a time, and tried again if a file is held."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from goose_arcade.storage.writing import PAUSE, SHORT_WAIT, Draft, FileHeldError

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_NAME = ".lock"
PATIENCE = 3.0  # seconds for which a held file or a taken lock is tried again


@dataclass
class _Change:
    work: Callable[[], object]
    give_up_at: float
    failed: bool = False


class WriteQueue:
    """Runs each change at once if it can. Only `finish` ever waits, so no frame does."""

    def __init__(self, on_failure: Callable[[OSError], None]) -> None:
        self._on_failure = on_failure
        self._changes: dict[Path, _Change] = {}
        self._drafts: dict[Path, Draft] = {}
        self._outdated: list[Draft] = []
        self._locks: dict[Path, BaseFileLock] = {}
        self.working = False  # True inside a change

    def submit(self, path: Path, work: Callable[[], object]) -> None:
        """Run `work` under the lock of the file's folder, in place of any unfinished change to that file.

        It may be run many times, and should read the file afresh each time. If it raises `FileHeldError`,
        `retry` runs it again. Any other `OSError` goes to `on_failure`, and leaves one last try to `finish`.
        """
        earlier, now = self._changes.get(path), time.monotonic()
        give_up_at = now + PATIENCE
        if earlier and not earlier.failed:
            # A run of changes must neither put the warning off for ever nor leave its last one no time.
            give_up_at = max(earlier.give_up_at, now + SHORT_WAIT)
        self._changes[path] = _Change(work, give_up_at)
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
        """Give each waiting change one more try. Call this every frame: it is free when nothing waits."""
        for path in self._waiting():
            self._try(path)
        self._outdated = [draft for draft in self._outdated if not draft.discard()]

    def finish(self) -> None:
        """Before quitting: try all that is unwritten, the failed too, for up to `PATIENCE` seconds."""
        end = time.monotonic() + PATIENCE
        self._changes = {path: _Change(change.work, end) for path, change in self._changes.items()}
        self.retry()
        while self._waiting() or (self._outdated and time.monotonic() < end):
            time.sleep(PAUSE)
            self.retry()

    def _waiting(self) -> list[Path]:
        return [path for path, change in self._changes.items() if not change.failed]

    def _try(self, path: Path) -> None:
        change, was_working = self._changes[path], self.working
        last_try, self.working = time.monotonic() >= change.give_up_at, True
        try:
            with self._locked(path.parent, or_go_ahead=last_try):
                change.work()
        except OSError as error:
            if isinstance(error, FileHeldError) and not last_try:
                return
            change.failed = True
            self._on_failure(error)
        else:
            del self._changes[path]
        finally:
            self.working = was_working
        self._drop_draft(path)

    def _drop_draft(self, path: Path) -> None:
        if (draft := self._drafts.pop(path, None)) and not draft.discard():
            self._outdated.append(draft)

    @contextmanager
    def _locked(self, folder: Path, *, or_go_ahead: bool) -> Iterator[None]:
        # Imported late, since a run that writes nothing need not wait for it.
        from filelock import FileLock, Timeout

        folder.mkdir(parents=True, exist_ok=True)
        if folder not in self._locks:
            self._locks[folder] = FileLock(folder / LOCK_NAME, blocking=False)
        with ExitStack() as stack:
            try:
                stack.enter_context(self._locks[folder])
            except Timeout:
                # A copy that hangs while it has the lock must not keep this one from ever saving.
                if not or_go_ahead:
                    raise FileHeldError from None
            except (OSError, NotImplementedError):
                pass  # Some network drives have no locks, and can be written all the same.
            yield
