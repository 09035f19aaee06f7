"""Simulated devices under pyglet's real `Controller`."""

from typing import Any

from pyglet.input.base import AbsoluteAxis, Button, Control, Controller, ControllerManager, Device
from pyglet.input.controller import get_mapping

XBOX_360 = "030000005e0400008e02000014010000"
BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "leftshoulder",
    "rightshoulder",
    "back",
    "start",
    "guide",
    "leftstick",
    "rightstick",
)
TRIGGERS = {"lefttrigger": "z", "righttrigger": "rz"}
FULL_TILT = 32767


class SimulatedDevice(Device):
    def __init__(self, name: str = "Simulated pad", guid: str = XBOX_360) -> None:
        super().__init__(None, name)  # type: ignore[arg-type]
        self.guid = guid
        self.buttons = {name: Button(name) for name in BUTTONS}
        self.axes = {
            name: AbsoluteAxis(name, 0 if name in TRIGGERS.values() else -FULL_TILT, FULL_TILT)
            for name in ("x", "y", "z", "rx", "ry", "rz")
        }
        # As Linux reports a d-pad: down is positive.
        self.axes |= {
            "hat_x": AbsoluteAxis("hat_x", -1, 1),
            "hat_y": AbsoluteAxis("hat_y", -1, 1, inverted=True),
        }

    def get_controls(self) -> list[Control]:
        return [*self.buttons.values(), *self.axes.values()]

    def get_guid(self) -> str:
        return self.guid

    def tap(self, button: str) -> None:
        self.hold(button)
        self.hold(button, down=False)

    def hold(self, button: str, *, down: bool = True) -> None:
        if button in TRIGGERS:
            self.axes[TRIGGERS[button]].value = down * FULL_TILT
        else:
            self.buttons[button].value = down

    def tilt(self, right: float, down: float) -> None:
        self.axes["x"].value, self.axes["y"].value = right * FULL_TILT, down * FULL_TILT

    def dpad(self, right: int, down: int) -> None:
        self.axes["hat_x"].value, self.axes["hat_y"].value = right, down


class SimulatedPad(Controller):
    def __init__(self) -> None:
        self.simulated = SimulatedDevice()
        self.rumbles = 0
        super().__init__(self.simulated, get_mapping(XBOX_360) or {})

    def rumble_play_strong(self, strength: float = 1.0, duration: float = 0.5) -> None:
        self.rumbles += 1


class SimulatedManager(ControllerManager):
    def __init__(self, *plugged: Controller) -> None:
        self.plugged = list(plugged)

    def __call__(self, *arguments: Any) -> "SimulatedManager":  # noqa: ANN401
        """So that it can stand where pyglet's class does."""
        return self

    def get_controllers(self) -> list[Controller]:
        return self.plugged

    def plug(self) -> SimulatedPad:
        self.plugged.append(pad := SimulatedPad())
        self.dispatch_event("on_connect", pad)
        return pad

    def unplug(self, pad: Controller) -> None:
        self.plugged.remove(pad)
        self.dispatch_event("on_disconnect", pad)
