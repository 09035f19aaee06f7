"""All that one household keeps."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

import platformdirs

from goose_arcade.engine.cards import Deck
from goose_arcade.engine.rules import Rules
from goose_arcade.storage.decks.folder import DeckFolder
from goose_arcade.storage.disk import Disk
from goose_arcade.storage.family_file import FamilyFile
from goose_arcade.storage.log import Log
from goose_arcade.storage.phone_file import PhoneFile
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import DEFAULT, TOUR, RuleFolder, built_in
from goose_arcade.storage.saves import Saves
from goose_arcade.storage.settings import Settings, SettingsFile
from goose_arcade.storage.writing import clear_drafts

APP = "goose-arcade"
LOCK_NAME = ".lock"


class AlreadyOpenError(Exception):
    """Another window is using this data folder."""


def data_folder(given: Path | None) -> Path:
    """The folder from `--data-dir`, or else the system's place for the game's data."""
    return given or platformdirs.user_data_path(APP, appauthor=False)


def settings_folder(given: Path | None) -> Path:
    """The folder from `--data-dir`, or else the system's place for the game's settings."""
    return given or platformdirs.user_config_path(APP, appauthor=False)


@contextmanager
def only_window(given: Path | None) -> Iterator[None]:
    """Be the one game that writes to these folders. Raises `AlreadyOpenError`.

    The system frees the lock when the process ends, however it does.
    """
    from filelock import FileLock, Timeout  # Late, since `trace` and `odds` need not wait for it.

    folder = data_folder(given)
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / LOCK_NAME, blocking=False))
        except Timeout:
            raise AlreadyOpenError from None
        except (OSError, NotImplementedError):
            pass  # A folder that cannot be written, or a network drive with no locks, stops no game.
        for place in (folder, folder / "saves", folder / "rules", settings_folder(given)):
            clear_drafts(place)
        yield


def rule_folder_in(given: Path | None) -> RuleFolder:
    """The rule sets of that data folder."""
    return RuleFolder(data_folder(given) / "rules")


def settings_in(given: Path | None, disk: Disk, flags: Mapping[str, object]) -> SettingsFile:
    return SettingsFile(disk, settings_folder(given) / "settings.json", flags)


class StoredFiles:
    """Everything that one run reads and writes. `flags` stand in for settings, and are never stored."""

    def __init__(self, folder: Path | None, flags: Mapping[str, object], *, read_only: bool = False) -> None:
        self.folder = data_folder(folder)
        self.disk = Disk(read_only=read_only)
        self.settings = settings_in(folder, self.disk, flags)
        self.family = FamilyFile(self.disk, self.folder / "family.json")
        self.saves = Saves(self.disk, self.folder / "saves", lambda race: self.family.now.recognising(race))
        self.rule_folder = rule_folder_in(folder)
        self.decks = DeckFolder(self.folder / "decks")
        self.log: Log | None = None
        self.flagged_rules: Rules | None = None

    @cached_property
    def phones(self) -> PhoneFile:
        return PhoneFile(self.disk, self.folder / "phones.json")

    def chosen_rules(self) -> Rules:
        """The rules for the next game. If their file cannot be used, the default ones, with a notice."""
        try:
            return self.flagged_rules or self.rule_folder.get(
                TOUR[0] if self.is_touring else self.settings.now.rules
            )
        except BadFileError as error:
            self.disk.tell(str(error), str(error))
            return built_in(DEFAULT)

    @property
    def is_touring(self) -> bool:
        return self.settings.now.tour and not self.flagged_rules

    def chosen_tour(self) -> tuple[Rules, ...]:
        """The rules of a tour's races, or none if no tour is chosen."""
        return tuple(map(built_in, TOUR)) if self.is_touring else ()

    def chosen_decks(self, own: Iterable[str]) -> dict[str, Deck]:
        """By key: everyone's deck, and then these of the players' `own`. Empty if the game is no quiz.

        A file that cannot be used gives a notice. Its players get everyone's deck, or else a ready-made one.
        """
        decks: dict[str, Deck] = {}
        for key in (
            dict.fromkeys(filter(None, (self.settings.now.deck, *own))) if self.settings.now.quiz else ()
        ):
            try:
                decks[key] = self.decks.get(key)[0]
            except BadFileError as error:
                self.disk.tell(str(error), str(error))
                decks = decks or {Settings.deck: self.decks.get(Settings.deck)[0]}
        return decks

    def choose_rules(self, key: str) -> None:
        """Store this rule set as the choice, in place of any from the command line."""
        self.flagged_rules = None
        self.settings.change(rules=key, tour=False)
