"""In a window on Windows 8 and later, pyglet turns vsync off and does not wait for the desktop either.

Frames then come on a timer that beats against the display's, and the reels stutter. So we wait.
"""

from pyglet.libs.win32 import _dwmapi

from goose_arcade.quirks.plain_window import PlainWindow


class WindowsVsync(PlainWindow):
    def flip(self) -> None:
        super().flip()
        if not self.fullscreen:
            _dwmapi.DwmFlush()
