"""A rule set is data: one engine plays them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

START = 0
FINISH = 63
FACES = (1, 2, 3, 4, 5, 6)
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
CUP_RACES = 4  # unless the players choose otherwise
MOST_RACES = 9
HIGHEST_AMOUNT = 9  # of a wait, a payment or an ante
LONGEST_FORFEIT = 200  # characters

Dice = tuple[int, ...]  # two faces, or one
Overshoot = Literal["bounce", "lost", "restart"]
Occupied = Literal["share", "back", "swap", "leap"]
Rescue = Literal["landing", "passing"]
Picture = Literal["goose", "bridge", "dice", "inn", "well", "maze", "jail", "death"]

EVERY_THROW: tuple[Dice, ...] = tuple((first, second) for first in FACES for second in FACES)
THROWS: Mapping[int, tuple[Dice, ...]] = {1: tuple((face,) for face in FACES), 2: EVERY_THROW}  # by dice
GOOSE_KEYS = ("name", "picture", "pay", "forfeit")  # all that a square in `geese` may have
USUAL_OPENING: Mapping[Dice, int] = {(3, 6): 26, (4, 5): 53}


def low_first(dice: Dice) -> Dice:
    return tuple(sorted(dice))


@dataclass(frozen=True)
class Square:
    """What happens to a peon that lands here."""

    name: str = ""
    picture: Picture | None = None
    go_to: int | None = None
    pay: int = 0
    wait: int = 0
    hold: bool = False
    displace: bool = False
    throw_again: bool = False
    rescue: Rescue | None = None  # how another peon frees one that waits here
    escape: int | None = None  # the face that frees a peon that is held here
    forfeit: str = ""


PLAIN = Square()


@dataclass(frozen=True)
class Rules:
    """The fixed part of a game. The keys of `opening` have the low face first."""

    name: str = ""
    description: str = ""
    overshoot: Overshoot = "bounce"
    occupied: Occupied = "share"
    ante: int = 0
    geese: frozenset[int] = frozenset()
    opening: Mapping[Dice, int] = field(default_factory=dict, hash=False)
    squares: Mapping[int, Square] = field(default_factory=dict, hash=False)
    one_die_from: int | None = None

    def dice_on(self, number: int) -> int:
        """How many dice a peon throws from this square."""
        return 2 if self.one_die_from is None or number < self.one_die_from else 1

    def square(self, number: int) -> Square:
        """What this square does; `PLAIN` if the rules do not list it."""
        return self.squares.get(number, PLAIN)

    def is_plain(self, number: int) -> bool:
        return number not in self.geese and number not in self.squares

    def picture(self, number: int) -> Picture | None:
        return self.square(number).picture or ("goose" if number in self.geese else None)

    @property
    def has_stakes(self) -> bool:
        return self.ante > 0 or any(square.pay for square in self.squares.values())
