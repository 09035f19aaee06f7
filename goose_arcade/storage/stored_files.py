"""All that one household keeps."""

from collections.abc import Mapping
from pathlib import Path

import platformdirs

from goose_arcade.engine.rules import Rules
from goose_arcade.storage.disk import Disk
from goose_arcade.storage.family_file import FamilyFile
from goose_arcade.storage.log import Log
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import DEFAULT, RuleFolder, built_in
from goose_arcade.storage.saves import Saves
from goose_arcade.storage.settings import SettingsFile

APP = "goose-arcade"


def data_folder(given: Path | None) -> Path:
    """The folder from `--data-dir`, or else the system's place for the game's data."""
    return given or platformdirs.user_data_path(APP, appauthor=False)


def rule_folder_in(given: Path | None) -> RuleFolder:
    """The rule sets of that data folder."""
    return RuleFolder(data_folder(given) / "rules")


def settings_in(given: Path | None, disk: Disk, flags: Mapping[str, object]) -> SettingsFile:
    """The settings in the folder from `--data-dir`, or else in the system's place for them."""
    folder = given or platformdirs.user_config_path(APP, appauthor=False)
    return SettingsFile(disk, folder / "settings.json", flags)


class StoredFiles:
    """Everything that one run reads and writes. `flags` stand in for settings, and are never stored."""

    def __init__(self, folder: Path | None, flags: Mapping[str, object], *, read_only: bool = False) -> None:
        self.folder = data_folder(folder)
        self.disk = Disk(read_only=read_only)
        self.settings = settings_in(folder, self.disk, flags)
        self.family = FamilyFile(self.disk, self.folder / "family.json")
        self.saves = Saves(self.disk, self.folder / "saves")
        self.rule_folder = rule_folder_in(folder)
        self.log: Log | None = None
        self.flagged_rules: Rules | None = None

    def chosen_rules(self) -> Rules:
        """The rules for the next game. If their file cannot be used, the default ones, with a notice."""
        try:
            return self.flagged_rules or self.rule_folder.get(self.settings.now.rules)
        except BadFileError as error:
            self.disk.tell(str(error), str(error))
            return built_in(DEFAULT)

    def choose_rules(self, key: str) -> None:
        """Store this rule set as the choice, in place of any from the command line."""
        self.flagged_rules = None
        self.settings.change(rules=key)
