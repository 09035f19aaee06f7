"""A rule set is data: one engine plays them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import NoneType
from typing import Annotated, Literal, NamedTuple, get_args, get_type_hints

START = 0
FACES = (1, 2, 3, 4, 5, 6)
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
MOST_RACES = 9
HIGHEST_AMOUNT = 9  # of a wait, a payment or an ante
MOST_EGGS = 2
LONGEST_TRICK = 20  # squares, of a wave or a trade
LONGEST_FORFEIT = 200  # characters

Dice = tuple[int, ...]  # two faces, or one
Overshoot = Literal["bounce", "lost", "restart", "wrap", "finish"]
Occupied = Literal["share", "back", "swap", "leap"]
Rescue = Literal["landing", "passing"]
Trick = Literal["wave", "snowball", "trade"]  # each is a field of `Square`
Prize = Literal["egg"] | Trick
Ride = Literal[
    "piglet", "tractor", "surfboard", "crab", "sledge", "floe", "balloons", "dodgem", "butterfly", "frog",
    "snail",
]  # fmt: skip
Picture = Literal[
    "goose", "bridge", "dice", "inn", "well", "maze", "jail", "death", "nest", "whale", "snowman", "carousel",
    Ride,
]  # fmt: skip

# What a number in a rule may be. The rule file and the editor follow from a field's type.
Amount = Annotated[int, "amount"]
Eggs = Annotated[int, "eggs"]
Reach = Annotated[int, "reach"]
Face = Annotated[int, "face"]
Target = Annotated[int, "target"]  # any square
Origin = Annotated[int, "origin"]  # any but the last

EVERY_THROW: tuple[Dice, ...] = tuple((first, second) for first in FACES for second in FACES)
THROWS: Mapping[int, tuple[Dice, ...]] = {1: tuple((face,) for face in FACES), 2: EVERY_THROW}  # by dice
TRICKS: tuple[Trick, ...] = get_args(Trick)
RIDES: tuple[Ride, ...] = get_args(Ride)
PRIZE_PICTURES: Mapping[Prize, Picture] = {
    "egg": "nest", "wave": "whale", "snowball": "snowman", "trade": "carousel",
}  # fmt: skip
GOOSE_KEYS = ("name", "picture", "pay", "forfeit")  # all that a square in `geese` may have
USUAL_OPENING: Mapping[Dice, int] = {(3, 6): 26, (4, 5): 53}


def low_first(dice: Dice) -> Dice:
    return tuple(sorted(dice))


class Board(NamedTuple):
    """A landscape with its own track."""

    name: str = "farm"
    finish: int = 63


@dataclass(frozen=True)
class Square:
    """What happens to a peon that lands here."""

    name: str = ""
    picture: Picture | None = None
    go_to: Target | None = None
    pay: Amount = 0
    wait: Amount = 0
    hold: bool = False
    displace: bool = False
    throw_again: bool = False
    rescue: Rescue | None = None  # how another peon frees one that waits here
    escape: Face | None = None  # the face that frees a peon that is held here
    forfeit: str = ""
    back_by_throw: bool = False
    egg: bool = False
    wave: Reach = 0
    snowball: bool = False
    trade: Reach = 0

    @property
    def prizes(self) -> list[Prize]:
        """Its egg and its tricks."""
        return [prize for prize in PRIZE_PICTURES if getattr(self, prize)]

    def sends_on(self, number: int) -> bool:
        """Whether whoever lands here, on the square of this number, ends elsewhere."""
        return self.go_to not in (None, number) or self.back_by_throw


PLAIN = Square()


@dataclass(frozen=True)
class Rules:
    """The fixed part of a game. The keys of `opening` have the low face first."""

    name: str = ""
    description: str = ""
    overshoot: Overshoot = "bounce"
    occupied: Occupied = "share"
    ante: Amount = 0
    geese: frozenset[int] = frozenset()
    opening: Mapping[Dice, int] = field(default_factory=dict, hash=False)
    squares: Mapping[int, Square] = field(default_factory=dict, hash=False)
    one_die_from: Origin | None = None
    meeting_pay: Amount = 0
    eggs: Eggs = 0  # that each goose begins with
    sand: frozenset[int] = frozenset()  # where a wave reaches
    everyone_finishes: bool = False
    board: Board = Board()  # noqa: RUF009

    @property
    def finish(self) -> int:
        return self.board.finish

    def dice_on(self, number: int) -> int:
        """How many dice a peon throws from this square."""
        return 2 if self.one_die_from is None or number < self.one_die_from else 1

    def square(self, number: int) -> Square:
        """What this square does; `PLAIN` if the rules do not list it."""
        return self.squares.get(number, PLAIN)

    def is_plain(self, number: int) -> bool:
        return number not in self.geese and number not in self.squares

    def picture(self, number: int) -> Picture | None:
        square = self.square(number)
        usual = (PRIZE_PICTURES[prize] for prize in square.prizes)
        return square.picture or ("goose" if number in self.geese else next(usual, None))

    @property
    def has_eggs(self) -> bool:
        return self.eggs > 0 or any(square.egg for square in self.squares.values())

    @property
    def twist(self) -> Prize | None:
        """What there is most to learn about: the commonest trick, or else the nests."""
        prizes = [prize for square in self.squares.values() for prize in square.prizes]
        return max(prizes, key=lambda prize: (prize in TRICKS, prizes.count(prize)), default=None)

    @property
    def has_stakes(self) -> bool:
        return self.ante > 0 or self.meeting_pay > 0 or any(square.pay for square in self.squares.values())


def field_types(kind: type[Square | Rules]) -> dict[str, object]:
    """The type of each field, without any `| None`."""
    hints = get_type_hints(kind, include_extras=True)
    return {name: get_args(hint)[0] if NoneType in get_args(hint) else hint for name, hint in hints.items()}
