"""Every device behind one queue. Handlers only add to it, so no screen changes in the middle of a frame."""

from collections.abc import Callable

from goose_arcade.controls.claims import Claims
from goose_arcade.controls.pads import Pads
from goose_arcade.controls.press import KEYBOARD, Clock, Press
from goose_arcade.controls.repeater import Repeater
from goose_arcade.controls.rhythm import Rhythm
from goose_arcade.controls.twins import Twins
from goose_arcade.phones import Phones
from goose_arcade.quirks.pad_wake import end_the_loops_sleep
from goose_arcade.storage.settings import SettingsFile


class Devices:
    def __init__(
        self,
        clock: Clock,
        settings: SettingsFile,
        tell: Callable[[str], None],
        wake: Callable[[], None],
        phones: Phones,
    ) -> None:
        self._clock, self._wake = clock, wake
        self._queue: list[Press] = []
        self.repeater, self._rhythm = Repeater(), Rhythm()
        self.pads = Pads(
            Twins(self._send_from_pad, clock, self.repeater), clock, lambda: settings.now.buttons, tell
        )
        self.claims = Claims(lambda device: self.pads.find(device) is not None, phones)
        self.last = KEYBOARD  # the device last used, for the prompts

    @property
    def waiting(self) -> bool:
        return bool(self._queue)

    def send(self, press: Press) -> None:
        self._queue.append(press)
        self._wake()

    def take(self) -> list[Press]:
        self.pads.twins.frame_begins()
        presses, self._queue = self._queue, []
        return [*map(self._rhythm.marked, presses), *self.repeater.due(self._clock())]

    def _send_from_pad(self, press: Press) -> None:
        self.send(press)
        end_the_loops_sleep()
