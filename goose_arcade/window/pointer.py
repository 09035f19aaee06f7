"""The mouse pointer shows only while it is in use."""

from collections.abc import Callable
from math import inf

from goose_arcade.controls.press import MOUSE, Press

POINTER_RESTS = 2.5  # seconds until it hides
WINDOW_LANDS = 0.5  # seconds after a change of place, in which a resting pointer seems to move


class Pointer:
    def __init__(self, set_visible: Callable[[bool], None]) -> None:
        self._set_visible = set_visible
        self._visible = True
        self._used = self._landed = -inf

    def window_moved(self, at: float) -> None:
        self._landed = at + WINDOW_LANDS

    def only_seems_to_move(self, press: Press) -> bool:
        return press.command == "point" and press.at < self._landed

    def note(self, press: Press) -> None:
        self._used = press.at if press.device == MOUSE else -inf

    def update(self, now: float) -> None:
        if (visible := now - self._used < POINTER_RESTS) != self._visible:
            self._visible = visible
            self._set_visible(visible)
