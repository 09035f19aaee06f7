"""pyglet's key events as presses. Push an instance on the window's handlers."""

from collections.abc import Callable, Mapping

from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from goose_arcade.controls.bindings import key_command
from goose_arcade.controls.press import DIRECTIONS, KEYBOARD, Clock, Press, Send
from goose_arcade.controls.repeater import Repeater

# With Num Lock off the keypad types nothing, though its keys still show digits.
_KEYPAD = (
    key.NUM_INSERT, key.NUM_END, key.NUM_DOWN, key.NUM_PAGE_DOWN, key.NUM_LEFT,
    key.NUM_BEGIN, key.NUM_RIGHT, key.NUM_HOME, key.NUM_UP, key.NUM_PAGE_UP,
)  # fmt: skip
# pyglet has two names for some keys, and gives either.
_NAMES = {key.ENTER: "ENTER"}


class Keyboard:
    def __init__(
        self,
        send: Send,
        clock: Clock,
        repeater: Repeater,
        keys: Callable[[], Mapping[str, str]],
        forget_held_keys: Callable[[], None],
    ) -> None:
        self._send, self._clock, self._repeater, self._keys = send, clock, repeater, keys
        self._forget_held_keys = forget_held_keys
        self._down: set[int] = set()
        self._typed = ""

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._down.add(symbol)
        self._typed = ""
        name = _name(symbol)
        press = Press(key_command(self._keys(), name), KEYBOARD, self._clock(), name)
        if symbol in _KEYPAD:
            press = press._replace(command="text", text=str(_KEYPAD.index(symbol)), control="")
        elif name.endswith("ENTER") and modifiers & key.MOD_ALT:
            press = press._replace(command="fullscreen")
        elif press.command in DIRECTIONS or press.command == "erase":
            self._repeater.hold(press)
        self._send(press)
        return EVENT_HANDLED

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._repeater.release(KEYBOARD, _name(symbol))
        # Shift can rename a key between its press and its release, and pyglet would think it still held.
        if symbol not in self._down:
            self.let_go()
        self._down.discard(symbol)

    def on_text(self, text: str) -> None:
        # Text repeats while a key is held, but a real press comes with a key event first.
        if text.isprintable():
            self._send(Press("text", KEYBOARD, self._clock(), text=text, repeat=text == self._typed))
        self._typed = text

    def on_deactivate(self) -> None:
        self.let_go()

    def let_go(self) -> None:
        """Call when releases may have been lost."""
        self._down.clear()
        self._repeater.release(KEYBOARD)
        self._forget_held_keys()


def _name(symbol: int) -> str:
    return _NAMES.get(symbol) or key.symbol_string(symbol)
