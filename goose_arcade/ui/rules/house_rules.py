"""Keeping and discarding house rules, with a word to the player about how it went."""

from pathlib import Path

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _
from goose_arcade.language.names import rule_text
from goose_arcade.storage.disk import cause
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_files import read_rules
from goose_arcade.storage.rule_folder import DEFAULT
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.ui.toasts import Toasts


class HouseRules:
    def __init__(self, files: StoredFiles, toasts: Toasts) -> None:
        self._files, self._toasts = files, toasts

    def keep(self, rules: Rules, replacing: str | None = None, based_on: str | Path | None = None) -> bool:
        """Keep house rules, and choose them for the next game."""
        try:
            self._files.choose_rules(self._files.rule_folder.keep(rules, replacing, based_on))
        except OSError as error:
            self._toasts.tell(_("Nothing can be saved: {cause}. The game plays on.", cause=cause(error)))
            self._files.flagged_rules = rules
            return False
        self._toasts.tell(_("“{name}” is saved, and chosen for the next game.", name=rule_text(rules.name)))
        return True

    def discard(self, key: str) -> None:
        try:
            self._files.rule_folder.discard(key)
        except OSError as error:
            self._toasts.tell(_("{file} is left as it is. {cause}", file=key, cause=cause(error)))
        else:
            self._files.choose_rules(DEFAULT)

    def keep_file(self, path: Path) -> None:
        try:
            self.keep(read_rules(path), based_on=path.absolute())
        except BadFileError as error:
            self._toasts.tell(str(error))
