"""The changes that the editor makes to a rule set."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from goose_arcade.engine.rules import PLAIN, RIDES, START, Board, Dice, Picture, Rules, Square


def usual_square(picture: Picture, number: int, finish: int) -> Square:
    """What a family expects of this picture, until they change it."""
    effects: Mapping[Picture, Square] = {
        "bridge": Square(go_to=min(number + 6, finish)),
        "dice": Square(throw_again=True),
        "inn": Square(wait=1),
        "well": Square(wait=3),
        "maze": Square(go_to=max(number - 3, START)),
        "jail": Square(wait=3),
        "death": Square(go_to=START),
        "nest": Square(egg=True),
        "whale": Square(wave=7),
        "snowman": Square(snowball=True),
        "carousel": Square(trade=8),
        **dict.fromkeys(RIDES, Square(go_to=min(number + 6, finish))),
        **dict.fromkeys(("piglet", "crab", "floe", "dodgem", "snail"), Square(go_to=max(number - 6, START))),
    }
    return replace(effects.get(picture, PLAIN), picture=picture)


def with_square(rules: Rules, number: int, square: Square) -> Rules:
    squares = {
        other: theirs for other, theirs in {**rules.squares, number: square}.items() if theirs != PLAIN
    }
    return replace(rules, geese=rules.geese - {number}, squares=squares)


def with_picture(rules: Rules, number: int, picture: Picture | None) -> Rules:
    """Replace the whole square by the usual one for this picture. `SquareDraft` keeps what was set."""
    if picture == "goose":
        return replace(with_square(rules, number, PLAIN), geese=rules.geese | {number})
    return with_square(rules, number, usual_square(picture, number, rules.finish) if picture else PLAIN)


@dataclass(frozen=True)
class SquareDraft:
    """One square while it is being changed. No change undoes another: what does not apply is only set aside.

    A plain square is the exception: until anything else is set, each picture brings its usual effect.
    """

    number: int
    finish: int
    first: Square  # as it was found
    has_flown: bool
    square: Square
    flies: bool
    is_blank: bool
    senders: tuple[Square, ...]  # the squares that jump here, whose waits are sat out here

    @classmethod
    def of(cls, rules: Rules, number: int) -> Self:
        square, flies = rules.square(number), number in rules.geese
        senders = tuple(other for at, other in rules.squares.items() if other.go_to == number != at)
        return cls(number, rules.finish, square, flies, square, flies, square == PLAIN and not flies, senders)

    @property
    def picture(self) -> Picture | None:
        return self.square.picture or ("goose" if self.flies else None)

    @property
    def is_about_a_goose(self) -> bool:
        return self.has_flown or self.picture == "goose"

    @property
    def stay(self) -> Literal["held", "waiting"] | None:
        """How a peon can be kept on this square, which decides the ways out that apply."""
        if self.square.sends_on(self.number):
            return None
        keepers = (self.square, *self.senders)
        if any(keeper.hold for keeper in keepers):
            return "held"
        return "waiting" if any(keeper.wait for keeper in keepers) else None

    @property
    def own_name(self) -> str:
        """The name, unless it only repeats the picture that the square was found with."""
        is_the_pictures = self.square.name == self.first.name == (self.first.picture or "").capitalize()
        return "" if is_the_pictures else self.square.name

    def with_picture(self, picture: Picture | None) -> Self:
        if self.is_blank:
            usual = (
                usual_square(picture, self.number, self.finish) if picture and picture != "goose" else PLAIN
            )
            return replace(self, square=usual, flies=picture == "goose")
        if self.flies and picture == "goose" and self.first.picture != "goose":
            picture = None  # A goose needs none.
        return replace(self, square=replace(self.square, picture=picture))

    def edited(self, **changes: Any) -> Self:  # noqa: ANN401
        """With these fields of the `Square` set."""
        return replace(self, square=replace(self.square, **changes), is_blank=False)

    def flying(self, flies: bool) -> Self:
        """A goose that stops flying keeps its picture only if it was given one."""
        return replace(self, flies=flies, has_flown=True, is_blank=False)

    def applied_to(self, rules: Rules) -> Rules:
        square = self.square
        if square.picture != self.first.picture:
            square = replace(square, name=self.own_name)
        if replace(square, name=self.first.name, picture=self.first.picture) != self.first:
            escape = square.escape if self.stay == "held" else None
            square = replace(square, rescue=square.rescue if self.stay else None, escape=escape)
        if not self.flies:
            return with_square(rules, self.number, square)
        goose = Square(name=square.name, picture=square.picture, pay=square.pay, forfeit=square.forfeit)
        return replace(with_square(rules, self.number, goose), geese=rules.geese | {self.number})


def with_opening(rules: Rules, dice: Dice, target: int | None) -> Rules:
    others = {throw: square for throw, square in rules.opening.items() if throw != dice}
    return replace(rules, opening=others if target is None else {**others, dice: target})


def on_board(rules: Rules, board: Board) -> Rules:
    """The same rules in another landscape, without whatever lies or leads beyond its last square."""
    end = board.finish
    return replace(
        rules,
        board=board,
        geese=frozenset(goose for goose in rules.geese if goose < end),
        sand=frozenset(square for square in rules.sand if square < end),
        opening={dice: target for dice, target in rules.opening.items() if target <= end},
        squares={
            at: square for at, square in rules.squares.items() if at < end and (square.go_to or 0) <= end
        },
        one_die_from=rules.one_die_from if (rules.one_die_from or 0) < end else None,
    )
