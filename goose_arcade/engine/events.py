"""What happened, in order and with every reason, so that nobody has to compare two states."""

from dataclasses import dataclass, field
from typing import Literal

from goose_arcade.engine.routes import How
from goose_arcade.engine.rules import Dice
from goose_arcade.engine.state import Peon

Push = Literal["back", "swap", "displace", "leap"]
MissReason = Literal["wait", "held", "stuck"]


@dataclass(frozen=True)
class SeatEvent:
    """Something that happened to one seat. `peon` is that seat's piece just afterwards."""

    peon: Peon = field(default=Peon(), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Threw(SeatEvent):
    seat: int
    dice: Dice


@dataclass(frozen=True)
class Moved(SeatEvent):
    seat: int
    how: How
    path: tuple[int, ...]


@dataclass(frozen=True)
class Pushed(SeatEvent):
    """Another peon made this one move: `back` and `leap` befall the mover, the others the occupant."""

    seat: int
    how: Push
    path: tuple[int, int]
    by: int


@dataclass(frozen=True)
class Freed(SeatEvent):
    seat: int
    by: int
    passing: bool = False  # the rescuer went by, on the move that was told last


@dataclass(frozen=True)
class Escaped(SeatEvent):
    """A held peon threw the face that frees it, and now plays that throw."""

    seat: int
    face: int


@dataclass(frozen=True)
class Stayed(SeatEvent):
    """A held peon threw, but not the face that frees it."""

    seat: int
    face: int


@dataclass(frozen=True)
class Forfeit(SeatEvent):
    """The player has to do what the square says. It changes no result."""

    seat: int
    square: int
    text: str


@dataclass(frozen=True)
class Paid(SeatEvent):
    seat: int
    coins: int


@dataclass(frozen=True)
class Stopped(SeatEvent):
    """The landing square keeps the peon for some turns or, with no turns, until it is freed."""

    seat: int
    landing: int
    turns: int | None
    escape: int | None = None  # the face with which it can free itself


@dataclass(frozen=True)
class ThrowsAgain(SeatEvent):
    seat: int


@dataclass(frozen=True)
class Missed(SeatEvent):
    seat: int
    why: MissReason
    turns_left: int


@dataclass(frozen=True)
class Finished(SeatEvent):
    seat: int
    place: int  # 1 is the winner
    by_default: bool = False  # nobody else was left


@dataclass(frozen=True)
class Halted:
    """Nobody else will finish. With no winner that is a draw."""

    why: Literal["stranded", "endless"]
    draw: bool


@dataclass(frozen=True)
class Joined(SeatEvent):
    seat: int


@dataclass(frozen=True)
class Left(SeatEvent):
    seat: int


Event = (
    Threw | Moved | Pushed | Freed | Escaped | Stayed | Paid | Stopped | Forfeit | ThrowsAgain | Missed
    | Finished | Halted | Joined | Left
)  # fmt: skip
