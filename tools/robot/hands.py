"""Playing with one device only. Hands reach a widget as a person would, and count their presses."""

import subprocess
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable

import pyglet
from pyglet.window import key, mouse

from goose_arcade.animation.spiral import Point
from goose_arcade.controls.press import DIRECTIONS, Command
from goose_arcade.engine.rules import Dice
from goose_arcade.render.theme import STAGE
from goose_arcade.ui.dice.manual import ManualAsk
from goose_arcade.ui.widgets import Chooser, Slider, Widget
from goose_arcade.ui.widgets.menu import Menu, neighbour
from goose_arcade.views.play import Play
from goose_arcade.views.results import Results
from tools.robot.pads import SimulatedDevice
from tools.robot.robot import Robot

PATIENCE = 30  # seconds, for the X server
KEYS = {
    "up": "UP", "down": "DOWN", "left": "LEFT", "right": "RIGHT", "confirm": "ENTER", "back": "ESCAPE",
    "pause": "ESCAPE", "erase": "BACKSPACE", "fullscreen": "F11",
}  # fmt: skip


def routes(widgets: list[Widget], start: Widget) -> dict[str, list[Command]]:
    """The fewest arrow presses to each widget that they can reach."""
    found: dict[str, list[Command]] = {start.key: []}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for command, (right, down) in DIRECTIONS.items():
            there = (
                None
                if right and isinstance(here, Chooser | Slider)
                else neighbour(here, widgets, right, down)
            )
            if there and there.key not in found:
                found[there.key] = [*found[here.key], command]
                queue.append(there)
    return found


class Hands(ABC):
    def __init__(self, robot: Robot) -> None:
        self.robot = robot
        self.presses = 0

    @abstractmethod
    def _give(self, command: Command) -> None: ...

    def press(self, *commands: Command) -> None:
        for command in commands:
            self.presses += 1
            self._give(command)
            self.robot.frame()

    def go_to(self, wanted: str, menu: Menu | None = None) -> None:
        menu = menu or self.robot.screen.menu
        focused = menu.focused()
        assert focused
        self.press(*routes(list(menu.widgets()), focused)[wanted])
        assert menu.focus == wanted

    def choose(self, *keys: str, menu: Menu | None = None) -> None:
        for wanted in keys:
            self.go_to(wanted, menu)
            self.press("confirm")

    def enter_dice(self, ask: ManualAsk, dice: Dice) -> None:
        self.choose(*(f"face/{face}" for face in dice), "done", menu=ask.menu)

    def do_forfeits(self, until: Callable[[], object]) -> None:
        """Wait for something, and say that each forfeit on the way is done."""

        def asked() -> bool:
            card = screen.presenter.forfeit if isinstance(screen := self.robot.screen, Play) else None
            return card is not None and not card.done and card.guard.is_open(self.robot.now)

        self.robot.until(lambda: until() or asked())
        while not until():
            self.press("confirm")
            self.robot.until(lambda: until() or asked())

    def take_turn(self, dice: Dice | None = None) -> None:
        """Wait for the turn, throw in whatever way it asks, and let the move begin."""
        play = self.robot.on(Play)
        self.do_forfeits(until=lambda: play.turn)
        throwing, throws = play.presenter.throwing, play.race.state.throws
        assert throwing
        (ask,) = throwing.asks.values()
        self.robot.wait(0.5)
        if isinstance(ask, ManualAsk):
            self.enter_dice(ask, dice or play.race.automatic_dice(play.race.state.turn or 0))
            assert play.race.state.throws == throws + 1
        for _ in range(10):
            if play.race.state.throws > throws:
                return
            self.press("confirm")
            self.robot.wait(0.3)
        raise AssertionError("The presses threw nothing.")

    def play_to_the_end(self) -> Results:
        play = self.robot.on(Play)
        while not play.race.state.over:
            self.take_turn()
            if play.board.timeline and play.board.timeline.seconds > 2:
                self.robot.wait(0.5)
                if play.board.timeline:
                    self.press("confirm")
        self.do_forfeits(until=lambda: isinstance(self.robot.screen, Results))
        results = self.robot.on(Results)
        self.robot.until(results.widgets)
        return results


