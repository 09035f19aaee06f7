"""On Windows pyglet has only a number for a key such as Ö, though Windows can say what it types.

It also passes on the two halves of an emoji one by one.
"""

from typing import Any

from pyglet.libs.win32 import _user32, constants

from goose_arcade.quirks.key_names import Key, key_that_types
from goose_arcade.quirks.plain_window import PlainWindow

_CHARACTER_BITS = 0xFFFF  # A higher one marks an accent that waits for its letter.


class WindowsKeys(PlainWindow):
    _first_half = ""

    def key_for(self, symbol: int | None) -> Key | None:
        if symbol and (number := symbol >> 32):
            typed = _user32.MapVirtualKeyW(number, constants.MAPVK_VK_TO_CHAR) & _CHARACTER_BITS
            return key_that_types(chr(typed), number)
        return super().key_for(symbol)

    def dispatch_event(self, *event: Any) -> None:  # noqa: ANN401
        if event[0] == "on_text":
            text, self._first_half = self._first_half + event[1], ""
            if "\ud800" <= text[-1:] <= "\udbff":
                self._first_half = text[-1]
                return
            event = "on_text", text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
        super().dispatch_event(*event)
