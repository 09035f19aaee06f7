"""A player as plain keys and values, for saves and for the family."""

from typing import get_args

from goose_arcade.engine.characters import characters
from goose_arcade.engine.players import (
    COLOURS,
    FULL_PURSE,
    LONGEST_NAME,
    DiceMode,
    Level,
    Player,
    Strength,
    tidy,
)
from goose_arcade.language import _
from goose_arcade.storage import migrations
from goose_arcade.storage import reading as read

RICHEST = 10**9


def players_from_data(value: object, key: str) -> tuple[Player, ...]:
    return tuple(_player(read.table(item, key)) for item in read.row(value, key))


def ids_from_data(value: object, key: str) -> tuple[str, ...]:
    return tuple(read.text(id, key) for id in read.row(value, key))


def _player(data: dict[str, object]) -> Player:
    name = read.exact(data.get("name"), "name").strip()
    if not tidy(name) or min(len(characters(name)), len(characters(tidy(name)))) > LONGEST_NAME:
        raise read.BadFileError(_("A name has 1 to {most} letters.", most=LONGEST_NAME))
    mode, computer = data.get("dice_mode"), data.get("computer")
    return Player(
        name=migrations.usable_name(name),
        colour=read.word(data.get("colour"), "colour", COLOURS),
        dice_mode=None if mode is None else read.word(mode, "dice_mode", get_args(DiceMode)),
        level=read.word(data.get("level", "goose"), "level", get_args(Level)),
        computer=None if computer is None else read.word(computer, "computer", get_args(Strength)),
        purse=read.number(data.get("purse", FULL_PURSE), "purse", -RICHEST, RICHEST),
        id=read.text(data.get("id") or "", "id") or migrations.id_of(name),
        deck=read.exact(data.get("deck") or "", "deck"),
    )
