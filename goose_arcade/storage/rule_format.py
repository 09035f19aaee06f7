"""A rule set as plain keys and values, which is how rule files and saves both hold it."""

import re
from dataclasses import fields
from typing import get_args

from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import (
    FACES,
    FINISH,
    GOOSE_KEYS,
    HIGHEST_AMOUNT,
    LONGEST_FORFEIT,
    PLAIN,
    START,
    Dice,
    Occupied,
    Overshoot,
    Picture,
    Rescue,
    Rules,
    Square,
    low_first,
)
from goose_arcade.language import _
from goose_arcade.storage import reading as read
from goose_arcade.storage.reading import BadFileError

FORMAT = 2
RULE_KEYS = ("format", *(field.name for field in fields(Rules)))
SQUARE_KEYS = tuple(field.name for field in fields(Square))


def parse_dice(text: str) -> Dice | None:
    """The faces of a throw such as "3+6", or None if it is no throw."""
    found = re.fullmatch(r"[\s_]*([1-6])[\s_]*\+[\s_]*([1-6])[\s_]*", text)
    return (int(found[1]), int(found[2])) if found else None


def parse_throw(text: str) -> Dice | None:
    """Like `parse_dice`, but also the face of one die, such as "4"."""
    found = re.fullmatch(r"[\s_]*([1-6])[\s_]*", text)
    return (int(found[1]),) if found else parse_dice(text)


def to_data(rules: Rules) -> dict[str, object]:
    """The keys and values of a rule file, with each square's defaults left out."""
    return {
        "format": FORMAT,
        "name": rules.name,
        "description": rules.description,
        "overshoot": rules.overshoot,
        "occupied": rules.occupied,
        "ante": rules.ante,
        **({} if rules.one_die_from is None else {"one_die_from": rules.one_die_from}),
        "geese": sorted(rules.geese),
        "opening": {f"{low}+{high}": target for (low, high), target in sorted(rules.opening.items())},
        "squares": {str(number): _given(square) for number, square in sorted(rules.squares.items())},
    }


def _given(square: Square) -> dict[str, object]:
    return {key: value for key, value in vars(square).items() if value != getattr(PLAIN, key)}


def from_data(data: object, *, check_routes: bool = True) -> Rules:
    """Raises `BadFileError`, naming the key and the cure. Checking the routes to 63 is the slow part."""
    # First of all: a newer format may well have keys that this one does not know.
    read.check_format(read.table(data, "rules").get("format", FORMAT), FORMAT)
    top = read.table(data, "", RULE_KEYS)
    rules = Rules(
        name=read.text(top.get("name", ""), "name"),
        description=read.text(top.get("description", ""), "description"),
        overshoot=read.word(top.get("overshoot", "bounce"), "overshoot", get_args(Overshoot)),
        occupied=read.word(top.get("occupied", "share"), "occupied", get_args(Occupied)),
        ante=read.number(top.get("ante", 0), "ante", 0, HIGHEST_AMOUNT),
        geese=frozenset(_place(goose, "geese") for goose in read.row(top.get("geese", []), "geese")),
        opening=_opening(top.get("opening", {})),
        squares=_squares(top.get("squares", {})),
        one_die_from=read.number(top["one_die_from"], "one_die_from", START, FINISH - 1)
        if "one_die_from" in top
        else None,
    )
    for goose in sorted(rules.geese):
        if extra := [key for key in _given(rules.square(goose)) if key not in GOOSE_KEYS]:
            raise BadFileError(
                _(
                    "{key} cannot be used, because {square} is in geese. Remove one of the two.",
                    key=f"squares.{goose}.{extra[0]}",
                    square=goose,
                )
            )
    if check_routes and (problem := unplayable(rules)):
        raise BadFileError(problem)
    return rules


def unplayable(rules: Rules) -> str | None:
    """Why a game with these rules might never end, or not go as they say, for the player. Else None."""
    for number, square in sorted(rules.squares.items()):
        if square.go_to not in (None, number) and (square.rescue or square.escape):
            return _(
                "{key} does nothing, because everyone jumps on from there (go_to). Remove one of the two.",
                key=f"squares.{number}.{'rescue' if square.rescue else 'escape'}",
            )
    if FINISH not in chart(rules).reach(START):
        return _("63 cannot be reached. Remove a jump (go_to) that blocks the way.")
    if (trap := chart(rules).trap()) is not None:
        return _(
            "63 cannot be reached from {square}. Remove a jump (go_to) that blocks the way.", square=trap
        )
    return None


def _place(value: object, key: str) -> int:
    return read.number(value, key, START + 1, FINISH - 1)


def _opening(value: object) -> dict[Dice, int]:
    opening: dict[Dice, int] = {}
    for written, target in read.table(value, "opening").items():
        key = f"opening.{read.quote(written.replace('_', ' '))}"
        dice = parse_dice(written)
        if dice is None:
            raise BadFileError(_("{key} is not a throw. Write two faces from 1 to 6, such as 3+6.", key=key))
        square = read.number(target, key, START, FINISH)
        if opening.setdefault(low_first(dice), square) != square:
            raise read.twice(key)
    return opening


def _squares(value: object) -> dict[int, Square]:
    squares: dict[int, Square] = {}
    for written, item in read.table(value, "squares").items():
        number = _place(re.sub("^_", "-", written), "squares")
        if number in squares:
            raise read.twice(f"squares.{number}")
        squares[number] = _square(item, f"squares.{number}")
    return squares


def _square(value: object, key: str) -> Square:
    item = read.table(value, key, SQUARE_KEYS)
    return Square(
        name=read.text(item.get("name", ""), f"{key}.name"),
        picture=read.word(item["picture"], f"{key}.picture", get_args(Picture))
        if "picture" in item
        else None,
        go_to=read.number(item["go_to"], f"{key}.go_to", START, FINISH) if "go_to" in item else None,
        pay=read.number(item.get("pay", 0), f"{key}.pay", 0, HIGHEST_AMOUNT),
        wait=read.number(item.get("wait", 0), f"{key}.wait", 0, HIGHEST_AMOUNT),
        hold=read.truth(item.get("hold", False), f"{key}.hold"),
        displace=read.truth(item.get("displace", False), f"{key}.displace"),
        throw_again=read.truth(item.get("throw_again", False), f"{key}.throw_again"),
        rescue=read.word(item["rescue"], f"{key}.rescue", get_args(Rescue)) if "rescue" in item else None,
        escape=read.number(item["escape"], f"{key}.escape", FACES[0], FACES[-1])
        if "escape" in item
        else None,
        forfeit=_forfeit(item.get("forfeit", ""), f"{key}.forfeit"),
    )


def _forfeit(value: object, key: str) -> str:
    if len(text := read.text(value, key)) > LONGEST_FORFEIT:
        raise BadFileError(
            _("{key} is too long to show. Use at most {most} characters.", key=key, most=LONGEST_FORFEIT)
        )
    return text
