"""pyglet's mouse events as presses on the stage. Push an instance on the window's handlers."""

from collections.abc import Callable
from math import dist

from pyglet.window import mouse

from goose_arcade.animation.spiral import Point
from goose_arcade.controls.press import MOUSE, Clock, Command, Press, Send

DOUBLE_CLICK = 0.4  # seconds
SAME_SPOT = 12


class DoubleClicks:
    """The second half of a double click must not press whatever the next screen has on that spot."""

    def __init__(self) -> None:
        self._last: tuple[Point, float, object] | None = None

    def spills_over(self, press: Press, screen: object) -> bool:
        if press.command != "click" or press.point is None:
            return False
        if self._last:
            point, at, clicked = self._last
            if (
                clicked is not screen
                and press.at - at < DOUBLE_CLICK
                and dist(point, press.point) < SAME_SPOT
            ):
                return True
        self._last = press.point, press.at, screen
        return False


class Mouse:
    def __init__(self, send: Send, clock: Clock, on_stage: Callable[[float, float], Point]) -> None:
        self._send, self._clock, self._on_stage = send, clock, on_stage

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in (mouse.LEFT, mouse.RIGHT):
            self._tell("click" if button == mouse.LEFT else "back", x, y)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        # A window that opens under a resting pointer gets a motion of nothing.
        if dx or dy:
            self._tell("point", x, y)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> bool:
        self._tell("drag", x, y)
        return True

    def on_mouse_scroll(self, x: float, y: float, sideways: float, up: float) -> None:
        if up:
            self._tell("scroll-up" if up > 0 else "scroll-down", x, y)

    def _tell(self, command: Command, x: float, y: float) -> None:
        self._send(Press(command, MOUSE, self._clock(), point=self._on_stage(x, y)))
