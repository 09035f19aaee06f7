"""The changing part of a game."""

from dataclasses import dataclass
from typing import NamedTuple

from goose_arcade.engine.rules import START, Trick


class Peon(NamedTuple):
    """One seat's piece."""

    square: int | None = START  # None is off the board: gone, or finished while others play on
    wait: int = 0  # turns
    held: bool = False
    paid: int = 0  # coins
    eggs: int = 0
    chilled: bool = False  # by a snowball, so that its next throw is with one die


class Due(NamedTuple):
    """A trick that waits for the end of the round."""

    seat: int
    trick: Trick
    reach: int  # of a wave or a trade
    target: int | None  # of a snowball, if one was picked


@dataclass(frozen=True)
class State:
    """Where every peon is, by seat, and who moves next. It never changes: a move gives a new one."""

    peons: tuple[Peon, ...]
    turn: int | None = 0  # None once the game is over
    places: tuple[int, ...] = ()  # seats, the winner first
    throws: int = 0
    extra_throws: int = 0  # in a row, by the player whose turn it is
    round: int = 0  # counted from 1 when all throw together, and 0 in turns
    queue: tuple[int, ...] = ()  # the seats that move after `turn` in this round, in order
    one_die: tuple[int, ...] = ()  # the seats that began this round where one die is thrown
    tricks: tuple[Due, ...] = ()  # in the order of their throws

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that have yet to move in this round, in order. In turns that is just one."""
        return () if self.turn is None else (self.turn, *self.queue)

    @property
    def winner(self) -> int | None:
        """The first to arrive, though their round may still be being played out."""
        return self.places[0] if self.places else None

    @property
    def draw(self) -> bool:
        """Whether the game ended with no winner."""
        return self.over and not self.places

    @property
    def pot(self) -> int:
        """All coins paid so far. It keeps its value after the win."""
        return sum(peon.paid for peon in self.peons)

    @property
    def squares(self) -> tuple[int | None, ...]:
        return tuple(peon.square for peon in self.peons)

    @property
    def racing(self) -> tuple[int, ...]:
        """The seats that are on the board and have no place yet."""
        return tuple(seat for seat in self.present if seat not in self.places)

    @property
    def present(self) -> tuple[int, ...]:
        """Every seat but those who left."""
        return tuple(s for s, square in enumerate(self.squares) if square is not None or s in self.places)

    @property
    def leader(self) -> int | None:
        """The winner or else the one seat that is further than all others, if there is one."""
        first, *others = self.standings
        tied = others and not self.places and self.peons[first].square == self.peons[others[0]].square
        return None if tied else first

    @property
    def standings(self) -> tuple[int, ...]:
        """The seats present, by place and then by how far they have come."""
        return self.places + tuple(sorted(self.racing, key=lambda seat: -(self.peons[seat].square or START)))
