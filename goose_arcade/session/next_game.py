"""How the next game will be played. Every choice is stored at once."""

from typing import Literal

from goose_arcade.engine.players import DiceMode
from goose_arcade.storage.rule_folder import LITTLE, TOUR
from goose_arcade.storage.settings import Settings
from goose_arcade.storage.stored_files import StoredFiles

Game = Literal["classic", "party", "little", "quiz"]
A_CLASS = 5  # players or more


class NextGame:
    def __init__(self, files: StoredFiles) -> None:
        self._files = files

    @property
    def dice_mode(self) -> DiceMode:
        return self._now.dice_mode

    @property
    def together(self) -> bool:
        return self._now.together

    @property
    def is_cup(self) -> bool:
        return self._now.races > 1

    @property
    def cup_races(self) -> int:
        """How long a cup is, or would be if one were chosen."""
        return self._now.races if self.is_cup else self._now.cup_races

    @property
    def game(self) -> Game:
        """Which of setup's pictures the choices come nearest to."""
        if self._now.quiz:
            return "quiz"
        if self._now.rules == LITTLE and not (self._files.flagged_rules or self._now.tour or self.together):
            return "little"
        return "party" if self.together or self._files.is_touring else "classic"

    def choose(self, game: Game, *, crowd: bool = False) -> None:
        """Good defaults for any number of players. Classic comes back as it was left.

        A `crowd` plays a quiz all together.
        """
        settings, now = self._files.settings, self._now
        if game == self.game and game in ("classic", "quiz"):
            return
        if self.game == "classic":
            stored = settings.stored
            settings.store(
                classic_rules=stored.rules, classic_races=stored.races, classic_dice_mode=stored.dice_mode
            )
        settings.change(quiz=game == "quiz")
        if game == "quiz":
            self._files.choose_rules(TOUR[0])
            settings.change(together=crowd, races=1, dice_mode="automatic")
        elif game == "party":
            self.choose_tour()
            settings.change(together=True, dice_mode="reels")
        elif game == "little":
            self._files.choose_rules(LITTLE)
            settings.change(together=False, races=1, dice_mode="automatic")
        else:
            self._files.choose_rules(now.classic_rules)
            settings.change(together=False, races=now.classic_races, dice_mode=now.classic_dice_mode)

    def choose_tour(self) -> None:
        self._files.choose_rules(TOUR[0])
        self._files.settings.change(tour=True)
        self.choose_cup(True)

    def choose_dice(self, mode: DiceMode) -> None:
        self._files.settings.change(dice_mode=mode)

    def choose_together(self, together: bool) -> None:
        self._files.settings.change(together=together)

    def choose_cup(self, cup: bool) -> None:
        """The length that `--cup` gave holds for this run, and is not stored."""
        settings = self._files.settings
        length = settings.stored.races if settings.stored.races > 1 else settings.now.cup_races
        if cup:
            settings.store(races=length)
        else:
            settings.change(races=1, tour=False)

    def choose_cup_races(self, races: int) -> None:
        """Set the length of a cup, without choosing one."""
        settings = self._files.settings
        if "races" in settings.flags:
            settings.flags["races"] = races
        settings.store(cup_races=races, races=races if settings.stored.races > 1 else 1)

    @property
    def _now(self) -> Settings:
        return self._files.settings.now
