"""Stored JSON that survives a power cut, a full disk, a virus scanner and a careless edit."""

import json
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from goose_arcade.language import _
from goose_arcade.storage import reading as read
from goose_arcade.storage.reading import BadFileError, NewerFileError
from goose_arcade.storage.write_queue import WriteQueue
from goose_arcade.storage.writing import patiently, unless_held

Stored = TypeVar("Stored")

LARGEST = 160 * 1024 * 1024  # A save may hold the largest deck for each of twelve players.
BACKUP, DAMAGED = ".bak", ".damaged-"


class Version(NamedTuple):
    """Differs after each write of a file."""

    modified_ns: int
    inode: int
    size: int


def version_of(path: Path) -> Version | None:
    """None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return Version(status.st_mtime_ns, status.st_ino, status.st_size)


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + BACKUP)


class Disk:
    """Loads and changes JSON files. What goes wrong is added to `notices`, once, for the player to read."""

    def __init__(self, *, read_only: bool = False) -> None:
        self.read_only = read_only
        self.notices: list[str] = []
        self.writes = WriteQueue(self._tell_of_failure)
        self._told: set[object] = set()
        self._untouchable: set[Path] = set()

    def load(
        self,
        path: Path,
        newest: int,
        parse: Callable[[dict[str, object]], Stored],
        *,
        by_key: bool = False,
        deleting_resets: bool = False,
    ) -> Stored | None:
        """What the file holds, or else its backup, or else None. `newest` is the latest known format.

        With `by_key`, a bad value costs only itself. With `deleting_resets`, the backup stands in for a
        damaged file but not for a missing one. Raises `OSError` if the file is there and cannot be read now.
        """
        for source in (path, backup_of(path)):
            try:
                data = read.table(_parse_json(self._read(source)), path.name)
                read.check_format(data.get("format", 1), newest)
                faults = _faults(data, parse) if by_key else {}
                data = {key: value for key, value in data.items() if key not in faults}
                found = parse(data)
            except (FileNotFoundError, NotADirectoryError):
                if deleting_resets:
                    break
            except NewerFileError as error:
                self._leave_alone(path, error)
                break
            except BadFileError as error:
                self._set_aside(source, error)
            else:
                if source != path:
                    self._restore(path)
                if faults:
                    self._set_aside(path, next(iter(faults.values())))
                    if not self.writes.working:  # A change that is under way writes the file itself.
                        self.change(path, partial(self.write, path, data))
                return found
        return None

    def change(self, path: Path, work: Callable[[], object]) -> None:
        """Have `work` load, `write` or `delete` the file, now or later: see `WriteQueue.submit`."""
        if not self.read_only:
            self.writes.submit(path, work)

    def write(self, path: Path, data: Mapping[str, object], *, forgetting: bool = False) -> bool:
        """Inside a `change`: replace the file and back up the old one. False if it has to be left alone.

        When `forgetting`, nothing of the old one stays, and the backup is of the new.
        """
        if path in self._untouchable:
            return False
        text, previous = _readable_json(data), None
        with suppress(FileNotFoundError):
            previous = unless_held(path.read_bytes)
        if forgetting or previous is None:  # A backup with no file is of one that was deleted.
            unless_held(partial(backup_of(path).unlink, missing_ok=True))
        self.writes.replace(path, text)
        if previous is not None:
            with suppress(OSError):
                backup_of(path).write_bytes(
                    text.encode(errors="backslashreplace") if forgetting else previous
                )
        return True

    def delete(self, path: Path) -> None:
        """Inside a `change`: delete the file and its backup, unless it has to be left alone."""
        if path not in self._untouchable:
            for file in (backup_of(path), path):
                unless_held(partial(file.unlink, missing_ok=True))

    def tell_of_unreadable(self, path: Path, error: OSError) -> None:
        self.tell(path, _("{file} cannot be read: {cause}.", file=path.name, cause=cause(error)))

    def tell(self, topic: object, notice: str) -> None:
        """Add a notice, unless there has been one on this topic."""
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(notice)

    def _read(self, path: Path) -> bytes:
        attempt = partial(read.read_bytes, path, LARGEST)
        return attempt() if self.writes.working or path in self._told else patiently(attempt)

    def _restore(self, path: Path) -> None:
        self.tell(
            (BACKUP, path, version_of(backup_of(path))),
            _("The backup of {file} is used, so its last change may be missing.", file=path.name),
        )
        if not self.read_only and path not in self._untouchable:
            with suppress(OSError):
                shutil.copy2(backup_of(path), path)

    def _tell_of_failure(self, error: OSError) -> None:
        self.tell("write", _("Nothing can be saved: {cause}. The game plays on.", cause=cause(error)))

    def _leave_alone(self, path: Path, error: Exception) -> None:
        self._untouchable.add(path)
        self.tell(path, _("{file} is left as it is. {cause}", file=path.name, cause=cause(error)))

    def _set_aside(self, path: Path, error: BadFileError) -> None:
        names = (path.with_name(f"{path.name}{DAMAGED}{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        if not self.read_only:
            with suppress(OSError):
                patiently(lambda: unless_held(lambda: path.rename(aside)))
                self.tell(
                    aside, _("A damaged file was set aside as {file}. {cause}", file=aside.name, cause=error)
                )
                return
        self._leave_alone(path, error)


def cause(error: Exception) -> str:
    """Why it failed, in the system's words and with no error number or path."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def _faults(data: dict[str, object], parse: Callable[[dict[str, object]], object]) -> dict[str, BadFileError]:
    faults = {}
    for key, value in data.items():
        try:
            parse({key: value})
        except BadFileError as error:
            faults[key] = error
    return faults


def _parse_json(data: bytes) -> object:
    try:
        return json.loads(data)
    except UnicodeDecodeError:
        raise BadFileError(_("It is not in Unicode. Save it as UTF-8.")) from None
    except json.JSONDecodeError as error:
        raise BadFileError(_("It is cut off or mistyped at line {line}.", line=error.lineno)) from None
    except (RecursionError, ValueError):
        raise BadFileError(_("A value is far too long or too deeply nested.")) from None


def _readable_json(data: Mapping[str, object]) -> str:
    """One line for each key, and for each item of a list."""
    encode = json.JSONEncoder(ensure_ascii=False).encode

    def lines(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n    " + ",\n    ".join(map(encode, value)) + "\n  ]"
        return encode(value)

    return "{\n" + ",\n".join(f"  {encode(key)}: {lines(value)}" for key, value in data.items()) + "\n}\n"
