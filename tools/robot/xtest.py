"""Real key presses through the X server, at a moment known to a millisecond, which xdotool cannot give."""

import time
from ctypes import CDLL, c_void_p

SPACE, DOWN, UP = 0x20, 0xFF54, 0xFF52


class XTest:
    def __init__(self) -> None:
        self._x, self._test = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(self._x.XOpenDisplay(None))

    def tap(self, symbol: int = SPACE) -> tuple[float, float]:
        """Press and release. The press happened between the two times given back."""
        code = self._x.XKeysymToKeycode(self._display, symbol) & 0xFF
        before = time.perf_counter()
        for down in (True, False):
            self._test.XTestFakeKeyEvent(self._display, code, down, 0)
        self._x.XSync(self._display, False)
        return before, time.perf_counter()

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)
