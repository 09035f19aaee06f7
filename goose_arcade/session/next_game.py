"""How the next game will be played. Every choice is stored at once."""

from goose_arcade.engine.players import DiceMode
from goose_arcade.storage.settings import Settings
from goose_arcade.storage.stored_files import StoredFiles

PARTY_RULES = "party"
PARTY_FROM = 6  # players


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
    def is_party(self) -> bool:
        """It stays a party with other dice, or with one race."""
        return self.together and self._now.rules == PARTY_RULES and not self._files.flagged_rules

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
            settings.change(races=1)

    def choose_cup_races(self, races: int) -> None:
        """Set the length of a cup, without choosing one."""
        settings = self._files.settings
        if "races" in settings.flags:
            settings.flags["races"] = races
        settings.store(cup_races=races, races=races if settings.stored.races > 1 else 1)

    def choose_party(self) -> None:
        """The party rules, the mini game, all together and a cup."""
        self._files.choose_rules(PARTY_RULES)
        self._files.settings.change(dice_mode="reels", together=True)
        self.choose_cup(True)

    def choose_plain(self) -> None:
        """The rules, dice, turns and single race of a first launch."""
        plain = Settings()
        self._files.choose_rules(plain.rules)
        self._files.settings.change(dice_mode=plain.dice_mode, together=plain.together, races=plain.races)

    @property
    def _now(self) -> Settings:
        return self._files.settings.now
