"""Who plays, and the line-up before a game."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, count
from typing import Literal, get_args

from goose_arcade.engine.characters import characters, is_joiner

Colour = Literal[
    "red", "blue", "yellow", "green", "purple", "orange", "pink", "teal", "brown", "sky", "lime", "white"
]
DiceMode = Literal["automatic", "manual", "reels"]
Level = Literal["gosling", "goose", "gander"]
Strength = Literal["easy", "fair", "sharp"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
LONGEST_NAME = 16  # characters, as `characters` counts them
FULL_PURSE = 20


@dataclass(frozen=True)
class Player:
    """A person or a computer, known by name."""

    name: str
    colour: Colour
    dice_mode: DiceMode | None = None  # None is the same as everyone
    level: Level = "goose"
    computer: Strength | None = None
    purse: int = FULL_PURSE  # coins before the game

    def throws_by(self, everyone: DiceMode, *, forced: bool = False) -> DiceMode:
        """Their own dice mode, unless they have none or everyone's is `forced`."""
        mode = everyone if forced else self.dice_mode or everyone
        return "automatic" if self.computer and mode == "manual" else mode


def printable(text: str) -> str:
    """Text on one line, with accents joined to their letters and no control characters but joiners."""
    spaced = (" " if letter.isspace() else letter for letter in unicodedata.normalize("NFC", text))
    unseen = ("Cc", "Cf", "Cs")
    return "".join(part for part in spaced if is_joiner(part) or unicodedata.category(part) not in unseen)


def tidy(name: str) -> str:
    """The name on one line, with single spaces and no control characters."""
    return " ".join(printable(name).split())


@lru_cache(maxsize=256)  # the family's table asks for each name in every game ever played
def name_key(name: str) -> str:
    """Two names with the same key are the same name. Capitals and joiners make no difference."""
    return tidy("".join(part for part in name if not is_joiner(part))).casefold()


def name_problem(name: str, taken: Iterable[str]) -> Literal["empty", "doubled"] | None:
    """Why this cannot be a name beside the taken ones, or None if it can."""
    if not name_key(name):
        return "empty"
    return "doubled" if name_key(name) in map(name_key, taken) else None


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
