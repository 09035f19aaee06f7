"""The race that is being played, kept in step with its save, the log and the family's records."""

from dataclasses import replace
from zlib import crc32

from goose_arcade.engine.cup import Cup
from goose_arcade.engine.family import Family, cup_winners, deciding_steps, finishers
from goose_arcade.engine.players import FULL_PURSE
from goose_arcade.engine.race import Race
from goose_arcade.storage.saves import game_of, new_name, spell
from goose_arcade.storage.stored_files import StoredFiles


class KeptRace:
    """Holds the present `race`. Each change is saved, then logged, then entered in the family's records."""

    def __init__(
        self, files: StoredFiles, race: Race, saved_as: str | None = None, *, counts: bool = True
    ) -> None:
        """Begin a new save, or go on with the one named `saved_as`.

        A race that does not count stays out of the family's records, also when resumed or in a rematch.
        """
        self._files = files
        self._name = saved_as or new_name()
        self._counts = counts and race.counts
        self.race = self._marked(race)
        if not saved_as:
            self.save()
        if files.log:
            files.log.follow(None, race)
        self._result = self._result_key()
        if self._result and self._name in files.family.now.results:
            self._result = self._name  # Earlier versions kept a result under the name of its save.
        if self._result not in (files.family.now.cups if cup_winners(race) else files.family.now.results):
            files.family.change(self._with_result)

    @property
    def name(self) -> str:
        """Of the save. The races of a cup take each other's place under one name."""
        return self._name

    @property
    def saved(self) -> bool:
        """False while the last change could not be written, as on a full disk."""
        return self._files.saves.is_stored(self._name)

    def keep(self, race: Race) -> None:
        """Make this the present race. The records follow a win, an undone win and a corrected name."""
        before, self.race = self.race, self._marked(race)
        self.save()
        if self._files.log:
            self._files.log.follow(before, race)
        if self._counts:
            self._update_family(before)

    def save(self) -> None:
        """Write the present race. Never raises: see `saved`."""
        self._files.saves.store(self._name, self.race, self._follow_save)

    def put_away(self) -> None:
        """Call when the players leave. A single race or a cup that is over or never began is deleted."""
        cup = Cup.of(self.race)
        over = cup.over if cup else self.race.state.over
        if over or (self.race.untouched and (cup is None or cup.number == 1)):
            self._files.saves.discard(self._name)

    def _follow_save(self, name: str) -> None:
        self._name = name

    def _marked(self, race: Race) -> Race:
        return race if race.counts == self._counts else replace(race, counts=self._counts)

    def _update_family(self, before: Race) -> None:
        # Seats beyond these belong to an undone join, and the next to join takes them over.
        seats = zip(before.players, self.race.players, before.state.peons, strict=False)
        renamed = [(old.name, new) for old, new, _ in seats if old.name != new.name]
        same_end = deciding_steps(before) == deciding_steps(self.race)
        if not renamed and same_end and cup_winners(before) == cup_winners(self.race):
            return
        struck, self._result = self._result, self._result_key()

        def update(family: Family) -> Family:
            family = self._with_result(family.without_result(struck) if struck else family)
            for name, player in renamed:
                family = family.corrected(name, player)
            return family

        self._files.family.change(update)

    def _with_result(self, family: Family) -> Family:
        if not self._result:
            return family
        played = (replace(player, purse=FULL_PURSE) for player in finishers(self.race))
        return family.including(played).recording(self._result, self.race)

    def _result_key(self) -> str | None:
        """Names the game and how it was decided: two copies record two endings twice, but one ending once."""
        steps = deciding_steps(self.race)
        if not steps or not self._counts:
            return None
        actions = " ".join(spell(step.action) for step in steps)
        cup_race = f"{self.race.cup_race.number}/" if self.race.cup_race else ""
        return f"{game_of(self._name)}/{cup_race}{crc32(actions.encode()):08x}"
