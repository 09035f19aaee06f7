"""pyglet's key events as presses. Push an instance on the window's handlers."""

import unicodedata
from collections.abc import Callable, Mapping

from pyglet.event import EVENT_HANDLED
from pyglet.window import key

from goose_arcade.controls.bindings import key_command
from goose_arcade.controls.press import DIRECTIONS, KEYBOARD, Clock, Press, Send
from goose_arcade.controls.repeater import Repeater
from goose_arcade.quirks.key_names import KEYPAD, Key
from goose_arcade.quirks.plain_window import PlainWindow


class Keyboard:
    """A key gives one press with its name as it goes down, and "text" presses for whatever it types."""

    def __init__(
        self,
        window: PlainWindow,
        send: Send,
        clock: Clock,
        repeater: Repeater,
        keys: Callable[[], Mapping[str, str]],
    ) -> None:
        self._window, self._send, self._clock = window, send, clock
        self._repeater, self._keys = repeater, keys
        self._typed = ""

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        if (pressed := self._window.key_for(symbol)) is None:
            return EVENT_HANDLED
        command = key_command(self._keys(), pressed.name)
        if command == "other" and pressed.latin:
            command = key_command(self._keys(), pressed.latin)
        press = Press(command, KEYBOARD, self._clock(), pressed.name)
        if _pastes(pressed, modifiers):
            press = Press("paste", KEYBOARD, press.at, text=self._window.clipboard())
        elif pressed.name.endswith("ENTER") and modifiers & key.MOD_ALT:
            press = press._replace(command="fullscreen")
        elif command in DIRECTIONS or command == "erase":
            self._repeater.hold(press)
        self._send(press)
        if symbol in KEYPAD:  # With Num Lock off it types nothing by itself.
            self.on_text(str(KEYPAD.index(symbol)))
        return EVENT_HANDLED

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._typed = ""
        if released := self._window.key_for(symbol):
            self._repeater.release(KEYBOARD, released.name)

    def on_text(self, text: str) -> None:
        # Only control codes are left out: joiners, and letters newer than Python, are text too.
        if text and not any(unicodedata.category(letter) == "Cc" for letter in text):
            self._send(Press("text", KEYBOARD, self._clock(), text=text, repeat=text == self._typed))
        self._typed = text

    def on_deactivate(self) -> None:
        self.let_go()

    def let_go(self) -> None:
        """Call when releases may have been lost."""
        self._typed = ""
        self._repeater.release(KEYBOARD)
        self._window.forget_held_keys()


def _pastes(pressed: Key, modifiers: int) -> bool:
    if pressed.name == "INSERT":
        return bool(modifiers & key.MOD_SHIFT)
    # Windows reports AltGr as Ctrl and Alt, and AltGr+V types a letter on some layouts.
    held = modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and not modifiers & key.MOD_ALT
    return bool(held) and "V" in (pressed.name, pressed.latin)
