"""The race that is being played, kept in step with its save, the log and the family's records."""

from dataclasses import replace

from goose_arcade.engine import lineup
from goose_arcade.engine.cup import has_next_race
from goose_arcade.engine.family import Family
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.storage import migrations
from goose_arcade.storage.saves import new_name
from goose_arcade.storage.stored_files import StoredFiles


class KeptRace:
    """Holds the present `race`. Each change is saved, then logged, then entered in the family's records.

    The save is the truth about a race: opening it puts the records right, and it stays until they are stored.
    """

    def __init__(
        self, files: StoredFiles, race: Race, saved_as: str | None = None, *, counts: bool = True
    ) -> None:
        """Begin a new save, or go on with the one named `saved_as`.

        A race that does not count stays out of the family's records, also when resumed or in a rematch.
        """
        self._files = files
        self.name = saved_as or new_name()  # of the save
        self._counts = counts and race.counts
        self.race = self._marked(race)
        if not saved_as:
            self.save()
        if files.log:
            files.log.follow(None, race)
        record(files, self.name, self.race)

    @property
    def saved(self) -> bool:
        """False while the last change could not be written, as on a full disk."""
        return self._files.saves.is_stored(self.name)

    @property
    def is_unbegun(self) -> bool:
        """Whether nothing has happened in this game, so that there is nothing to come back to."""
        return self.race.untouched and (self.race.cup_race is None or self.race.cup_race.number == 1)

    def keep(self, race: Race) -> None:
        """Make this the present race."""
        before, self.race = self.race, self._marked(race)
        self.save()
        if self._files.log:
            self._files.log.follow(before, race)
        self._files.family.change(lambda family: family.recording(_key(self.name, race), self.race))

    def save(self) -> None:
        """Write the present race. Never raises: see `saved`."""
        self._files.saves.store(self.name, self.race)

    @property
    def family_before(self) -> Family:
        """The family's records without this race."""
        return self._files.family.now.without_result(_key(self.name, self.race))

    def give_results(self, wrong: Player, right: Player) -> None:
        """This game's results so far, in a cup those of each race, were really someone else's."""
        games = [game for game in self._files.family.now.results if game.startswith(f"{self.name}/")]
        self._files.family.change(lambda family: lineup.mistaken(family, wrong, right, games))

    def hand_on(self) -> str | None:
        """The name under which a cup's next race is saved. None while this race's result needs its save."""
        if self._files.family.is_stored:
            return self.name
        discard(self._files, self.name, self.race)
        return None

    def end(self) -> None:
        """Call once the podium or the trophy is up. The save goes, unless the cup goes on."""
        if self.race.state.over and not has_next_race(self.race):
            discard(self._files, self.name, self.race)

    def put_away(self) -> None:
        """Call when the players leave. A game that never began is deleted."""
        if self.is_unbegun:
            self._files.saves.discard(self.name)

    def _marked(self, race: Race) -> Race:
        return race if race.counts == self._counts else replace(race, counts=self._counts)


def record(files: StoredFiles, save: str, race: Race) -> None:
    """Make the family's records agree with a save, which a kill may have left them behind."""

    def agreeing(family: Family) -> Family:
        key, earlier = _key(save, race), migrations.earlier_keys(save, race)
        results = {key if game in earlier else game: result for game, result in family.results.items()}
        cups = {key if game in earlier else game: winners for game, winners in family.cups.items()}
        return replace(family, results=results, cups=cups).recording(key, race)

    files.family.change(agreeing)


def discard(files: StoredFiles, save: str, race: Race) -> None:
    """Delete a save. If the records have a result of it, that waits until they are on the disk."""

    def unless_played_on() -> None:
        if (later := files.saves.load(save)) and later.race.steps == race.steps:
            files.saves.discard(save)

    if _key(save, race) in files.family.now.results and not files.family.is_stored:
        files.family.once_stored(unless_played_on)
    else:
        files.saves.discard(save)


def _key(save: str, race: Race) -> str:
    return f"{save}/{race.cup_race.number if race.cup_race else 1}"
