"""Cocoa's events say more than pyglet passes on, so the one being handled is read again.

Its time makes the reels exact without pumping events by hand, which loses input on M1 Macs. pyglet gives
None for a key such as Ö, scrolls the other way than on other systems, and calls a wheel's click a tenth.
"""

from math import copysign
from typing import Any

from pyglet.libs.darwin import cocoapy

from goose_arcade.quirks.key_names import Key, is_function_key, key_that_types
from goose_arcade.quirks.plain_window import PlainWindow

_LEFT_CLICK, _RIGHT_CLICK, _KEY_DOWN, _KEY_UP, _SCROLL = 1, 3, 10, 11, 22  # of NSEventType
# By key code. The dots are keys with neither a letter nor a digit.
_AMERICAN = dict(enumerate("ASDFHGZXCV.BQWERYT123465.97.80.OU.IP.LJ.K....NM"))


class MacEvents(PlainWindow):
    def event_age(self) -> float:
        if (event := _event_of(_KEY_DOWN, _LEFT_CLICK, _RIGHT_CLICK)) is None:
            return 0
        now = cocoapy.ObjCClass("NSProcessInfo").processInfo().systemUptime()
        # Events that other programs make up may have no time.
        return max(0.0, float(now - event.timestamp())) if event.timestamp() else 0

    def key_for(self, symbol: int | None) -> Key | None:
        if is_function_key(symbol) or (event := _event_of(_KEY_DOWN, _KEY_UP)) is None:
            return super().key_for(symbol)
        typed, code = event.charactersByApplyingModifiers_(0), event.keyCode()
        text = cocoapy.cfstring_to_string(typed) if typed else ""
        return key_that_types(text or "", code, _AMERICAN.get(code, "").strip("."))

    def notches(self, scroll_y: float) -> float:
        event = _event_of(_SCROLL)
        by_wheel = scroll_y and event is not None and not event.hasPreciseScrollingDeltas()
        return copysign(1, -scroll_y) if by_wheel else -scroll_y


def _event_of(*kinds: int) -> Any:  # noqa: ANN401
    """Cocoa ends the process if an event is asked what its kind cannot tell."""
    event = cocoapy.ObjCClass("NSApplication").sharedApplication().currentEvent()
    return event if event is not None and event.type() in kinds else None
