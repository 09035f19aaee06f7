"""Stored JSON that survives a power cut, a full disk, a careless edit and a second copy of the game."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from goose_arcade.language import _
from goose_arcade.storage import reading as read
from goose_arcade.storage.reading import BadFileError, NewerFileError

Stored = TypeVar("Stored")

LARGEST = 5 * 1024 * 1024
BACKUP = ".bak"


def backup_of(path: Path) -> Path:
    return path.with_name(path.name + BACKUP)


def write_atomically(path: Path, text: str, *, backup: bool = False) -> None:
    """Whenever the power goes, the old text or the new one is there, whole. May raise `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        # The name of a rule file may hold bytes that are no Unicode.
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if backup:
            with suppress(FileNotFoundError):
                path.replace(backup_of(path))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Disk:
    """Never raises: what goes wrong becomes a notice for the player, once."""

    def __init__(self, *, read_only: bool = False) -> None:
        self.read_only = read_only
        self.notices: list[str] = []
        self._told: set[object] = set()
        self._untouchable: set[Path] = set()
        self._unsaved: set[Path] = set()

    def load(
        self, path: Path, newest: int, parse: Callable[[dict[str, object]], Stored], *, by_key: bool = False
    ) -> Stored | None:
        """What the file holds, or else its last good version. `by_key` drops only the bad values."""
        for source in (path, backup_of(path)):
            try:
                data = read.table(_parse_json(read.read_text(source, LARGEST)), path.name)
                read.check_format(data.get("format", 1), newest)
                if by_key and (faults := _faults(data, parse)):
                    self._set_aside(source, next(iter(faults.values())))
                    data = {key: value for key, value in data.items() if key not in faults}
                    self.store(path, data)
                return parse(data)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (NewerFileError, OSError) as error:
                self._leave_alone(path, error)
                break
            except BadFileError as error:
                self._set_aside(source, error)
        return None

    def store(self, path: Path, data: Mapping[str, object]) -> bool:
        self._unsaved.add(path)
        if self.read_only or path in self._untouchable:
            return False
        try:
            write_atomically(path, _readable_json(data), backup=True)
        except OSError as error:
            self.tell("write", _("Nothing can be saved: {cause}. The game plays on.", cause=cause(error)))
            return False
        self._unsaved.discard(path)
        return True

    def is_stored(self, path: Path) -> bool:
        return path not in self._unsaved

    def remove(self, path: Path) -> None:
        if not self.read_only:
            with suppress(OSError):
                backup_of(path).unlink(missing_ok=True)
                path.unlink(missing_ok=True)

    def tell(self, topic: object, notice: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(notice)

    def _leave_alone(self, path: Path, error: Exception) -> None:
        self._untouchable.add(path)
        self.tell(path, _("{file} is left as it is. {cause}", file=path.name, cause=cause(error)))

    def _set_aside(self, path: Path, error: BadFileError) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        if not self.read_only:
            with suppress(OSError):
                path.rename(aside)
                self.tell(
                    aside, _("A damaged file was set aside as {file}. {cause}", file=aside.name, cause=error)
                )
                return
        self._leave_alone(path, error)


def cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def _faults(data: dict[str, object], parse: Callable[[dict[str, object]], object]) -> dict[str, BadFileError]:
    faults = {}
    for key, value in data.items():
        try:
            parse({key: value})
        except BadFileError as error:
            faults[key] = error
    return faults


def _parse_json(text: str) -> object:
    try:
        return json.loads(text)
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
