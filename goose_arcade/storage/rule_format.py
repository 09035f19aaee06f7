"""A rule set as plain keys and values, which is how rule files and saves both hold it."""

import re
from typing import Any, get_args

from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import (
    FACES,
    GOOSE_KEYS,
    HIGHEST_AMOUNT,
    LONGEST_FORFEIT,
    LONGEST_TRICK,
    MOST_EGGS,
    PLAIN,
    START,
    Amount,
    Board,
    Dice,
    Eggs,
    Face,
    Origin,
    Reach,
    Rules,
    Square,
    Target,
    field_types,
    low_first,
)
from goose_arcade.language import _
from goose_arcade.resources import boards
from goose_arcade.storage import reading as read
from goose_arcade.storage.reading import BadFileError

FORMAT = 3
RULE_TYPES, SQUARE_TYPES = field_types(Rules), field_types(Square)
ALWAYS_WRITTEN = ("name", "description", "overshoot", "occupied", "ante")


def parse_dice(text: str) -> Dice | None:
    """The faces of a throw such as "3+6", or None if it is no throw."""
    found = re.fullmatch(r"[\s_]*([1-6])[\s_]*\+[\s_]*([1-6])[\s_]*", text)
    return (int(found[1]), int(found[2])) if found else None


def parse_throw(text: str) -> Dice | None:
    """Like `parse_dice`, but also the face of one die, such as "4"."""
    found = re.fullmatch(r"[\s_]*([1-6])[\s_]*", text)
    return (int(found[1]),) if found else parse_dice(text)


def known_boards() -> dict[str, Board]:
    return {name: Board(name, len(data["squares"]) - 1) for name, data in boards().items()}


def to_data(rules: Rules) -> dict[str, object]:
    """The keys and values of a rule file, with most defaults left out."""
    values = {key: getattr(rules, key) for key in _plain_keys()}
    return {
        "format": FORMAT,
        **{
            key: value
            for key, value in values.items()
            if key in ALWAYS_WRITTEN or value != getattr(Rules, key)
        },
        **({} if rules.board == Board() else {"board": rules.board.name}),
        "geese": sorted(rules.geese),
        **({"sand": sorted(rules.sand)} if rules.sand else {}),
        "opening": {f"{low}+{high}": target for (low, high), target in sorted(rules.opening.items())},
        "squares": {str(number): _given(square) for number, square in sorted(rules.squares.items())},
    }


def _plain_keys() -> list[str]:
    return [key for key in RULE_TYPES if key not in ("board", "geese", "sand", "opening", "squares")]


def _given(square: Square) -> dict[str, object]:
    return {key: value for key, value in vars(square).items() if value != getattr(PLAIN, key)}


def from_data(data: object, *, check_routes: bool = True) -> Rules:
    """Raises `BadFileError`, naming the key and the cure. Checking the routes is the slow part."""
    # First of all: a newer format may well have keys that this one does not know.
    read.check_format(read.table(data, "rules").get("format", FORMAT), FORMAT)
    top = read.table(data, "", ("format", *RULE_TYPES))
    board = known_boards()[read.word(top.get("board", Board().name), "board", boards())]
    finish = board.finish
    rules = Rules(
        board=board,
        geese=_places(top.get("geese", []), "geese", finish),
        sand=_places(top.get("sand", []), "sand", finish),
        opening=_opening(top.get("opening", {}), finish),
        squares=_squares(top.get("squares", {}), finish),
        **{key: _value(top[key], key, RULE_TYPES[key], finish) for key in _plain_keys() if key in top},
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
        if square.sends_on(number) and (square.rescue or square.escape):
            return _(
                "{key} does nothing, because everyone jumps on from there. Remove one of the two.",
                key=f"squares.{number}.{'rescue' if square.rescue else 'escape'}",
            )
    if rules.finish not in chart(rules).reach(START):
        return _(
            "{finish} cannot be reached. Remove a jump (go_to) that blocks the way.", finish=rules.finish
        )
    if (trap := chart(rules).trap()) is not None:
        return _(
            "{finish} cannot be reached from {square}. Remove a jump (go_to) that blocks the way.",
            finish=rules.finish,
            square=trap,
        )
    return None


def _place(value: object, key: str, finish: int) -> int:
    return read.number(value, key, START + 1, finish - 1)


def _places(value: object, key: str, finish: int) -> frozenset[int]:
    return frozenset(_place(item, key, finish) for item in read.row(value, key))


def _opening(value: object, finish: int) -> dict[Dice, int]:
    opening: dict[Dice, int] = {}
    for written, target in read.table(value, "opening").items():
        key = f"opening.{read.quote(written.replace('_', ' '))}"
        dice = parse_dice(written)
        if dice is None:
            raise BadFileError(_("{key} is not a throw. Write two faces from 1 to 6, such as 3+6.", key=key))
        square = read.number(target, key, START, finish)
        if opening.setdefault(low_first(dice), square) != square:
            raise read.twice(key)
    return opening


def _squares(value: object, finish: int) -> dict[int, Square]:
    squares: dict[int, Square] = {}
    for written, item in read.table(value, "squares").items():
        number = _place(re.sub("^_", "-", written), "squares", finish)
        if number in squares:
            raise read.twice(f"squares.{number}")
        squares[number] = _square(item, f"squares.{number}", finish)
    return squares


def _square(value: object, key: str, finish: int) -> Square:
    for name in read.table(value, key):
        if name in RULE_TYPES and name not in SQUARE_TYPES:
            raise BadFileError(_("{key} is for the whole game. Move it above the first square.", key=name))
    given = read.table(value, key, SQUARE_TYPES).items()
    square = Square(
        **{name: _value(item, f"{key}.{name}", SQUARE_TYPES[name], finish) for name, item in given}
    )
    if len(square.forfeit) > LONGEST_FORFEIT:
        raise BadFileError(
            _(
                "{key} is too long to show. Use at most {most} characters.",
                key=f"{key}.forfeit",
                most=LONGEST_FORFEIT,
            )
        )
    return square


def _value(value: object, key: str, kind: object, finish: int) -> Any:  # noqa: ANN401
    """A value of the type that its field has."""
    ranges: dict[object, tuple[int, int]] = {
        Amount: (0, HIGHEST_AMOUNT),
        Eggs: (0, MOST_EGGS),
        Reach: (0, LONGEST_TRICK),
        Face: (FACES[0], FACES[-1]),
        Target: (START, finish),
        Origin: (START, finish - 1),
    }
    if kind in ranges:
        return read.number(value, key, *ranges[kind])
    if kind is bool:
        return read.truth(value, key)
    return read.text(value, key) if kind is str else read.word(value, key, get_args(kind))
