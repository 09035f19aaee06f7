"""The services that screens share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from goose_arcade.audio import Mixer
from goose_arcade.controls.devices import Devices
from goose_arcade.controls.press import Clock
from goose_arcade.engine.players import Player
from goose_arcade.language.catalogue import use_language
from goose_arcade.phones import Phones
from goose_arcade.storage.settings import Settings
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.ui.seating import Seating
from goose_arcade.ui.toasts import Toasts
from goose_arcade.ui.widgets.prompts import Cap, cap_for


@dataclass
class App:
    files: StoredFiles
    mixer: Mixer
    devices: Devices
    phones: Phones
    toasts: Toasts
    clock: Clock
    chance: Random
    monitors: Callable[[], list[str]]
    demo: bool = False
    attended: bool = True  # False while another window has the keyboard
    tips: frozenset[str] = frozenset()  # that have been given
    seating: Seating = field(default_factory=Seating)

    @property
    def settings(self) -> Settings:
        return self.files.settings.now

    def change(self, **settings: Any) -> None:  # noqa: ANN401
        self.files.settings.change(**settings)
        self.apply_settings()

    def apply_settings(self) -> None:
        use_language(self.settings.language)
        self.mixer.set_volumes(self.settings.sound_volume / 100, self.settings.music_volume / 100)

    def cap_of(self, player: Player) -> Cap:
        """The button with which this player answers."""
        if player.computer:
            return Cap(icon="icons/robot")
        return cap_for("confirm", self.devices.claims.in_force(player) or self.devices.last, self.settings)

    def first_time(self, tip: str) -> bool:
        """True only the first time in a run that it is asked about this tip."""
        is_new = tip not in self.tips
        self.tips |= {tip}
        return is_new

    def update_toasts(self, seconds: float) -> None:
        while self.files.disk.notices:
            self.toasts.tell(self.files.disk.notices.pop(0))
        if self.toasts.update(seconds):
            self.mixer.play("toast")

    def new_seed(self) -> int:
        return self.chance.getrandbits(48)
