"""What a seat is asked, as a phone gets it, and the phone's answer as the turn gets it."""

import secrets
from collections.abc import Mapping
from functools import cached_property
from itertools import count
from math import ceil
from typing import Any, Generic, TypeVar

from goose_arcade.animation.symbols import prospect_picture, square_picture
from goose_arcade.engine.choice_turns import AnswerTurn, ChoiceTurn, EggTurn, TargetTurn
from goose_arcade.engine.prospects import Prospect
from goose_arcade.engine.race import Race
from goose_arcade.engine.reels import Strip, on_the_line
from goose_arcade.engine.rules import FACES, START, Rules
from goose_arcade.engine.turns import ManualTurn, ReelTurn, Turn
from goose_arcade.phones.messages import Throw
from goose_arcade.phones.notes import portrait

STRIP_FACES = 240  # at least; sixteen seconds of the fastest reel that can be aimed at

AnyTurn = TypeVar("AnyTurn", bound=Turn)
AnyChoice = TypeVar("AnyChoice", bound=ChoiceTurn)


class Ticket(Generic[AnyTurn]):
    """Names one turn. A message with the ticket of a turn that is over, or was undone, does nothing."""

    def __init__(self, turn: AnyTurn, race: Race, *, hints: bool) -> None:
        self.turn = turn
        self.name = secrets.token_hex(8)
        self._race, self._rules, self._hints = race, race.rules, hints

    @property
    def progress(self) -> tuple[object, ...]:
        """Changes whenever `view` does."""
        return self.name, self._seconds, self.turn.done

    def view(self) -> dict[str, Any]:
        turn = self.turn
        return {
            "ticket": self.name,
            "mode": turn.kind,
            "dice": turn.dice_count,
            "escape": turn.escape,
            "seconds": self._seconds,
            "needed": turn.needed,
        }

    def play(self, throw: Throw) -> None:
        """Make the throw, if it is of the kind that the turn asks for. The session has yet to collect it."""
        if throw == Throw(self.name):
            self.turn.press(0)

    def gave(self, throw: Throw) -> bool:
        """Whether the turn has the faces that the phone was showing as it sent this."""
        return self.turn.dice is not None and throw.faces in ((), self.turn.dice)

    @property
    def _seconds(self) -> int | None:
        left = self.turn.seconds_left
        return None if left is None or self.turn.queued or self.turn.done else ceil(left)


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
        hints = {str(first or ""): self._aims(first) for first in firsts} if self._hints else None
        return {"reels": reels, "hints": hints, "track": self._track() if self._hints else None}

    def _aims(self, first: int | None) -> list[dict[str, Any]]:
        return [{"face": face, **_leads(self._rules, way)} for face, way in self.turn.aims(first)]

    def _track(self) -> list[dict[str, Any]]:
        """The stretch from the goose to as far as its dice can reach."""
        rules, here = self._rules, self._race.state.squares[self.turn.seat] or START
        numbers = range(here, min(rules.finish, here + len(FACES) * self.turn.dice_count) + 1)
        return [{"square": n, "picture": square_picture(rules, n), "sand": n in rules.sand} for n in numbers]


class ChoiceTicket(Ticket[AnyChoice]):
    def play(self, throw: Throw) -> None:
        if throw.choice is not None and self.allows(throw.choice):
            self.turn.choose(throw.choice)

    def allows(self, choice: int) -> bool:
        return choice in self.turn.choices

    def gave(self, throw: Throw) -> bool:
        return self.turn.done and self.turn.chosen == throw.choice


class EggTicket(ChoiceTicket[EggTurn]):
    def allows(self, choice: int) -> bool:
        """A phone can always keep its throw at once."""
        return choice in (False, True)

    def view(self) -> dict[str, Any]:
        thrown = self.turn.thrown
        return super().view() | {"thrown": thrown, "leads": _leads(self._rules, self.turn.prospects[thrown])}


class TargetTicket(ChoiceTicket[TargetTurn]):
    def view(self) -> dict[str, Any]:
        players, squares = self._race.players, self._race.state.squares
        rivals = [
            portrait(players[seat]) | {"seat": seat, "square": squares[seat]} for seat in self.turn.choices
        ]
        return super().view() | {"rivals": rivals}


class AnswerTicket(ChoiceTicket[AnswerTurn]):
    """It never says which answer is right."""

    @property
    def progress(self) -> tuple[object, ...]:
        return *super().progress, self.turn.choices

    def view(self) -> dict[str, Any]:
        card, answers = self.turn.asked.card, self.turn.asked.answers
        shown = {
            "text": card.question,
            "picture": card.picture and f"things/{card.picture}",
            "count": card.count,
        }
        return (
            super().view()
            | shown
            | {"answers": answers, "struck": list(self.turn.struck), "again": self.turn.tries_again}
        )

    def gave(self, throw: Throw) -> bool:
        return super().gave(throw) or throw.choice in self.turn.struck


def _leads(rules: Rules, way: Prospect) -> dict[str, Any]:
    return {"picture": prospect_picture(rules, way), "end": way.end, "luck": way.luck}


def _looped(strip: Strip) -> str:
    """The start of a strip, cut where its ends can be joined without one face coming twice in a row."""
    length = next(end for end in count(STRIP_FACES, len(FACES)) if strip[end - 1] != strip[0])
    return "".join(str(strip[index]) for index in range(length))


TICKETS: Mapping[str, type[Ticket[Any]]] = {
    "automatic": Ticket,
    "manual": ManualTicket,
    "reels": ReelTicket,
    "answer": AnswerTicket,
    "egg": EggTicket,
    "target": TargetTicket,
}
