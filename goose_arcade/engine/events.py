"""What happened, in order and with every reason, so that nobody has to compare two states."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from goose_arcade.engine.routes import How
from goose_arcade.engine.rules import Dice, Overshoot, Trick
from goose_arcade.engine.state import Peon

Push = Literal["back", "swap", "displace", "leap", "wave", "trade"]
MissReason = Literal["wait", "held", "stuck"]


@dataclass(frozen=True)
class SeatEvent:
    """Something that happened to one seat. `peon` is that seat's piece just afterwards."""

    seat: int
    peon: Peon = field(default=Peon(), compare=False, repr=False, kw_only=True)


@dataclass(frozen=True)
class Threw(SeatEvent):
    """The first event of every throw."""

    dice: Dice
    egg: bool = False  # it is a second try, for which an egg was cracked


@dataclass(frozen=True)
class Moved(SeatEvent):
    """One stretch of a throw's route. The path begins with the square that it leaves."""

    how: How
    path: tuple[int, ...]

    @property
    def overshoots(self) -> bool:
        return self.how in get_args(Overshoot)


@dataclass(frozen=True)
class Pushed(SeatEvent):
    """Another peon made this one move. `back` and `leap` befall the mover, and a trade both of its geese."""

    how: Push
    path: tuple[int, int]
    by: int

    @property
    def is_bump(self) -> bool:
        return self.how in ("back", "swap", "displace")


@dataclass(frozen=True)
class FoundEgg(SeatEvent):
    taken: bool  # False if the goose can carry no more


@dataclass(frozen=True)
class Earned(SeatEvent):
    """The landing square gives a trick, which waits for the end of the round."""

    trick: Trick


@dataclass(frozen=True)
class Tricked(SeatEvent):
    """A trick is played. One event follows for each goose that it moves or chills."""

    trick: Trick
    hit: tuple[int, ...]  # seats; a trade has the other goose


@dataclass(frozen=True)
class Chilled(SeatEvent):
    by: int


@dataclass(frozen=True)
class Freed(SeatEvent):
    """Another peon, `by`, ended this one's wait or hold."""

    by: int
    passing: bool = False  # the rescuer went by, on the move that was told last


@dataclass(frozen=True)
class Escaped(SeatEvent):
    """A held peon threw the face that frees it, and now plays that throw."""

    face: int


@dataclass(frozen=True)
class Stayed(SeatEvent):
    """A held peon threw, but not the face that frees it."""

    face: int


@dataclass(frozen=True)
class Forfeit(SeatEvent):
    """The player has to do what the square says. It changes no result."""

    square: int
    text: str


@dataclass(frozen=True)
class Paid(SeatEvent):
    """The coins went into the pot."""

    coins: int


@dataclass(frozen=True)
class Stopped(SeatEvent):
    """The landing square keeps the peon for some turns or, with no turns, until it is freed."""

    landing: int
    turns: int | None
    escape: int | None = None  # the face with which it can free itself


@dataclass(frozen=True)
class ThrowsAgain(SeatEvent):
    """The same seat has the next throw."""


@dataclass(frozen=True)
class Missed(SeatEvent):
    """The seat's turn or round passed it by. `turns_left` counts the waits after this one."""

    why: MissReason
    turns_left: int


@dataclass(frozen=True)
class Finished(SeatEvent):
    """The seat has a place. While playing on for places, its peon leaves the board."""

    place: int  # 1 is the winner
    by_default: bool = False  # nobody else was left


@dataclass(frozen=True)
class Halted:
    """Nobody else will finish. With no winner that is a draw."""

    why: Literal["stranded", "endless"]
    draw: bool


@dataclass(frozen=True)
class Joined(SeatEvent):
    """A new seat was added, with its peon on Start and its ante paid."""


@dataclass(frozen=True)
class Left(SeatEvent):
    """The peon was taken off the board. It keeps its seat number."""


Event = (
    Threw | Moved | Pushed | Freed | Escaped | Stayed | Paid | Stopped | Forfeit | ThrowsAgain | Missed
    | Finished | Halted | Joined | Left | FoundEgg | Earned | Tricked | Chilled
)  # fmt: skip
