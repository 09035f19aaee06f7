"""The rule sets to choose from: the built-in ones, and the house rules in the data folder."""

import os
import re
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _
from goose_arcade.resources import RESOURCES
from goose_arcade.storage.disk import write_atomically
from goose_arcade.storage.reading import BadFileError, quote
from goose_arcade.storage.rule_files import read_rules, rules_as_toml

BUILT_IN = ("family", "gentle", "simple", "stakes", "dutch", "french", "spanish")
DEFAULT = BUILT_IN[0]
ENDINGS = (".toml", ".toml.txt")  # Notepad adds the second
LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@cache
def built_in(name: str) -> Rules:
    return read_rules(RESOURCES / "rules" / f"{name}.toml")


class RuleFolder:
    """A rule set's key is its built-in name, or the name of its file in the folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def browse(self) -> tuple[dict[str, Rules], list[str]]:
        """Every rule set by its key, and a message for each file that cannot be used."""
        found, problems = {name: built_in(name) for name in BUILT_IN}, []
        for path in self._files():
            try:
                found[path.name] = read_rules(path)
            except BadFileError as error:
                problems.append(str(error))
        return found, problems

    def find(self, wanted: str) -> Rules:
        """A rule set by key, by path or by the name inside it. Raises `BadFileError`."""
        folded = wanted.strip().casefold()
        if folded in BUILT_IN:
            return built_in(folded)
        # These two, unlike pathlib's, never raise on a name that no file could have.
        if os.path.exists(named := os.path.expanduser(wanted)):  # noqa: PTH110, PTH111
            return read_rules(Path(named))
        for path in self._files():
            if folded in (path.name.casefold(), path.stem.casefold()):
                return read_rules(path)
        for rules in self.browse()[0].values():
            if rules.name.casefold() == folded:
                return rules
        raise BadFileError(
            _(
                "There is no rule set or file “{name}”. Give the path of a rule file, or one of: {names}.",
                name=quote(Path(wanted).name),
                names=", ".join(BUILT_IN),
            )
        )

    def get(self, key: str) -> Rules:
        """The rule set with this key. Raises `BadFileError`."""
        return built_in(key) if key in BUILT_IN else read_rules(self.folder / key)

    def keep(self, rules: Rules, replacing: str | None = None) -> str:
        """Store house rules and give their key. Only the file `replacing` is ever overwritten."""
        if replacing and replacing not in BUILT_IN:
            path = self.folder / replacing
        else:
            known = self.browse()[0]
            if twin := next((key for key, other in known.items() if _is_copy(other, rules)), None):
                return twin
            path = self._free_path(rules.name)
            rules = replace(rules, name=_free_name(rules.name, {other.name for other in known.values()}))
        write_atomically(path, rules_as_toml(rules))
        return path.name

    def discard(self, key: str) -> None:
        """Delete the file of these house rules. May raise `OSError`."""
        (self.folder / key).unlink(missing_ok=True)

    def _files(self) -> list[Path]:
        try:
            paths = sorted(self.folder.iterdir())
        except OSError:
            return []
        return [path for path in paths if path.name.lower().endswith(ENDINGS) and path.name[0] != "."]

    def _free_path(self, name: str) -> Path:
        stem = re.sub(r"\W+", "-", name.casefold())[:LONGEST_STEM].strip("-")
        if not stem or stem in BUILT_IN or _WINDOWS_DEVICE.fullmatch(stem):
            stem = f"house-{stem or 'rules'}"
        paths = (self.folder / (f"{stem}-{n}.toml" if n > 1 else f"{stem}.toml") for n in count(1))
        return next(path for path in paths if not path.exists())


def _is_copy(known: Rules, rules: Rules) -> bool:
    """The same rules under the same name, but for a number that the folder added."""
    same_name = re.fullmatch(rf"{re.escape(rules.name)}( \(\d+\))?", known.name)
    return bool(same_name) and replace(known, name=rules.name) == rules


def _free_name(name: str, taken: set[str]) -> str:
    return next(free for n in count(1) if (free := f"{name} ({n})" if n > 1 else name) not in taken)
