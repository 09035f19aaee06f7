"""What every screen shares: the household's files, the sound, the devices, and the pile of open screens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from goose_arcade.audio import Mixer
from goose_arcade.controls.devices import Devices
from goose_arcade.controls.press import Clock, Press
from goose_arcade.engine.players import DiceMode, Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Rules
from goose_arcade.language import _
from goose_arcade.language.catalogue import use_language
from goose_arcade.language.names import rule_text
from goose_arcade.storage.disk import cause
from goose_arcade.storage.game import Game
from goose_arcade.storage.home import Home
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_files import read_rules
from goose_arcade.storage.settings import Settings
from goose_arcade.storage.shelf import DEFAULT
from goose_arcade.ui.toasts import Toasts

if TYPE_CHECKING:
    from goose_arcade.ui.chairs import Chair
    from goose_arcade.ui.screen import NameWanted, Screen


class Screens(NamedTuple):
    """Screens make one another through this, so that no view imports another."""

    setup: Callable[[], Screen]
    player: Callable[[Chair], Screen]
    naming: Callable[[NameWanted], Screen]
    listening: Callable[[str, Callable[[Press], bool]], Screen]
    question: Callable[[str, str, Callable[[], object]], Screen]
    family: Callable[[], Screen]
    saved_games: Callable[[], Screen]
    settings: Callable[[], Screen]
    controls: Callable[[], Screen]
    about: Callable[[], Screen]
    practice: Callable[[], Screen]
    rule_sets: Callable[[int], Screen]
    rules_card: Callable[[Rules], Screen]
    square_guide: Callable[[Rules], Screen]
    editor: Callable[[Rules, str | None, int], Screen]
    play: Callable[[Game], Screen]
    pause: Callable[[Game], Screen]
    history: Callable[[Race], Screen]
    company: Callable[[Game], Screen]
    results: Callable[[Game], Screen]
    recap: Callable[[Race], Screen]


@dataclass
class App:
    home: Home
    mixer: Mixer
    devices: Devices
    toasts: Toasts
    screens: Screens
    clock: Clock
    chance: Random
    monitors: Callable[[], list[str]]
    demo: bool = False
    pile: list[Screen] = field(default_factory=list)  # the last is the one that is up; none is the end
    attended: bool = True  # False while another window has the keyboard
    told_of_big_moment: bool = False

    @property
    def settings(self) -> Settings:
        return self.home.preferences.now

    def change(self, **settings: Any) -> None:  # noqa: ANN401
        self.home.preferences.change(**settings)
        self.apply_settings()

    def apply_settings(self) -> None:
        use_language(self.settings.language)
        self.mixer.set_volumes(self.settings.sound_volume / 100, self.settings.music_volume / 100)

    def update_toasts(self, seconds: float) -> None:
        while self.home.disk.notices:
            self.toasts.tell(self.home.disk.notices.pop(0))
        if self.toasts.update(seconds):
            self.mixer.play("toast")

    def dice_mode(self, player: Player) -> DiceMode:
        return player.throws_by(self.settings.dice_mode, forced="dice_mode" in self.home.preferences.flags)

    def new_seed(self) -> int:
        return self.chance.getrandbits(48)

    def open(self, screen: Screen) -> None:
        self.pile.append(screen)

    def back(self) -> None:
        self.pile.pop()

    def restart(self, *screens: Screen) -> None:
        """Close every screen, and begin again with this one. With none, quit."""
        closed, self.pile = self.pile, list(screens)
        for screen in closed:
            screen.close()

    def new_game(self) -> None:
        # First put the old game away: setup looks at what there is to continue.
        self.restart()
        self.open(self.screens.setup())

    def shelve(self, rules: Rules, replacing: str | None = None) -> bool:
        """Keep house rules, and choose them for the next game."""
        try:
            self.home.choose_rules(self.home.shelf.keep(rules, replacing))
        except OSError as error:
            self.toasts.tell(_("Nothing can be saved: {cause}. The game plays on.", cause=cause(error)))
            self.home.flagged_rules = rules
            return False
        self.toasts.tell(_("“{name}” is saved, and chosen for the next game.", name=rule_text(rules.name)))
        return True

    def discard_rules(self, key: str) -> None:
        try:
            self.home.shelf.discard(key)
        except OSError as error:
            self.toasts.tell(_("{file} is left as it is. {cause}", file=key, cause=cause(error)))
        else:
            self.home.choose_rules(DEFAULT)

    def import_rules(self, path: Path) -> None:
        try:
            self.shelve(read_rules(path))
            self.pile[-1].refresh()
        except BadFileError as error:
            self.toasts.tell(str(error))
