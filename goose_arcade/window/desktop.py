"""The window's size, monitor and icon. It knows nothing of the game."""

from contextlib import suppress
from typing import NamedTuple

import pyglet
from PIL.Image import Resampling
from pyglet.display.base import Screen as Monitor

from goose_arcade.controls.press import Clock
from goose_arcade.quirks.dense_displays import use_real_pixels
from goose_arcade.quirks.system_window import SystemWindow
from goose_arcade.render import pictures

SMALLEST = 320, 180
SHARE_OF_MONITOR = 0.85


class Placement(NamedTuple):
    fullscreen: bool
    monitor: str


def monitors() -> dict[str, Monitor]:
    """By a name that lasts from run to run, the main one first."""
    display = pyglet.display.get_display()
    main = display.get_default_screen()
    found: dict[str, Monitor] = {}
    for monitor in sorted(display.get_screens(), key=lambda other: (other.x, other.y) != (main.x, main.y)):
        name = "screen"
        with suppress(Exception):
            name = monitor.get_monitor_name()
        found[f"{name} {len(found) + 1}" if name in found else name] = monitor
    return found


def monitor_named(name: str) -> Monitor:
    """One that is gone falls back to the main one."""
    found = monitors()
    return found.get(name) or next(iter(found.values()))


def size_on(monitor: Monitor, wanted: tuple[int, int] | None) -> tuple[int, int]:
    """The wanted size as far as it fits, or else most of the monitor."""
    if wanted:
        return min(wanted[0], monitor.width), min(wanted[1], monitor.height)
    width = SHARE_OF_MONITOR * min(monitor.width, monitor.height * 16 / 9)
    return round(width), round(width * 9 / 16)


class DesktopWindow(SystemWindow):
    def __init__(self, title: str, size: tuple[int, int] | None, monitor: str, clock: Clock) -> None:
        use_real_pixels()
        self.clock = clock
        self._placement = Placement(fullscreen=False, monitor=monitor)
        on = monitor_named(monitor)
        # Multisampling doubles the cost of a frame, and the pictures have smooth edges already.
        super().__init__(
            *size_on(on, size), title, resizable=True, antialiasing=False, vsync=True, enable_polling=False
        )
        if monitor:
            self._move_to(on)

    def event_time(self) -> float:
        """When the event being handled really happened, which may be before a stall."""
        return self.clock() - self.event_age()

    def place(self, *, fullscreen: bool, monitor: str) -> bool:
        """Take a step towards this place, and say whether there was one to take.

        Call it every frame, and never from a key handler: it may replace the system's window.
        """
        was, wanted = self._placement, Placement(fullscreen, monitor)
        if wanted == was or self.is_changing_place():
            return False
        self._placement, on = wanted, monitor_named(monitor)
        with suppress(Exception):  # A window that stays as it is plays on.
            if self.fills_a_monitor() and (monitor != was.monitor or not fullscreen):
                self.fill(None)
                self._placement = was._replace(fullscreen=False)
            elif fullscreen:
                self.fill(on)
            elif monitor != was.monitor:
                self._move_to(on)
            self.activate()
        self.dress()
        return True

    def toggled_by_the_system(self) -> bool:
        """Whether it has gone into or out of fullscreen unasked, as by a Mac's green button. Tells once."""
        if self.is_changing_place() or self.fills_a_monitor() == self._placement.fullscreen:
            return False
        self._placement = self._placement._replace(fullscreen=self.fills_a_monitor())
        return True

    def dress(self) -> None:
        """The icon and the least size, which each new window of the system needs again."""
        if not self.fullscreen:
            self.set_minimum_size(*SMALLEST)
        if self.icon_size:
            icon = pictures.read("icon").resize((self.icon_size,) * 2, Resampling.LANCZOS)
            self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))

    def _move_to(self, monitor: Monitor) -> None:
        self.set_size(*size_on(monitor, (self.width, self.height)))
        self.centre_on(monitor)
