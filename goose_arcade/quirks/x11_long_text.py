"""On X11 pyglet raises when one key types several letters, as the Arabic lam-alef key does."""

from ctypes import byref, c_int, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib

from goose_arcade.quirks.plain_window import PlainWindow


class X11LongText(PlainWindow):
    def _event_text_symbol(self, event: Any) -> Any:  # noqa: ANN401
        try:
            return super()._event_text_symbol(event)
        except TypeError:
            typed, symbol, status = create_string_buffer(128), xlib.KeySym(), c_int()
            xlib.Xutf8LookupString(
                self._x_ic, event.xkey, typed, len(typed) - 1, byref(symbol), byref(status)
            )
            return typed.value.decode(), None
