"""What a session tells its listeners. Each change has been saved by the time that it is told."""

from collections.abc import Callable
from dataclasses import dataclass

from goose_arcade.engine.race import Step
from goose_arcade.engine.turns import Turn


@dataclass(frozen=True)
class TurnsOpened:
    """These seats may throw from now on."""

    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Played:
    """The race has gone on by these steps, which nobody has seen yet.

    In rounds they reach to the round's end or an extra throw. The rest follows that extra throw.
    """

    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Rewound:
    """The race is at another point, as after undo or redo. There is nothing to act out."""


@dataclass(frozen=True)
class PlayerChanged:
    seat: int


@dataclass(frozen=True)
class Honked:
    """A goose flaps, which changes nothing. While others are honking it does so without a sound."""

    seat: int
    aloud: bool


Change = TurnsOpened | Played | Rewound | PlayerChanged | Honked
Listener = Callable[[Change], object]
