"""Windows dates its events only to 16 ms, so presses are read as each frame is shown, and dated then.

pyglet's own step reads everything. A click on the title bar would start Windows' dragging loop in the middle
of that frame, and the game would stand still until the window is let go. So only presses are taken.
"""

from ctypes import byref
from ctypes.wintypes import HANDLE, MSG

import pyglet
from pyglet.libs.win32 import _user32, constants

from goose_arcade.quirks.plain_window import PlainWindow

_PRESSES = (constants.WM_KEYFIRST, constants.WM_KEYLAST), (constants.WM_LBUTTONDOWN, constants.WM_LBUTTONDOWN)


class WindowsPresses(PlainWindow):
    def read_waiting_presses(self) -> None:
        super().read_waiting_presses()
        # DirectInput's pads each have a signal, and a function that reads them.
        for signal, read in list(pyglet.app.platform_event_loop._wait_objects):
            if (
                _user32.MsgWaitForMultipleObjects(1, (HANDLE * 1)(signal), False, 0, 0)
                == constants.WAIT_OBJECT_0
            ):
                read()
        if getattr(self, "_moving", False):  # The keys then belong to the dragging loop.
            return
        message = MSG()
        for first, last in _PRESSES:
            while _user32.PeekMessageW(byref(message), 0, first, last, constants.PM_REMOVE):
                _user32.TranslateMessage(byref(message))
                _user32.DispatchMessageW(byref(message))