class Keys(Hands):
    """Key events as pyglet would dispatch them."""

    def _give(self, command: Command) -> None:
        self.queue(KEYS[command])

    def tap(self, name: str, text: str = "") -> None:
        self.queue(name, text)
        self.robot.frame()

    def type(self, text: str) -> None:
        for letter in text:
            name = f"_{letter}" if letter.isdigit() else "SPACE" if letter == " " else letter.upper()
            self.tap(name if hasattr(key, name) else "QUOTELEFT", letter)

    def enter_dice(self, ask: ManualAsk, dice: Dice) -> None:
        self.type("".join(map(str, dice)))
        self.press("confirm")

    def queue(self, name: str, text: str = "") -> None:
        window = self.robot.window
        window.dispatch_event("on_key_press", getattr(key, name), 0)
        if text:
            window.dispatch_event("on_text", text)
        window.dispatch_event("on_key_release", getattr(key, name), 0)


class RealKeys(Keys):
    """Key presses through the X server."""

    def __init__(self, robot: Robot) -> None:
        super().__init__(robot)
        self._releases = 0
        robot.window.push_handlers(on_key_release=self._count)
        self.focus()

    def focus(self) -> None:
        from goose_arcade.quirks.x11_events import x11_id  # It loads on Linux alone.

        self.xdotool("windowactivate", "--sync", str(x11_id(self.robot.window)))

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], check=True, timeout=PATIENCE)

    def key(self, name: str) -> None:
        """By its X name, such as `KP_4` or `alt+Return`."""
        before, deadline = self._releases, time.monotonic() + PATIENCE
        self.xdotool("key", "--delay", "0", name)
        while self._releases == before:
            assert time.monotonic() < deadline, f"{name} never arrived"
            pyglet.app.platform_event_loop.step(0.1)

    def queue(self, name: str, text: str = "") -> None:
        named = {"ENTER": "Return", "BACKSPACE": "BackSpace", "SPACE": "space"}
        self.key(named.get(name) or text or name.capitalize())

    def _count(self, symbol: int, modifiers: int) -> None:
        self._releases += 1


class PadHands(Hands):
    def __init__(self, robot: Robot, device: SimulatedDevice) -> None:
        super().__init__(robot)
        self.device = device

    def _give(self, command: Command) -> None:
        if command in DIRECTIONS:
            # The d-pad and the stick take turns.
            steer = self.device.dpad if self.presses % 2 else self.device.tilt
            steer(*DIRECTIONS[command])
            steer(0, 0)
        else:
            self.device.tap({"confirm": "a", "back": "b", "pause": "start"}[command])


class MouseHands(Hands):
    def __init__(self, robot: Robot) -> None:
        super().__init__(robot)
        self._at = STAGE.centre

    def point_at(self, point: Point) -> None:
        self._at = point
        self.robot.window.dispatch_event("on_mouse_motion", *self._pixel, 1, 1)
        self.robot.frame()

    def go_to(self, wanted: str, menu: Menu | None = None) -> None:
        widgets = (menu or self.robot.screen.menu).widgets()
        self.point_at(next(widget for widget in widgets if widget.key == wanted).box.at(0.9, 0.5))

    def _give(self, command: Command) -> None:
        if command == "pause":
            self._at = (
                self.robot.screen.pause_button.centre if isinstance(self.robot.screen, Play) else self._at
            )
        button = mouse.RIGHT if command == "back" else mouse.LEFT
        self.robot.window.dispatch_event("on_mouse_press", *self._pixel, button, 0)

    @property
    def _pixel(self) -> tuple[float, float]:
        x, y = self.robot.window.renderer.fit.pixel(self._at)
        return x, self.robot.window.height - y
