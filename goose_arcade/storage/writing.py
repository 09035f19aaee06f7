"""Replacing a file in one step, also while another program, such as a virus scanner, holds it."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

Answer = TypeVar("Answer")

PAUSE = 0.01  # seconds between two tries
SHORT_WAIT = 1.0  # seconds, where the caller cannot go on without the file


class FileHeldError(PermissionError):
    """Another program has the file open. Windows refuses to rename or delete it until that one lets go."""


class Draft:
    """A file's next text, flushed to the disk under a temporary name beside it."""

    def __init__(self, path: Path, text: str) -> None:
        """Raises `OSError`, and then leaves no file behind."""
        self.path, self.text = path, text
        self._temporary = path.with_name(f".{path.name}.{token_hex(4)}.tmp")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            # The name of a rule file may hold bytes that are no Unicode.
            with self._temporary.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            self.discard()
            raise

    def put_in_place(self) -> None:
        """Replace the file, which is whole at every moment. After `FileHeldError`, call this again."""
        unless_held(lambda: self._temporary.replace(self.path))

    def discard(self) -> bool:
        """Delete the temporary file. False if another program still holds it."""
        with suppress(OSError):
            self._temporary.unlink(missing_ok=True)
            return True
        return not os.path.lexists(self._temporary)


def clear_drafts(folder: Path) -> None:
    """Delete the drafts that a killed game left in this folder. No other game may be writing there."""
    with suppress(OSError):
        for path in folder.glob(f".*.{'[0-9a-f]' * 8}.tmp"):
            with suppress(OSError):
                path.unlink()


def unless_held(work: Callable[[], Answer]) -> Answer:
    """Rename, delete or read a file. A refusal is raised as `FileHeldError`."""
    try:
        return work()
    except PermissionError as error:
        raise FileHeldError(*error.args) from error


def patiently(work: Callable[[], Answer]) -> Answer:
    """Do the work, repeating it for up to `SHORT_WAIT` seconds while it raises `FileHeldError`."""
    for _ in range(round(SHORT_WAIT / PAUSE)):
        with suppress(FileHeldError):
            return work()
        time.sleep(PAUSE)
    return work()


def write_atomically(path: Path, text: str) -> None:
    """Replace the file before returning. Raises `OSError`, and then leaves the old file as it was."""
    draft = Draft(path, text)
    try:
        patiently(draft.put_in_place)
    finally:
        draft.discard()
