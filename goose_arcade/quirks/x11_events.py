"""X11 says when each event was made and by which key, and pyglet drops both.

pyglet tells a press from a repeat by the key's symbol, which Shift changes. So a key that is let go under
another name, or while the window has no focus, would lose its next press.
"""

import time
from collections.abc import Callable
from ctypes import byref, create_string_buffer
from typing import Any

import pyglet
from pyglet.libs.x11 import xlib

from goose_arcade.quirks.key_names import Key, is_function_key, key_of_symbol, key_that_types
from goose_arcade.quirks.plain_window import PlainWindow

OLDEST_EVENT = 5.0  # seconds; an older time comes from some other computer's clock
_KEY_EVENTS = xlib.KeyPress, xlib.KeyRelease
_DATED_EVENTS = (*_KEY_EVENTS, xlib.ButtonPress, xlib.ButtonRelease)
_LAYOUT_BITS = 0x6000  # of an event's state: which of several layouts is in use
_ALT_GR = 0xFE03
_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}  # by their first key's code
_AMERICAN = {code: sign for first, row in _ROWS.items() for code, sign in enumerate(row, first)}


def x11_id(window: pyglet.window.BaseWindow) -> int:
    """The number by which other programs know the window."""
    return int(window._window)


class X11Events(PlainWindow):
    _handling: Any = None
    _held_codes: frozenset[int] = frozenset()

    def event_age(self) -> float:
        if self._handling is None or self._handling.type not in _DATED_EVENTS:
            return 0
        age: float = (int(time.monotonic() * 1000) - self._handling.xkey.time) % 2**32 / 1000
        return age if age < OLDEST_EVENT else 0

    def key_for(self, symbol: int | None) -> Key | None:
        event = self._handling
        if event is None or event.type not in _KEY_EVENTS:
            return super().key_for(symbol)
        if event.type == xlib.KeyPress and event.xkey.keycode in self._held_codes:
            return None
        return _key_alone(event.xkey)

    def forget_held_keys(self) -> None:
        self._held_codes = frozenset()

    def read_waiting_presses(self) -> None:
        # Keys and clicks carry their time, but a pad's presses do not.
        pyglet.app.platform_event_loop.step(0)

    def dispatch_platform_event(self, event: Any) -> None:  # noqa: ANN401
        self._handle(event, super().dispatch_platform_event)

    def dispatch_platform_event_view(self, event: Any) -> None:  # noqa: ANN401
        self._handle(event, super().dispatch_platform_event_view)

    def _handle(self, event: Any, dispatch: Callable[[Any], None]) -> None:  # noqa: ANN401
        kind, code = event.type, event.xkey.keycode
        if kind in _KEY_EVENTS:
            # Under the pointer, keys go to pyglet's inner window, where X11 joins no accent to its letter.
            event.xkey.window = x11_id(self)
            self.pressed_keys.clear()
        # A copy, since X11 overwrites the event that completes an accented letter.
        outer, self._handling = self._handling, xlib.XEvent.from_buffer_copy(event)
        try:
            dispatch(event)
        finally:
            self._handling = outer
        if kind == xlib.KeyPress:
            self._held_codes |= {code}
        elif kind == xlib.KeyRelease:
            self._held_codes -= {code}


def _key_alone(event: Any) -> Key:  # noqa: ANN401
    """Look the key up as if nothing else were held."""
    alone = xlib.XKeyEvent.from_buffer_copy(event)
    alone.state &= _LAYOUT_BITS
    symbol, typed = xlib.KeySym(), create_string_buffer(16)
    xlib.XLookupString(alone, typed, len(typed) - 1, byref(symbol), None)
    if symbol.value == _ALT_GR:
        return Key("RALT")
    if is_function_key(symbol.value):
        return key_of_symbol(symbol.value)
    text = typed.value.decode(errors="ignore")
    return key_that_types(text, event.keycode, _AMERICAN.get(event.keycode, ""))
