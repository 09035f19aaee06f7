"""The pads that pyglet offers only as joysticks on Linux, though many have a mapping.

Its manager wants a button that the kernel calls a gamepad's, which cheap pads lack, and nothing announces
the others. Listing them opens every input device, so that waits until the devices' files change.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

import pyglet.input
from pyglet.input import Controller
from pyglet.input.linux.evdev_constants import BTN_GAMEPAD, EV_KEY

from goose_arcade.quirks.pad_mappings import as_controller
from goose_arcade.quirks.pad_search import Search

DEVICE_FILES = Path("/dev/input")
LOOK_AGAIN = 0.5  # seconds


class LinuxPads:
    def __init__(self) -> None:
        self._pads: dict[tuple[str, int], Controller] = {}
        self._search = Search(_joysticks)
        self._files = _files()
        self._next_look = 0.0

    def look(self, now: float) -> list[Controller]:
        if now >= self._next_look:
            self._next_look, before, self._files = now + LOOK_AGAIN, self._files, _files()
            self._search.wanted |= self._files != before
        if (found := self._search.poll()) is not None:
            # pyglet closes a device that fails to read, as one does that has been out.
            working = {key: pad for key, pad in self._pads.items() if pad.device.is_open}
            self._pads = {key: working.get(key) or as_controller(device) for key, device in found.items()}
        return list(self._pads.values())

    def close(self) -> None:
        """It holds nothing of the system's."""


def _files() -> dict[str, tuple[int, int]]:
    """This changes when a device comes or goes, and when the right to read it is given a moment later."""
    files = {}
    for file in DEVICE_FILES.glob("event*"):
        with suppress(OSError):
            status = file.stat()
            files[file.name] = status.st_ino, status.st_ctime_ns
    return files


def _joysticks() -> dict[tuple[str, int], Any]:
    """By file and inode, since a replugged pad gets its old file name."""
    devices: list[Any] = [joystick.device for joystick in pyglet.input.get_joysticks()]
    return {
        (device._filename, Path(device._filename).stat().st_ino): device
        for device in devices
        if (EV_KEY, BTN_GAMEPAD) not in device.control_map
    }
