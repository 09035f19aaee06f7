"""The changes that the editor makes to a rule set."""

from collections.abc import Mapping
from dataclasses import replace

from goose_arcade.engine.rules import FINISH, PLAIN, START, Dice, Picture, Rules, Square


def usual_square(picture: Picture, number: int) -> Square:
    """What a family expects of this picture, until they change it."""
    effects: Mapping[Picture, Square] = {
        "bridge": Square(go_to=min(number + 6, FINISH)),
        "dice": Square(throw_again=True),
        "inn": Square(wait=1),
        "well": Square(wait=3),
        "maze": Square(go_to=max(number - 3, START)),
        "jail": Square(wait=3),
        "death": Square(go_to=START),
    }
    return replace(effects.get(picture, PLAIN), picture=picture)


def with_square(rules: Rules, number: int, square: Square) -> Rules:
    squares = {
        other: theirs for other, theirs in {**rules.squares, number: square}.items() if theirs != PLAIN
    }
    return replace(rules, geese=rules.geese - {number}, squares=squares)


def with_picture(rules: Rules, number: int, picture: Picture | None) -> Rules:
    if picture == "goose":
        return replace(with_square(rules, number, PLAIN), geese=rules.geese | {number})
    return with_square(rules, number, usual_square(picture, number) if picture else PLAIN)


def with_opening(rules: Rules, dice: Dice, target: int | None) -> Rules:
    others = {throw: square for throw, square in rules.opening.items() if throw != dice}
    return replace(rules, opening=others if target is None else {**others, dice: target})
