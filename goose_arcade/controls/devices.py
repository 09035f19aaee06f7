"""Every device behind one queue. Handlers only add to it, so no screen changes in the middle of a frame."""

from collections.abc import Callable

from pyglet.input import Controller, Joystick

from goose_arcade.controls.claims import Claims
from goose_arcade.controls.pad import Pad
from goose_arcade.controls.pads import Pads
from goose_arcade.controls.press import KEYBOARD, Clock, Press
from goose_arcade.controls.repeater import Repeater
from goose_arcade.storage.settings import SettingsFile


class Devices:
    def __init__(
        self, clock: Clock, settings: SettingsFile, tell: Callable[[str], None], wake: Callable[[], None]
    ) -> None:
        self._clock, self._settings, self._wake = clock, settings, wake
        self._queue: list[Press] = []
        self.repeater = Repeater()
        self.pads = Pads(self._pad, tell)
        self.claims = Claims(lambda device: self.pads.find(device) is not None)
        self.last = KEYBOARD  # the device last used, for the prompts

    @property
    def waiting(self) -> bool:
        return bool(self._queue)

    def send(self, press: Press) -> None:
        self._queue.append(press)
        self._wake()

    def take(self) -> list[Press]:
        presses, self._queue = self._queue, []
        return presses + self.repeater.due(self._clock())

    def _pad(self, hardware: Controller | Joystick, number: int) -> Pad:
        return Pad(
            hardware, number, self.send, self._clock, self.repeater, lambda: self._settings.now.buttons
        )
