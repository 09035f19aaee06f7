"""What happened, in order and with every reason, so that nobody has to compare two states."""

from dataclasses import dataclass
from typing import Literal

from goose_arcade.engine.routes import How
from goose_arcade.engine.rules import Dice


@dataclass(frozen=True)
class Threw:
    seat: int
    dice: Dice


@dataclass(frozen=True)
class Moved:
    seat: int
    how: How
    path: tuple[int, ...]


@dataclass(frozen=True)
class Pushed:
    """Another peon made this one move: `back` is the mover's fate, the others the occupant's."""

    seat: int
    how: Literal["back", "swap", "displace"]
    path: tuple[int, int]
    by: int


@dataclass(frozen=True)
class Freed:
    seat: int
    by: int


@dataclass(frozen=True)
class Paid:
    seat: int
    coins: int


@dataclass(frozen=True)
class Stopped:
    """The landing square keeps the peon for some turns or, with no turns, until it is freed."""

    seat: int
    landing: int
    turns: int | None


@dataclass(frozen=True)
class ThrowsAgain:
    seat: int


@dataclass(frozen=True)
class Missed:
    seat: int
    why: Literal["wait", "held", "stuck"]
    turns_left: int


@dataclass(frozen=True)
class Finished:
    seat: int
    place: int  # 1 is the winner
    by_default: bool = False  # nobody else was left


@dataclass(frozen=True)
class Halted:
    """Nobody else will finish. With no winner that is a draw."""

    why: Literal["stranded", "endless"]
    draw: bool


@dataclass(frozen=True)
class Joined:
    seat: int


@dataclass(frozen=True)
class Left:
    seat: int


Event = (
    Threw | Moved | Pushed | Freed | Paid | Stopped | ThrowsAgain | Missed | Finished | Halted | Joined | Left
)
