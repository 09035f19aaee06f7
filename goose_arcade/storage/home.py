"""All that one household keeps, and the game that it is playing."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import platformdirs

from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Rules
from goose_arcade.storage.disk import Disk
from goose_arcade.storage.family_book import FamilyBook
from goose_arcade.storage.log import Log
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.saves import Saves, new_name
from goose_arcade.storage.settings import Preferences
from goose_arcade.storage.shelf import DEFAULT, Shelf, built_in

APP = "goose-arcade"


def data_folder(given: Path | None) -> Path:
    return given or platformdirs.user_data_path(APP, appauthor=False)


def shelf_in(given: Path | None) -> Shelf:
    return Shelf(data_folder(given) / "rules")


def preferences_in(given: Path | None, disk: Disk, flags: Mapping[str, object]) -> Preferences:
    folder = given or platformdirs.user_config_path(APP, appauthor=False)
    return Preferences(disk, folder / "settings.json", flags)


class Home:
    def __init__(self, folder: Path | None, flags: Mapping[str, object], *, read_only: bool = False) -> None:
        self.folder = data_folder(folder)
        self.disk = Disk(read_only=read_only)
        self.preferences = preferences_in(folder, self.disk, flags)
        self.family = FamilyBook(self.disk, self.folder / "family.json")
        self.saves = Saves(self.disk, self.folder / "saves")
        self.shelf = shelf_in(folder)
        self.log: Log | None = None
        self.flagged_rules: Rules | None = None

    def chosen_rules(self) -> Rules:
        try:
            return self.flagged_rules or self.shelf.get(self.preferences.now.rules)
        except BadFileError as error:
            self.disk.tell(str(error), str(error))
            return built_in(DEFAULT)

    def choose_rules(self, key: str) -> None:
        self.flagged_rules = None
        self.preferences.change(rules=key)


class Game:
    """The race being played. Every change is saved first, then logged, and only then shown."""

    def __init__(self, home: Home, race: Race, saved_as: str | None = None, *, counts: bool = True) -> None:
        """A game that does not count stays out of the family's records, also resumed or in a rematch."""
        self._home = home
        self._name = saved_as or new_name()
        self._recorded = False
        self._counts = counts and race.counts
        self.race = self._marked(race)
        if not saved_as:
            self.save()
        if home.log:
            home.log.follow(None, race)
        self._record()

    def become(self, race: Race) -> None:
        before, self.race = self.race, self._marked(race)
        self.save()
        if self._home.log:
            self._home.log.follow(before, race)
        if (before.state.winner, before.state.draw) != (race.state.winner, race.state.draw):
            self._record()

    def save(self) -> None:
        old, self._name = self._name, self._home.saves.store(self._name, self.race)
        if old != self._name and self._recorded:
            # The result moves with the save, or undoing the win could no longer find it.
            self._home.family.change(lambda family: family.without_result(old))
            self._record()

    def put_away(self) -> None:
        """Keep the save only if there is something to come back to."""
        if self.race.state.over or not (self.race.steps or self.race.undone):
            self._home.saves.discard(self._name)

    def _marked(self, race: Race) -> Race:
        return race if race.counts == self._counts else replace(race, counts=self._counts)

    def _record(self) -> None:
        self._home.family.change(lambda family: family.recording(self._name, self.race))
        self._recorded = self._name in self._home.family.now.results
