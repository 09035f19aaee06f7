"""What the game asks of a window beyond Arcade's own methods, answered as if no system had quirks.

Each workaround for a window is a subclass that overrides its part. `system_window` puts them together.
"""

from typing import TYPE_CHECKING

import pyglet
from pyglet.display.base import Screen as Monitor

from goose_arcade.quirks.key_names import Key, key_of_symbol

if TYPE_CHECKING:
    from arcade import Window
else:
    Window = object  # The real one is mixed in last, so that tests can put another system's there.


class PlainWindow(Window):
    icon_size: int | None = 64  # pixels; None leaves the system's icon alone

    def event_age(self) -> float:
        """How many seconds ago the key or click being handled was made, as far as the system tells."""
        return 0

    def key_for(self, symbol: int | None) -> Key | None:
        """The key of the event being handled. None if the event is to be ignored."""
        return None if symbol is None else key_of_symbol(symbol)

    def forget_held_keys(self) -> None:
        """Call when releases may have been lost."""

    def notches(self, scroll_y: float) -> float:
        """How far up the scroll being handled goes. One click of a wheel is 1."""
        return scroll_y

    def read_waiting_presses(self) -> None:
        """Hand over, from within a frame, the presses that would otherwise be dated after it."""
        pyglet.app.platform_event_loop.dispatch_posted_events()

    def clipboard(self) -> str:
        """Empty if it holds no text, or cannot be read."""
        try:
            return str(self.get_clipboard_text())
        except (
            OSError,
            UnicodeError,
            AttributeError,
        ):  # The last comes from an empty one on macOS.
            return ""

    def put_away(self) -> None:
        """Do what must be done before the process ends. The system may end it without closing the window."""

    def centre_on(self, monitor: Monitor) -> None:
        self.set_location(
            monitor.x + (monitor.width - self.width) // 2, monitor.y + (monitor.height - self.height) // 2
        )

    def fills_a_monitor(self) -> bool:
        return bool(self.fullscreen)

    def fill(self, monitor: Monitor | None) -> None:
        """Go fullscreen on this monitor, or with None back to a window."""
        self.set_fullscreen(monitor is not None, monitor)

    def is_changing_place(self) -> bool:
        """While it is, `fill` and `centre_on` must wait."""
        return False
