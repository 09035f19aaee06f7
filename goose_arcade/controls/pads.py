"""The pads that are plugged in. pyglet can raise at every step here, and the game must go on."""

import warnings
from collections.abc import Callable, Mapping
from contextlib import suppress

from pyglet.input import Controller, ControllerManager
from pyglet.math import Vec2

from goose_arcade.controls.pad import Pad, is_doubtful
from goose_arcade.controls.press import Clock
from goose_arcade.controls.twins import Twins
from goose_arcade.language import _
from goose_arcade.quirks.pad_finders import pad_finder, pad_manager
from goose_arcade.quirks.pad_mappings import prefer_this_systems_mappings
from goose_arcade.quirks.pad_search import PadFinder


class Pads:
    def __init__(
        self,
        twins: Twins,
        clock: Clock,
        buttons: Callable[[], Mapping[str, str]],
        tell: Callable[[str], None],
    ) -> None:
        self.twins = twins
        self._clock, self._buttons, self._tell = clock, buttons, tell
        self._open: dict[Controller, Pad | None] = {}  # None until it shows that it is a pad
        self._started = False
        self._manager: ControllerManager | None = None
        self._finder: PadFinder | None = None
        self._found: list[Controller] = []

    @property
    def plugged(self) -> list[Pad]:
        return sorted(filter(None, self._open.values()), key=lambda pad: pad.number)

    def find(self, device: str) -> Pad | None:
        return next((pad for pad in self.plugged if pad.device == device), None)

    def look(self) -> None:
        """Call at the end of every frame. It does not wait for the system's list of devices."""
        if not self._started:
            self._start()
        if self._finder:
            before = self._found
            with suppress(Exception):
                self._found = self._finder.look(self._clock())
            for controller in before:
                if controller not in self._found:
                    self.on_disconnect(controller)
            for controller in self._found:
                if controller not in before:
                    self.on_connect(controller)
        self.twins.frame_ends()

    def close(self) -> None:
        if self._manager:
            self._manager.remove_handlers(self)
        if self._finder:
            self._finder.close()
        for controller in list(self._open):
            self._close(controller)

    def on_connect(self, controller: Controller) -> None:
        if controller in self._open:
            return
        try:
            controller.open()
        except Exception:
            with suppress(Exception):
                controller.close()
            self._tell(_("A pad could not be opened. Try plugging it in again."))
            return
        self._open[controller] = None
        if is_doubtful(controller):
            controller.push_handlers(self)
        else:
            self._welcome(controller)

    def on_disconnect(self, controller: Controller) -> None:
        if controller in self._open and (pad := self._close(controller)):
            self._tell(_("Pad {number} is gone.", number=pad.number))

    def on_button_press(self, doubtful: Controller, button: str) -> None:
        self._welcome(doubtful).on_button_press(doubtful, button)

    def on_stick_motion(self, doubtful: Controller, stick: str, vector: Vec2) -> None:
        if not is_doubtful(doubtful):
            self._welcome(doubtful)

    def _start(self) -> None:
        self._started = True
        with suppress(Exception):
            prefer_this_systems_mappings()
            self._finder = pad_finder()
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            self._manager = pad_manager()
            if self._manager:
                self._manager.push_handlers(self)
                for controller in self._manager.get_controllers():
                    self.on_connect(controller)

    def _welcome(self, controller: Controller) -> Pad:
        # The lowest free number, so that a replugged pad is its owner's again.
        taken = {pad.number for pad in self.plugged}
        number = min(set(range(1, len(taken) + 2)) - taken)
        pad = self._open[controller] = Pad(controller, number, self.twins, self._clock, self._buttons)
        self.twins.add(pad.device)
        controller.remove_handlers(self)
        controller.push_handlers(pad)
        self._tell(_("Pad {number} is connected.", number=number))
        return pad

    def _close(self, controller: Controller) -> Pad | None:
        controller.remove_handlers(self)
        if pad := self._open.pop(controller):
            pad.close()
            self.twins.remove(pad.device)
        with suppress(Exception):
            controller.close()
        return pad
