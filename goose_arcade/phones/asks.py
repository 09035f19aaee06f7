"""What a seat is asked, as a phone gets it, and the phone's answer as the turn gets it."""

import secrets
from collections.abc import Mapping
from functools import cached_property
from itertools import count
from math import ceil
from typing import Any, Generic, TypeVar

from goose_arcade.animation.symbols import prospect_picture
from goose_arcade.engine.players import DiceMode
from goose_arcade.engine.reels import Strip, on_the_line
from goose_arcade.engine.rules import FACES, Rules
from goose_arcade.engine.turns import ManualTurn, ReelTurn, Turn
from goose_arcade.phones.messages import Throw

STRIP_FACES = 240  # at least; sixteen seconds of the fastest reel that can be aimed at

AnyTurn = TypeVar("AnyTurn", bound=Turn)


class Ticket(Generic[AnyTurn]):
    """Names one turn. A message with the ticket of a turn that is over, or was undone, does nothing."""

    def __init__(self, turn: AnyTurn, rules: Rules, *, hints: bool) -> None:
        self.turn = turn
        self.name = secrets.token_hex(8)
        self._rules, self._hints = rules, hints

    @property
    def progress(self) -> tuple[object, ...]:
        """Changes whenever `view` does."""
        return self.name, self._seconds, self.turn.dice

    def view(self) -> dict[str, Any]:
        turn = self.turn
        return {
            "ticket": self.name,
            "mode": turn.method.mode,
            "dice": turn.dice_count,
            "escape": turn.escape,
            "seconds": self._seconds,
            "needed": turn.needed,
        }

    def play(self, throw: Throw) -> None:
        """Make the throw, if it is of the kind that the turn asks for. The session has yet to collect it."""
        if not (throw.faces or throw.stops):
            self.turn.press(0)

    def gave(self, throw: Throw) -> bool:
        """Whether the turn has the faces that the phone was showing as it sent this."""
        return self.turn.dice is not None and throw.faces in ((), self.turn.dice)

    @property
    def _seconds(self) -> int | None:
        left = self.turn.seconds_left
        return None if left is None or self.turn.queued or self.turn.dice else ceil(left)


class ManualTicket(Ticket[ManualTurn]):
    def play(self, throw: Throw) -> None:
        if len(throw.faces) == self.turn.dice_count:
            self.turn.faces = list(throw.faces)
            self.turn.press(0)


class ReelTicket(Ticket[ReelTurn]):
    @property
    def progress(self) -> tuple[object, ...]:
        return *super().progress, self.turn.reels.faces

    def view(self) -> dict[str, Any]:
        stops = [
            {"index": reel.stop.index, "face": reel.stop.face, "verdict": self.turn.verdict(number)}
            for number, reel in enumerate(self.turn.reels)
            if reel.stop
        ]
        return super().view() | self._reels | {"stops": stops}

    def play(self, throw: Throw) -> None:
        if len(throw.stops) <= len(self.turn.reels):
            for position in throw.stops[len(self.turn.reels.faces) :]:
                self.turn.stop_on(position)

    def gave(self, throw: Throw) -> bool:
        stopped = zip(self.turn.reels, throw.stops, strict=False)
        return all(reel.stop and reel.stop.face == reel.strip[on_the_line(at)] for reel, at in stopped)

    @cached_property
    def _reels(self) -> dict[str, Any]:
        reels = [
            {"strip": _looped(reel.strip), "faceSeconds": reel.face_seconds, "wild": reel.wild}
            for reel in self.turn.reels
        ]
        # All of them at once, so that the second reel's hints need not wait for the network.
        firsts = [None, *FACES] if len(reels) > 1 else [None]
        hints = {str(first or ""): self._outlook(first) for first in firsts} if self._hints else None
        return {"reels": reels, "hints": hints}

    def _outlook(self, first: int | None) -> list[dict[str, Any] | None]:
        """For each face, where it leads, if that is worth telling."""
        told = {
            face: {"picture": prospect_picture(self._rules, way), "luck": way.luck}
            for face, way in self.turn.hints(first).items()
        }
        return [told.get(face) for face in FACES]


def _looped(strip: Strip) -> str:
    """The start of a strip, cut where its ends can be joined without one face coming twice in a row."""
    length = next(end for end in count(STRIP_FACES, len(FACES)) if strip[end - 1] != strip[0])
    return "".join(str(strip[index]) for index in range(length))


TICKETS: Mapping[DiceMode, type[Ticket[Any]]] = {
    "automatic": Ticket,
    "manual": ManualTicket,
    "reels": ReelTicket,
}
