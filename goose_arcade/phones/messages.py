"""What a phone can say. Each message is a JSON object with a `kind`, and a `player` is someone's id."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from goose_arcade.engine.players import COLOURS, Colour, Level
from goose_arcade.engine.rules import FACES

LONGEST_STRIP = 1000  # faces


@dataclass(frozen=True)
class Join:
    """Somebody has typed this name."""

    name: str


@dataclass(frozen=True)
class Claim:
    """This phone wants to play as someone whom the game knows. It is `sure` after "Is that you?"."""

    player: str
    sure: bool


@dataclass(frozen=True)
class Leave:
    player: str


@dataclass(frozen=True)
class Rename:
    player: str
    name: str


@dataclass(frozen=True)
class Dress:
    player: str
    colour: Colour | None
    level: Level | None


@dataclass(frozen=True)
class Honk:
    player: str


@dataclass(frozen=True)
class Throw:
    """For the turn with this ticket. Automatic dice need no more; real ones have `faces`.

    Reels have `stops`: the position of each reel that has stopped so far. A later message repeats the earlier
    stops, so it does not matter which arrives first.
    """

    ticket: str
    faces: tuple[int, ...] = ()
    stops: tuple[float, ...] = ()
    choice: int | None = None  # for a turn that is a choice


@dataclass(frozen=True)
class Done:
    """The forfeit with this ticket is done."""

    ticket: str


ForPlayer = Leave | Rename | Dress | Honk  # one of the phone's own
Message = Join | Claim | ForPlayer | Throw | Done


def read(said: Mapping[str, Any]) -> Message:
    """Raises `ValueError` for anything but a well-formed message."""
    match said:
        case {"kind": "join", "name": str(name)}:
            return Join(name)
        case {"kind": "claim", "player": str(player), "sure": bool(sure)}:
            return Claim(player, sure)
        case {"kind": "leave", "player": str(player)}:
            return Leave(player)
        case {"kind": "rename", "player": str(player), "name": str(name)}:
            return Rename(player, name)
        case {"kind": "dress", "player": str(player), "colour": colour} if colour in COLOURS:
            return Dress(player, colour, None)
        case {"kind": "dress", "player": str(player), "level": level} if level in get_args(Level):
            return Dress(player, None, level)
        case {"kind": "honk", "player": str(player)}:
            return Honk(player)
        case {"kind": "done", "ticket": str(ticket)}:
            return Done(ticket)
        case {"kind": "throw", "ticket": str(ticket)}:
            return Throw(ticket)
        case {"kind": "choose", "ticket": str(ticket), "choice": choice} if type(choice) is int:
            return Throw(ticket, choice=choice)
        case {"kind": "dice", "ticket": str(ticket), "faces": list(faces)}:
            if faces and all(type(face) is int and face in FACES for face in faces):
                return Throw(ticket, faces=tuple(faces))
        case {"kind": "stop", "ticket": str(ticket), "stops": list(stops)}:
            if stops and all(type(stop) in (int, float) and 0 <= stop < LONGEST_STRIP for stop in stops):
                return Throw(ticket, stops=tuple(stops))
    raise ValueError("not a message")
