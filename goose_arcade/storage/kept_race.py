"""The game that is being played, kept in step with its save, the log and the family's records."""

from dataclasses import replace

from goose_arcade.engine.race import Race
from goose_arcade.storage.saves import new_name
from goose_arcade.storage.stored_files import StoredFiles


class KeptRace:
    """The race being played. Every change is saved first, then logged, and only then shown."""

    def __init__(
        self, files: StoredFiles, race: Race, saved_as: str | None = None, *, counts: bool = True
    ) -> None:
        """A game that does not count stays out of the family's records, also resumed or in a rematch."""
        self._files = files
        self._name = saved_as or new_name()
        self._recorded = False
        self._counts = counts and race.counts
        self.race = self._marked(race)
        if not saved_as:
            self.save()
        if files.log:
            files.log.follow(None, race)
        self._record()

    @property
    def saved(self) -> bool:
        """False while the last change could not be written, as on a full disk."""
        return self._files.saves.is_stored(self._name)

    def keep(self, race: Race) -> None:
        before, self.race = self.race, self._marked(race)
        self.save()
        if self._files.log:
            self._files.log.follow(before, race)
        if (before.state.winner, before.state.draw) != (race.state.winner, race.state.draw):
            self._record()

    def save(self) -> None:
        old, self._name = self._name, self._files.saves.store(self._name, self.race)
        if old != self._name and self._recorded:
            # The result moves with the save, or undoing the win could no longer find it.
            self._files.family.change(lambda family: family.without_result(old))
            self._record()

    def put_away(self) -> None:
        """Keep the save only if there is something to come back to."""
        if self.race.state.over or not (self.race.steps or self.race.undone):
            self._files.saves.discard(self._name)

    def _marked(self, race: Race) -> Race:
        return race if race.counts == self._counts else replace(race, counts=self._counts)

    def _record(self) -> None:
        self._files.family.change(lambda family: family.recording(self._name, self.race))
        self._recorded = self._name in self._files.family.now.results
