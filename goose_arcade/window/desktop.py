"""An Arcade window with the desktop's quirks ironed out. It knows nothing of the game."""

import sys
import time
from contextlib import suppress
from typing import Any

import arcade
import pyglet
from pyglet.display.base import Screen as Monitor

from goose_arcade.controls.press import Clock
from goose_arcade.render import pictures

SMALLEST = 320, 180
SHARE_OF_MONITOR = 0.85
OLDEST_EVENT = 5.0  # seconds; an older time comes from some other computer's clock
_X_KEY_EVENTS, _X_INPUT_EVENTS = (2, 3), (2, 3, 4, 5)  # key down and up, then button down and up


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


class DesktopWindow(arcade.Window):
    def __init__(self, title: str, size: tuple[int, int] | None, monitor: str, clock: Clock) -> None:
        # Arcade's own choice is sharp on dense displays only on macOS, which also measures monitors so.
        pyglet.options.dpi_scaling = "stretch" if sys.platform == "darwin" else "real"
        self.clock = clock
        self._event_age = 0.0
        self._placement = False, monitor
        on = monitor_named(monitor)
        # Multisampling doubles the cost of a frame, and the pictures have smooth edges already.
        super().__init__(
            *size_on(on, size), title, resizable=True, antialiasing=False, vsync=True, enable_polling=False
        )
        if monitor:
            self._centre_on(on)

    def event_time(self) -> float:
        """When the event being handled really happened, which may be before a stall."""
        return self.clock() - self._event_age

    def place(self, *, fullscreen: bool, monitor: str) -> bool:
        """Say whether anything changed. Never call it from a key handler: it may replace the window."""
        if (fullscreen, monitor) == self._placement:
            return False
        moved, self._placement = monitor != self._placement[1], (fullscreen, monitor)
        on = monitor_named(monitor)
        with suppress(Exception):  # Some Macs raise here, and a window that stays as it is plays on.
            if moved and self.fullscreen:
                self.set_fullscreen(False)
            self.set_fullscreen(fullscreen, on if fullscreen else None)
            if moved and not fullscreen:
                self._centre_on(on)
            self.activate()
        self.dress()
        return True

    def forget_held_keys(self) -> None:
        """On X11, a key whose release was lost would swallow its next press."""
        getattr(self, "pressed_keys", set()).clear()

    def dispatch_platform_event(self, event: Any) -> None:  # noqa: ANN401
        self._dated("dispatch_platform_event", event)

    def dispatch_platform_event_view(self, event: Any) -> None:  # noqa: ANN401
        self._dated("dispatch_platform_event_view", event)

    def _dated(self, handler: str, event: Any) -> None:  # noqa: ANN401
        """Only X11 calls these. Its events carry the time in milliseconds, which pyglet drops."""
        if sys.platform == "linux" and event.type in _X_INPUT_EVENTS:
            age = (int(time.monotonic() * 1000) - event.xkey.time) % 2**32 / 1000
            self._event_age = age if age < OLDEST_EVENT else 0
        if event.type in _X_KEY_EVENTS:
            # Under the pointer, keys go to pyglet's inner window, where X11 joins no accent to its letter.
            event.xkey.window = self._window
        getattr(super(), handler)(event)
        self._event_age = 0

    def _create(self) -> None:
        # Arcade does not pass pyglet's `file_drops` on.
        self._file_drops = True
        super()._create()

    def dress(self) -> None:
        """The icon and the least size, which each new window of the system needs again."""
        if not self.fullscreen:
            self.set_minimum_size(*SMALLEST)
        icon = pictures.picture("icon", 64, 64)
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), -4 * icon.width))

    def _centre_on(self, monitor: Monitor) -> None:
        self.set_size(*size_on(monitor, (self.width, self.height)))
        self.set_location(
            monitor.x + (monitor.width - self.width) // 2, monitor.y + (monitor.height - self.height) // 2
        )
