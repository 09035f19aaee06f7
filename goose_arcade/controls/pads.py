"""The pads that are plugged in. pyglet can raise at every step here, and the game must go on."""

import sys
import time
import warnings
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

import arcade
import pyglet.input
from pyglet.input import Controller, ControllerManager, Joystick
from pyglet.input.controller import add_mappings_from_string, get_mapping

from goose_arcade.controls.pad import Pad
from goose_arcade.language import _

LOOK_AGAIN = 3.0  # seconds between looks for joysticks, which announce nothing
_PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")


class Pads:
    def __init__(
        self, make: Callable[[Controller | Joystick, int], Pad], tell: Callable[[str], None]
    ) -> None:
        self._make, self._tell = make, tell
        self._plugged: dict[object, Pad] = {}
        self._refused: set[object] = set()
        self._manager: ControllerManager | None = None
        self._next_look = 0.0

    def start(self) -> None:
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            _prefer_this_systems_mappings()
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def find(self, device: str) -> Pad | None:
        return next((pad for pad in self._plugged.values() if pad.device == device), None)

    def on_connect(self, controller: Controller) -> None:
        self._plug(controller, controller)

    def on_disconnect(self, controller: Controller) -> None:
        self._unplug(controller)

    def look_for_joysticks(self, now: float) -> None:
        """Call when a short stall would go unseen."""
        if now < self._next_look:
            return
        began = time.perf_counter()
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            found = self._unmapped()
            for key in [key for key in (*self._plugged, *self._refused) if isinstance(key, str)]:
                if key not in found:
                    self._unplug(key)
            for key, joystick in found.items():
                self._plug(key, joystick)
        # Where looking is slow it is done more seldom.
        self._next_look = now + max(LOOK_AGAIN, 200 * (time.perf_counter() - began))

    def close(self) -> None:
        if self._manager:
            self._manager.remove_handlers(self)
        while self._plugged:
            self._plugged.popitem()[1].close()

    def _unmapped(self) -> dict[str, Joystick]:
        """Each look gives new objects, so a joystick is known by its name and its rank among namesakes."""
        controllers = {key.device.name for key in self._plugged if isinstance(key, Controller)}
        found, seen = {}, Counter[str]()
        for joystick in pyglet.input.get_joysticks():
            name = joystick.device.name
            # Windows lists an Xbox-type pad a second time, under another name.
            twin = (
                "xbox" in name.lower() or "xinput" in name.lower() or get_mapping(joystick.device.get_guid())
            )
            if name not in controllers and not (twin and self._manager):
                seen[name] += 1
                found[f"{name}/{seen[name]}"] = joystick
        return found

    def _plug(self, key: object, hardware: Controller | Joystick) -> None:
        if key in self._plugged or key in self._refused:
            return
        try:
            hardware.open()
        except Exception:
            self._refused.add(key)
            self._tell(_("A pad could not be opened. Try plugging it in again."))
            return
        # The lowest free number, so that a replugged pad is its owner's again.
        taken = {pad.number for pad in self._plugged.values()}
        pad = self._plugged[key] = self._make(hardware, min(set(range(1, len(taken) + 2)) - taken))
        hardware.push_handlers(pad)
        self._tell(_("Pad {number} is connected.", number=pad.number))

    def _unplug(self, key: object) -> None:
        self._refused.discard(key)
        if pad := self._plugged.pop(key, None):
            pad.close()
            self._tell(_("Pad {number} is gone.", number=pad.number))


def _prefer_this_systems_mappings() -> None:
    """Arcade loads every system's rows, and the last one for a pad wins."""
    if sys.platform != "linux":
        rows = arcade.resources.resolve(":system:gamecontrollerdb.txt").read_text("utf-8").splitlines()
        add_mappings_from_string("\n".join(row for row in rows if f"platform:{_PLATFORM}" in row))
