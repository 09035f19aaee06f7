"""What the commands share: one-line errors, and the flags that mean the same everywhere."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from goose_arcade.language import _
from goose_arcade.language.catalogue import known, languages
from goose_arcade.storage import reading as read
from goose_arcade.storage.rule_folder import BUILT_IN
from goose_arcade.storage.save_format import LARGEST_SEED


class UsageError(Exception):
    """The command line is wrong. The message is one line."""


class BareParser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        # An abbreviation that works today would break as soon as a later flag starts the same way.
        super().__init__(prog=prog, description=description, epilog=epilog, allow_abbrev=False)
        self.add_argument("--language", type=_language, metavar="CODE", help=", ".join(languages()))
        self.add_argument("--data-dir", type=path, metavar="DIR", help=_("keep settings and saves there"))

    def error(self, message: str) -> NoReturn:
        raise UsageError(_("{problem} (see {command} --help)", problem=message, command=self.prog))


class Parser(BareParser):
    """For a command that plays."""

    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(prog, description, epilog)
        rules = _("a rule file, or one of: {names}", names=", ".join(BUILT_IN))
        self.add_argument("--rules", metavar="NAME_OR_FILE", help=rules)
        players = whole_number(FEWEST_PLAYERS, MOST_PLAYERS)
        self.add_argument(
            "--players", type=players, metavar="N", help=_("this many players, with default names")
        )
        self.add_argument("--together", action="store_true", help=_("everyone throws at once, in rounds"))

    def add_seed(self) -> None:
        seed = whole_number(-LARGEST_SEED, LARGEST_SEED)
        self.add_argument("--seed", type=seed, metavar="N", help=_("the same chance each time"))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            return read.number(text, "N", low, high)
        except read.BadFileError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse


def path(text: str) -> Path:
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def _language(text: str) -> str:
    if code := known(text):
        return code
    raise argparse.ArgumentTypeError(
        _(
            "There is no language “{code}”. Use one of: {codes}.",
            code=read.quote(text),
            codes=", ".join(languages()),
        )
    )
