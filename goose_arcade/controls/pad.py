"""One pad's events as presses, and what is held on it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Protocol

from pyglet.input import AbsoluteAxis, Controller
from pyglet.math import Vec2

from goose_arcade.controls.bindings import button_command
from goose_arcade.controls.press import DIRECTIONS, Clock, Command, Press, pad_device
from goose_arcade.quirks.pad_mappings import is_known

PUSHED, LET_GO = 0.6, 0.35  # the gap keeps a trembling stick or trigger from pressing twice
RUMBLE = 0.7, 0.3  # strength, seconds


class Listener(Protocol):
    def down(self, press: Press, *, repeats: bool) -> None: ...

    def up(self, device: str, control: str) -> None: ...


class Pad:
    """`Press.control` is "dpad", "stick", or pyglet's name of a button or trigger, as "leftshoulder"."""

    def __init__(
        self,
        hardware: Controller,
        number: int,
        listener: Listener,
        clock: Clock,
        buttons: Callable[[], Mapping[str, str]],
    ) -> None:
        self.hardware, self.number, self.device = hardware, number, pad_device(number)
        self.known = is_known(hardware.device)  # False if its layout is a guess
        self.name = " ".join(str(hardware.name or "").split())
        self.held: dict[str, Command] = {}  # by control
        self.sticks = {"leftstick": Vec2(), "rightstick": Vec2()}  # right and down
        self._listener, self._clock, self._buttons = listener, clock, buttons
        # Lamps and mice can pass for joysticks. So an axis counts once it has been seen in the middle, and
        # an unknown device's directions repeat once a button has been pressed on it.
        self._stuck = [
            axis for axis in _stick_axes(hardware) if _leans(axis) or (axis.value is None and not self.known)
        ]
        self._repeats = self.known

    def rumble(self) -> None:
        with suppress(Exception):  # It may have been unplugged this very moment.
            self.hardware.rumble_play_strong(*RUMBLE)

    def close(self) -> None:
        self.hardware.remove_handlers(self)
        for control in list(self.held):  # Unplugging sends no release.
            self._up(control)

    def on_button_press(self, controller: Controller, button: str) -> None:
        self._repeats = True
        self._down(button, button_command(self._buttons(), button))

    def on_button_release(self, controller: Controller, button: str) -> None:
        self._up(button)

    def on_trigger_motion(self, controller: Controller, trigger: str, value: float) -> None:
        if value > PUSHED:
            self.on_button_press(controller, trigger)
        elif value < LET_GO:
            self._up(trigger)

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._point("dpad", Vec2(vector.x, -vector.y))

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        self.sticks[stick] = Vec2(vector.x, -vector.y)
        if stick == "leftstick":
            self._stuck = [axis for axis in self._stuck if axis.value is None or _leans(axis)]
            stuck = {axis.name for axis in self._stuck}
            self._point("stick", Vec2(0 if "x" in stuck else vector.x, 0 if "y" in stuck else -vector.y))

    def _point(self, control: str, push: Vec2) -> None:
        pushes = {command: x * push.x + y * push.y for command, (x, y) in DIRECTIONS.items()}
        before = self.held.get(control)
        if before and pushes[before] > LET_GO:
            return
        self._up(control)
        strongest = max(pushes, key=pushes.__getitem__)
        if pushes[strongest] > PUSHED:
            self._down(control, strongest)

    def _down(self, control: str, command: Command) -> None:
        if control not in self.held:
            self.held[control] = command
            press = Press(command, self.device, self._clock(), control)
            self._listener.down(press, repeats=self._repeats and command in DIRECTIONS)

    def _up(self, control: str) -> None:
        if self.held.pop(control, None):
            self._listener.up(self.device, control)


def is_doubtful(hardware: Controller) -> bool:
    """Whether it may be no pad at all: of no known model, and with its stick at one end."""
    return not is_known(hardware.device) and any(_leans(axis) for axis in _stick_axes(hardware))


def _stick_axes(hardware: Controller) -> list[AbsoluteAxis]:
    controls = hardware.device.get_controls()
    return [axis for axis in controls if isinstance(axis, AbsoluteAxis) and axis.name in ("x", "y")]


def _leans(axis: AbsoluteAxis) -> bool:
    if axis.value is None:  # Windows tells nothing of an axis until it moves.
        return False
    return abs(2 * axis.value - axis.min - axis.max) > PUSHED * (axis.max - axis.min)
