"""What a player did, whatever the device."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from goose_arcade.animation.spiral import Point

Command = Literal[
    "up", "down", "left", "right", "confirm", "back", "pause", "erase", "fullscreen",
    "text", "paste", "other", "click", "point", "drag", "scroll-up", "scroll-down", "drop", "quit",
]  # fmt: skip

KEYBOARD, MOUSE = "keyboard", "mouse"
DIRECTIONS: Mapping[Command, tuple[int, int]] = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
}


class Press(NamedTuple):
    command: Command
    device: str  # the keyboard, the mouse, or a pad such as "pad:1"
    at: float
    control: str = ""  # the name of the key or button; a key keeps it whatever else is held
    text: str = ""
    point: Point | None = None  # on the stage
    repeat: bool = False  # made by holding, not by pressing
    steady: bool = False  # one of a run of taps, and so no answer to anything

    @property
    def is_a_tap(self) -> bool:
        """Whether a key or button went down. A letter's key gives a second press, of its text."""
        return self.command not in ("point", "drag", "scroll-up", "scroll-down", "text", "paste")

    @property
    def by_pad(self) -> bool:
        return self.device not in (KEYBOARD, MOUSE)


Send = Callable[[Press], None]
Clock = Callable[[], float]


def pad_device(number: int) -> str:
    return f"pad:{number}"
