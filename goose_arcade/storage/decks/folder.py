"""The decks to choose from: the ready-made ones, and the files in the data folder."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

from goose_arcade.engine.cards import Deck
from goose_arcade.engine.players import printable
from goose_arcade.language import _
from goose_arcade.language.ready_decks import KINDS, ready_deck
from goose_arcade.storage.decks.reader import Reading, first_usable
from goose_arcade.storage.decks.tables import LARGEST, tables_in
from goose_arcade.storage.disk import cause
from goose_arcade.storage.reading import BadFileError, first_bytes, quote
from goose_arcade.storage.rule_files import read_rules
from goose_arcade.storage.writing import patiently

ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
LONGEST_STEM = 40


class NoCardsError(BadFileError):
    def __init__(self, name: str, reading: Reading) -> None:
        example = (
            reading.left_out[0] if reading.left_out else _("Write a question and its answer on each row.")
        )
        super().__init__(
            _("{file} has no card that can be used. {cause}", file=printable(name), cause=example)
        )
        self.reading = reading


def is_a_deck(path: Path) -> bool:
    """A text file may also be rules, to which an editor has given its own ending."""
    if path.suffix.lower() not in ENDINGS or ".toml" in path.name.lower():
        return False
    with suppress(BadFileError):
        return not (path.suffix.lower() == ".txt" and read_rules(path))
    return True


def read_file(path: Path) -> Reading:
    """Raises `BadFileError`, which names the file."""
    return _reading(path.name, _bytes_of(path))


def _bytes_of(path: Path) -> bytes:
    try:
        return patiently(lambda: first_bytes(path, LARGEST + 1))
    except (OSError, BadFileError) as error:
        why = f"{cause(error)}." if isinstance(error, OSError) else error
        raise BadFileError(f"{printable(path.name)}: {why}") from None


def _reading(name: str, data: bytes) -> Reading:
    try:
        reading = first_usable(tables_in(data))
    except BadFileError as error:
        raise BadFileError(f"{printable(name)}: {error}") from None
    if not reading.cards:
        raise NoCardsError(name, reading)
    return reading


class DeckFolder:
    """A deck's key is a ready-made one's name, the name of its file in the folder, or else a whole path."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def own_keys(self) -> list[str]:
        """Opens no file, so some may turn out to be unusable."""
        with suppress(OSError):
            paths = (path for path in self.folder.iterdir() if path.suffix.lower() in ENDINGS)
            return sorted(
                (path.name for path in paths if not path.name.startswith((".", "~$"))), key=str.casefold
            )
        return []

    def get(self, key: str) -> tuple[Deck, Reading]:
        """Raises `BadFileError`."""
        if deck := ready_deck(key):
            return deck, Reading(deck.cards, ())
        reading = read_file(self.folder / key)
        return Deck(printable(Path(key).stem), reading.cards), reading

    def find(self, wanted: str) -> str:
        """The key of a deck that is given by name or by path. Raises `BadFileError`."""
        folded = wanted.strip().casefold()
        if ready_deck(folded):
            return folded
        if os.path.isfile(path := os.path.expanduser(wanted)):  # noqa: PTH111, PTH113 (They never raise.)
            return str(Path(path).absolute())
        for key in self.own_keys():
            if folded in (key.casefold(), Path(key).stem.casefold()):
                return key
        raise BadFileError(
            _(
                "There is no deck or file “{name}”. Give the path of a file, or one of: {names}.",
                name=quote(Path(wanted).name),
                names=", ".join(KINDS),
            )
        )

    def keep_file(self, path: Path) -> str:
        """Copy a file in, and give its key. Raises `BadFileError` or `OSError`."""
        _reading(path.name, data := _bytes_of(path))
        return self._keep(path.stem, path.suffix if path.suffix.lower() in ENDINGS else ".txt", data)

    def keep_text(self, text: str) -> str:
        """Pasted rows become a file, named after their first question."""
        data = text.encode("utf-8-sig", "replace")
        return self._keep(_reading(_("What was pasted"), data).cards[0].question, ".txt", data)

    def _keep(self, stem: str, ending: str, data: bytes) -> str:
        """No other file is ever overwritten, and the same one is kept once."""
        stem = sanitize_filename(stem[:LONGEST_STEM]).lstrip(".~$ ") or "deck"
        self.folder.mkdir(parents=True, exist_ok=True)
        paths = (self.folder / f"{stem}{f' {number}' * (number > 1)}{ending}" for number in count(1))
        path = next(one for one in paths if not one.exists() or (one.is_file() and one.read_bytes() == data))
        if not path.exists():
            (draft := path.with_name(f".{path.name}")).write_bytes(data)
            draft.replace(path)
        return path.name
