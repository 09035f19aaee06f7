"""One pad's events as presses, from pyglet's controller or, for a pad with no mapping, its joystick."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from pyglet.input import Controller, Joystick
from pyglet.math import Vec2

from goose_arcade.controls.bindings import button_command
from goose_arcade.controls.press import DIRECTIONS, Clock, Command, Press, Send, pad_device
from goose_arcade.controls.repeater import Repeater

PUSHED, LET_GO = 0.6, 0.35  # the gap keeps a trembling stick from pressing twice
RUMBLE = 0.7, 0.3  # strength, seconds
# Most pads with no mapping number their buttons like this.
_JOYSTICK_BUTTONS = {0: "a", 1: "b", 2: "x", 3: "y", 7: "start", 9: "start"}


class Pad:
    def __init__(
        self,
        hardware: Controller | Joystick,
        number: int,
        send: Send,
        clock: Clock,
        repeater: Repeater,
        buttons: Callable[[], Mapping[str, str]],
    ) -> None:
        self.hardware, self.number, self.device = hardware, number, pad_device(number)
        self._send, self._clock, self._repeater, self._buttons = send, clock, repeater, buttons
        self._pointing: dict[str, Command | None] = {}

    def rumble(self) -> None:
        if isinstance(self.hardware, Controller):
            with suppress(Exception):  # It may have been unplugged this very moment.
                self.hardware.rumble_play_strong(*RUMBLE)

    def close(self) -> None:
        # Unplugging sends no release.
        self._repeater.release(self.device)
        self.hardware.remove_handlers(self)
        with suppress(Exception):
            self.hardware.close()

    def on_button_press(self, controller: Controller | Joystick, button: str) -> None:
        self._send(Press(button_command(self._buttons(), button), self.device, self._clock(), button))

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._point("dpad", vector.x, -vector.y)

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._point("stick", vector.x, -vector.y)

    def on_joybutton_press(self, joystick: Joystick, button: int) -> None:
        self.on_button_press(joystick, _JOYSTICK_BUTTONS.get(button, str(button + 1)))

    def on_joyhat_motion(self, joystick: Joystick, right: float, up: float) -> None:
        self._point("dpad", right, -up)

    def on_joyaxis_motion(self, joystick: Joystick, axis: str, value: float) -> None:
        if axis in ("x", "y"):
            self._point("stick", joystick.x, joystick.y)
        elif axis in ("hat_x", "hat_y"):
            self.on_joyhat_motion(joystick, joystick.hat_x, joystick.hat_y)

    def _point(self, control: str, right: float, down: float) -> None:
        pushes = {command: x * right + y * down for command, (x, y) in DIRECTIONS.items()}
        before = self._pointing.get(control)
        if before and pushes[before] > LET_GO:
            return
        strongest = max(pushes, key=pushes.__getitem__)
        now = self._pointing[control] = strongest if pushes[strongest] > PUSHED else None
        self._repeater.release(self.device, control)
        if now:
            press = Press(now, self.device, self._clock(), control)
            self._repeater.hold(press)
            self._send(press)
