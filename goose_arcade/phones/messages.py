"""What a phone can say. Each message is a JSON object with a `kind`, and a seat goes by its player's name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from goose_arcade.engine.players import COLOURS, Colour, Level
from goose_arcade.engine.rules import FACES, MOST_PLAYERS

LONGEST_STRIP = 1000  # faces


@dataclass(frozen=True)
class Join:
    """Seat this person, or take over their seat if it has no phone."""

    name: str


@dataclass(frozen=True)
class Return:
    """This phone played as these people before the game was started again. It seats nobody."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Leave:
    name: str


@dataclass(frozen=True)
class Dress:
    name: str
    colour: Colour | None
    level: Level | None


@dataclass(frozen=True)
class Honk:
    name: str


@dataclass(frozen=True)
class Throw:
    """For the turn with this ticket. Automatic dice need no more; real ones have `faces`.

    Reels have `stops`: the position of each reel that has stopped so far. A later message repeats the earlier
    stops, so it does not matter which arrives first.
    """

    ticket: str
    faces: tuple[int, ...] = ()
    stops: tuple[float, ...] = ()


@dataclass(frozen=True)
class Done:
    """The forfeit with this ticket is done."""

    ticket: str


Message = Join | Return | Leave | Dress | Honk | Throw | Done


def read(said: Mapping[str, Any]) -> Message:
    """Raises `ValueError` for anything but a well-formed message."""
    match said:
        case {"kind": "join", "name": str(name)}:
            return Join(name)
        case {"kind": "return", "names": list(names)} if len(names) <= MOST_PLAYERS:
            if all(isinstance(name, str) for name in names):
                return Return(tuple(names))
        case {"kind": "leave", "name": str(name)}:
            return Leave(name)
        case {"kind": "dress", "name": str(name), "colour": colour} if colour in COLOURS:
            return Dress(name, colour, None)
        case {"kind": "dress", "name": str(name), "level": level} if level in get_args(Level):
            return Dress(name, None, level)
        case {"kind": "honk", "name": str(name)}:
            return Honk(name)
        case {"kind": "done", "ticket": str(ticket)}:
            return Done(ticket)
        case {"kind": "throw", "ticket": str(ticket)}:
            return Throw(ticket)
        case {"kind": "dice", "ticket": str(ticket), "faces": list(faces)}:
            if faces and all(type(face) is int and face in FACES for face in faces):
                return Throw(ticket, faces=tuple(faces))
        case {"kind": "stop", "ticket": str(ticket), "stops": list(stops)}:
            if stops and all(type(stop) in (int, float) and 0 <= stop < LONGEST_STRIP for stop in stops):
                return Throw(ticket, stops=tuple(stops))
    raise ValueError("not a message")
