"""pyglet's mouse events as presses on the stage. Push an instance on the window's handlers."""

from collections.abc import Callable
from math import dist, inf

from pyglet.window import mouse

from goose_arcade.animation.spiral import Point
from goose_arcade.controls.press import MOUSE, Clock, Command, Press, Send
from goose_arcade.quirks.plain_window import PlainWindow

DOUBLE_CLICK = 0.4  # seconds
SAME_SPOT = 12
SWIPE_ENDS = 0.2  # seconds without scrolling
LEAST_SWIPE = 0.5  # notches
FASTEST_PAGES = 0.15  # seconds from page to page


class Scrolling:
    """A wheel turns a page for each notch. A trackpad sends many fractions, and turns one for each swipe."""

    def __init__(self) -> None:
        self._last = self._turned = -inf
        self._sum = 0.0
        self._smooth = False

    def turns_a_page(self, notches: float, at: float) -> bool:
        if at - self._last > SWIPE_ENDS:
            self._sum, self._smooth, self._turned = 0, False, -inf
        self._last = at
        self._sum = self._sum + notches if self._sum * notches > 0 else notches
        self._smooth |= notches != round(notches)
        # On X11 a trackpad passes for a very fast wheel.
        rested = self._turned == -inf if self._smooth else at - self._turned >= FASTEST_PAGES
        if turns := rested and abs(self._sum) >= LEAST_SWIPE:
            self._turned = at
        return turns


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
    def __init__(
        self, window: PlainWindow, send: Send, clock: Clock, on_stage: Callable[[float, float], Point]
    ) -> None:
        self._window, self._send, self._clock, self._on_stage = window, send, clock, on_stage
        self._scrolling = Scrolling()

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
        up = self._window.notches(up)
        if up and self._scrolling.turns_a_page(up, self._clock()):
            self._tell("scroll-up" if up > 0 else "scroll-down", x, y)

    def _tell(self, command: Command, x: float, y: float) -> None:
        self._send(Press(command, MOUSE, self._clock(), point=self._on_stage(x, y)))
