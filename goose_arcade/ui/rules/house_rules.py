"""Keeping and discarding house rules, with a word to the player about how it went."""

from pathlib import Path

from goose_arcade.engine.players import printable
from goose_arcade.engine.rules import Rules
from goose_arcade.language import _
from goose_arcade.language.names import rule_text
from goose_arcade.storage.disk import cause
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_files import read_rules
from goose_arcade.storage.rule_folder import DEFAULT
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.ui.toasts import Toasts


def discard_question(name: str) -> tuple[str, str]:
    """What to ask before `discard`, and the answer that agrees."""
    return _("Throw away the rules “{name}”?", name=name), _("Throw away")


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

    def source(self, rules: Rules, key: str | None) -> str | Path | None:
        """What to give `keep` as `based_on`, for changes to these rules."""
        return key or self._files.rule_folder.path_of(rules)

    def discard(self, key: str, name: str) -> None:
        try:
            backup = self._files.rule_folder.discard(key)
        except OSError as error:
            self._toasts.tell(_("{file} is left as it is. {cause}", file=key, cause=cause(error)))
            return
        self._files.choose_rules(DEFAULT)
        if backup:
            notice = _(
                "Thrown away. A copy stays in the rules folder, as {file}.", file=printable(backup.name)
            )
        else:
            notice = _("“{name}” is thrown away.", name=name)
        self._toasts.tell(notice)

    def keep_file(self, path: Path) -> None:
        try:
            self.keep(read_rules(path), based_on=path.absolute())
        except BadFileError as error:
            self._toasts.tell(str(error))
