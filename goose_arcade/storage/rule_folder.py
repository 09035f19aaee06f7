"""The rule sets to choose from: the built-in ones, and the house rules in the data folder."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count, product
from pathlib import Path

from pathvalidate import is_valid_filename

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _
from goose_arcade.language.names import rule_text
from goose_arcade.resources import RESOURCES, shelves
from goose_arcade.storage.disk import Version, version_of
from goose_arcade.storage.reading import BadFileError, quote
from goose_arcade.storage.rule_files import back_up, read_rules, short_name, write_rules
from goose_arcade.storage.rule_format import from_data
from goose_arcade.storage.writing import patiently, unless_held

BUILT_IN = tuple(name for shelf in shelves().values() for name in shelf)
TOUR, (LITTLE,) = shelves()["tour"], shelves()["little"]
DEFAULT = BUILT_IN[0]
# Editors add an ending of their own. A word processor's file is listed so that it is refused with the cure.
_ADDED = ("", ".txt", ".rtf", ".rtfd", ".doc", ".docx", ".odt", ".pages", ".htm", ".html", ".pdf")
ENDINGS = tuple(f".toml{added}" for added in _ADDED)
_HIDDEN = (".", "~$")  # Word keeps the second beside a file that it has open
LONGEST_STEM = 40


@cache
def built_in(name: str) -> Rules:
    """One of the `BUILT_IN` rule sets. The tests check their routes, which spares each launch the time."""
    data = tomllib.loads((RESOURCES / "rules" / f"{name}.toml").read_text("utf-8"))
    return from_data(data, check_routes=False)


def board_title(name: str) -> str:
    """That of the built-in rule set which has the board's name, if there is one."""
    return rule_text(built_in(name).name) if name in BUILT_IN else name.capitalize()


class RuleFolder:
    """A rule set's key is its built-in name, or the name of its file in the folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read: dict[str, tuple[Version | None, Rules]] = {}
        self._outside: dict[Rules, Path] = {}

    def all_keys(self) -> list[str]:
        """The built-in sets, then the files by name. Opens no file, so some may turn out to be unusable."""
        return [*BUILT_IN, *(path.name for path in self._files())]

    def key_of(self, rules: Rules) -> str | None:
        """The key of these rules, if they are built in or came from `get` or `find`."""
        for key in (*BUILT_IN, *(key for key, (_version, read) in self._read.items() if read == rules)):
            with suppress(BadFileError):
                if self.get(key) == rules:
                    return key
        return None

    def path_of(self, rules: Rules) -> Path | None:
        """The file outside the folder in which `find` found these rules, if it did."""
        return self._outside.get(rules)

    def find(self, wanted: str) -> Rules:
        """A rule set by key, by path or by the name inside it. Raises `BadFileError`."""
        folded = wanted.strip().casefold()
        # A family's own file may well have the name of a place, and then it is the one that is meant.
        is_a_place = folded in (*TOUR, LITTLE)
        if folded in BUILT_IN and not is_a_place:
            return built_in(folded)
        # These, unlike pathlib's, never raise on a name that no file could have.
        if (os.path.isfile if is_a_place else os.path.exists)(named := os.path.expanduser(wanted)):  # noqa: PTH111
            return self._at(Path(named))
        for path in self._files():
            if _caseless(folded) in map(_caseless, (path.name, path.stem, short_name(path))):
                return self.get(path.name)
        for key, rules in self._skimmed():
            if rules.name.casefold() == folded:
                return self.get(key)
        if is_a_place:
            return built_in(folded)
        for start, ending in product((self.folder / named, named), (*ENDINGS, *_ADDED[1:])):
            if os.path.exists(longer := f"{start}{ending}"):  # noqa: PTH110
                return self._at(Path(longer))
        raise BadFileError(
            _(
                "There is no rule set or file “{name}”. Give the path of a rule file, or one of: {names}.",
                name=quote(Path(wanted).name),
                names=", ".join(BUILT_IN),
            )
        )

    def get(self, key: str) -> Rules:
        """The rule set with this key. A file is read again only if it has changed. Raises `BadFileError`."""
        if key in BUILT_IN:
            return built_in(key)
        version = version_of(self.folder / key)
        if key not in self._read or self._read[key][0] != version:
            self._read[key] = version, read_rules(self.folder / key)
        return self._read[key][1]

    def keep(self, rules: Rules, replacing: str | None = None, based_on: str | Path | None = None) -> str:
        """Store house rules and give their key. Overwrites only the file `replacing`. May raise `OSError`.

        They get the comments and order of that file, or else of `based_on`, which is a key or a full path.
        """
        typed = self.folder / based_on if based_on and based_on not in BUILT_IN else None
        if replacing and replacing not in BUILT_IN:
            path = typed = self.folder / replacing
        else:
            known = dict(self._skimmed())
            if twin := next((key for key, other in known.items() if _is_copy(other, rules)), None):
                return twin
            path = self._free_path(rules.name)
            rules = replace(rules, name=_free_name(rules.name, {other.name for other in known.values()}))
        write_rules(path, rules, typed)
        return path.name

    def discard(self, key: str) -> Path | None:
        """Delete these house rules. Their file is copied first, and the copy is given.

        May raise `OSError`, and then the file stays.
        """
        path = self.folder / key
        backup = back_up(path) if path.exists() else None
        patiently(lambda: unless_held(lambda: path.unlink(missing_ok=True)))
        return backup

    def _at(self, path: Path) -> Rules:
        if path.absolute() in (file.absolute() for file in self._files()):
            return self.get(path.name)
        rules = read_rules(path)
        self._outside[rules] = path.absolute()
        return rules

    def _skimmed(self) -> Iterator[tuple[str, Rules]]:
        """Every rule set by its key, without the slow check of its routes."""
        yield from ((name, built_in(name)) for name in BUILT_IN)
        for path in self._files():
            with suppress(BadFileError):
                yield path.name, read_rules(path, check_routes=False)

    def _files(self) -> list[Path]:
        try:
            paths = sorted(self.folder.iterdir())
        except OSError:
            return []
        return [
            path
            for path in paths
            if path.name.lower().endswith(ENDINGS) and not path.name.startswith(_HIDDEN)
        ]

    def _free_path(self, name: str) -> Path:
        stem = re.sub(r"\W+", "-", name.casefold())[:LONGEST_STEM].strip("-")
        if stem in BUILT_IN or not is_valid_filename(stem):
            stem = f"house-{stem or 'rules'}"
        paths = (self.folder / (f"{stem}-{n}.toml" if n > 1 else f"{stem}.toml") for n in count(1))
        return next(path for path in paths if not path.exists())


def _caseless(name: str) -> str:
    # macOS may store an accent apart from its letter.
    return unicodedata.normalize("NFC", name).casefold()


def _is_copy(known: Rules, rules: Rules) -> bool:
    """The same rules under the same name, but for a number that the folder added."""
    same_name = re.fullmatch(rf"{re.escape(rules.name)}( \(\d+\))?", known.name)
    return bool(same_name) and replace(known, name=rules.name) == rules


def _free_name(name: str, taken: set[str]) -> str:
    return next(free for n in count(1) if (free := f"{name} ({n})" if n > 1 else name) not in taken)
