"""Who plays, and the line-up before a game."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from secrets import token_hex
from typing import Literal, get_args

import regex

from goose_arcade.engine.characters import characters, is_joiner

Colour = Literal[
    "red", "blue", "yellow", "green", "purple", "orange", "pink", "teal", "brown", "sky", "lime", "white"
]
DiceMode = Literal["automatic", "manual", "reels"]
Level = Literal["gosling", "goose", "gander"]
Strength = Literal["easy", "fair", "sharp"]
Refusal = Literal["empty", "long", "doubled", "full"]  # why somebody cannot play under a name

COLOURS: tuple[Colour, ...] = get_args(Colour)
LONGEST_NAME = 16  # characters, as `characters` counts them
FULL_PURSE = 20

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}]")


def new_id() -> str:
    return token_hex(6)


@dataclass(frozen=True)
class Player:
    """A person or a computer. Records, cups, buttons and phones know them by `id`, whatever their name.

    The family holds each as they are from game to game. A race holds its own copy, in which `computer` and
    `purse` can change for that game alone.
    """

    name: str
    colour: Colour
    dice_mode: DiceMode | None = None  # None is the same as everyone
    level: Level = "goose"
    computer: Strength | None = None
    purse: int = FULL_PURSE  # coins before the game
    id: str = field(default_factory=new_id)
    deck: str = ""  # the key of their own, for a quiz in turns

    def throws_by(self, everyone: DiceMode, *, forced: bool = False) -> DiceMode:
        """Their own dice mode, unless they have none or everyone's is `forced`."""
        mode = everyone if forced else self.dice_mode or everyone
        return "automatic" if self.computer and mode == "manual" else mode


def printable(text: str) -> str:
    """Text on one line, with accents joined to their letters and no control characters but joiners."""
    spaced = (" " if letter.isspace() else letter for letter in text)
    unseen = ("Cc", "Cf", "Cs")
    kept = (part for part in spaced if is_joiner(part) or unicodedata.category(part) not in unseen)
    return unicodedata.normalize("NFC", "".join(kept))  # last, so that a second pass changes nothing


def tidy(name: str) -> str:
    """The name on one line, with single spaces and no control characters."""
    return " ".join(printable(name).split())


def name_key(name: str) -> str:
    """Two names with the same key are the same name. Capitals and invisible letters make no difference."""
    return tidy(_INVISIBLE.sub("", name)).casefold()


def name_problem(name: str, taken: Iterable[str]) -> Literal["empty", "doubled"] | None:
    """Why this cannot be a name beside the taken ones, or None if it can."""
    if not name_key(name):
        return "empty"
    return "doubled" if name_key(name) in map(name_key, taken) else None


def name_refusal(name: str, others: Iterable[Player]) -> Refusal | None:
    """Why a player cannot have this name beside the others, or None if they can."""
    if len(characters(tidy(name))) > LONGEST_NAME:
        return "long"
    return name_problem(name, (other.name for other in others))


def named(name: str, players: Iterable[Player]) -> Player | None:
    """The first of the players who has this name, however it was typed."""
    key = name_key(name)
    return next((player for player in players if name_key(player.name) == key), None)


def without(players: Iterable[Player], others: Iterable[Player]) -> tuple[Player, ...]:
    """Those of the players who are none of the others."""
    ids = {other.id for other in others}
    return tuple(player for player in players if player.id not in ids)


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself or, if it is taken, with the first number that makes it free."""
    keys = set(map(name_key, taken))
    parts, endings = characters(name), (f" {number}" for number in count(2))
    numbered = ("".join(parts[: LONGEST_NAME - len(ending)]).rstrip() + ending for ending in endings)
    return next(free for free in chain([name], numbered) if name_key(free) not in keys)


def fit_in(player: Player, others: Iterable[Player]) -> Player:
    """The same player, in another colour if one of the others has theirs."""
    taken = {other.colour for other in others}
    return replace(player, colour=next(colour for colour in (player.colour, *COLOURS) if colour not in taken))


def newcomer(others: Sequence[Player], names: Iterable[str]) -> Player:
    """A player with the first name and the first colour that are free."""
    taken = [other.name for other in others]
    return fit_in(Player(next(name for name in names if not name_problem(name, taken)), COLOURS[0]), others)


def changed(players: Sequence[Player], seat: int, player: Player) -> tuple[Player, ...]:
    """The players with one replaced. The old colour and the new one change places, whoever wears them."""
    swap = {players[seat].colour: player.colour, player.colour: players[seat].colour}
    result = [replace(other, colour=swap.get(other.colour, other.colour)) for other in players]
    result[seat] = player
    return tuple(result)
