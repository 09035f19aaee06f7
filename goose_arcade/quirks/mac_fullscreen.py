"""pyglet misplaces a window on a Mac's second screen: it takes top-left coordinates for bottom-left ones.

Its fullscreen also captures the display, and raises on some Macs. Cocoa's own does neither, but it glides
into place, and ignores what it is asked meanwhile.
"""

import time
from math import inf
from typing import Any

from pyglet.display.base import Screen as Monitor
from pyglet.libs.darwin import cocoapy

from goose_arcade.quirks.plain_window import PlainWindow

GLIDE = 1.5  # seconds, with room to spare
_IS_FULLSCREEN = 1 << 14  # of NSWindowStyleMask
_MAY_GO_FULLSCREEN = 1 << 7  # of NSWindowCollectionBehavior


class MacFullscreen(PlainWindow):
    _nswindow: Any
    _glide_began = -inf

    def centre_on(self, monitor: Monitor) -> None:
        if (screen := monitor.get_nsscreen()) is None:
            return
        room, size = screen.frame(), self._nswindow.frame().size
        x = room.origin.x + (room.size.width - size.width) / 2
        y = room.origin.y + (room.size.height - size.height) / 2
        self._nswindow.setFrameOrigin_(cocoapy.NSPoint(x, y))

    def fills_a_monitor(self) -> bool:
        return bool(self._nswindow.styleMask() & _IS_FULLSCREEN)

    def fill(self, monitor: Monitor | None) -> None:
        if self.fills_a_monitor() == (monitor is not None):
            return
        if monitor:
            self.centre_on(monitor)  # Cocoa fills the screen that the window is on.
        self._nswindow.setCollectionBehavior_(_MAY_GO_FULLSCREEN)
        self._nswindow.toggleFullScreen_(None)
        self._glide_began = time.monotonic()

    def is_changing_place(self) -> bool:
        return time.monotonic() < self._glide_began + GLIDE
