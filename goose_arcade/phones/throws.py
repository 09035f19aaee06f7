"""A turn as a phone gets it, and the phone's throw as the session gets it."""

import secrets
from collections.abc import Collection
from itertools import count
from math import ceil
from typing import Any

from goose_arcade.animation.symbols import prospect_picture
from goose_arcade.engine.events import Forfeit
from goose_arcade.engine.reels import Strip, on_the_line
from goose_arcade.engine.rules import FACES, Rules
from goose_arcade.engine.turns import ManualTurn, ReelTurn, Turn
from goose_arcade.language.names import rule_text
from goose_arcade.phones.messages import Throw
from goose_arcade.phones.showing import Showing

STRIP_FACES = 240  # at least; sixteen seconds of the fastest reel that can be aimed at


class Ticket:
    """Names one turn. A message with the ticket of a turn that is over, or was undone, does nothing."""

    def __init__(self, turn: Turn, rules: Rules, *, hints: bool) -> None:
        self.turn = turn
        self.name = secrets.token_hex(8)
        self._rules, self._hints = rules, hints
        self._fixed: dict[str, Any] = {}

    @property
    def progress(self) -> tuple[object, ...]:
        """Changes whenever `view` does."""
        turn = self.turn
        stops = tuple(reel.stop for reel in turn.reels.pair) if isinstance(turn, ReelTurn) else ()
        return self.name, self._seconds, stops, turn.dice

    def view(self) -> dict[str, Any]:
        turn = self.turn
        self._fixed = self._fixed or self._describe()
        view = self._fixed | {"seconds": self._seconds, "needed": turn.needed}
        if isinstance(turn, ReelTurn):
            view["stops"] = [
                {"index": reel.stop.index, "face": reel.stop.face, "verdict": turn.verdict(number)}
                for number, reel in enumerate(turn.reels.pair)
                if reel.stop
            ]
        return view

    def play(self, throw: Throw) -> None:
        """Make the throw, if it is of the kind that the turn asks for. The session has yet to collect it."""
        turn = self.turn
        if isinstance(turn, ReelTurn):
            if len(throw.stops) <= len(turn.reels.pair):
                for reel, position in zip(turn.reels.pair, throw.stops, strict=False):
                    if reel.stop is None:
                        turn.stop_on(position)
        elif isinstance(turn, ManualTurn):
            if len(throw.faces) == turn.dice_count:
                turn.faces = list(throw.faces)
                turn.press(0)
        elif not (throw.faces or throw.stops):
            turn.press(0)

    def gave(self, throw: Throw) -> bool:
        """Whether the turn has the faces that the phone was showing as it sent this."""
        turn = self.turn
        if isinstance(turn, ReelTurn):
            stopped = zip(turn.reels.pair, throw.stops, strict=False)
            return all(reel.stop and reel.stop.face == reel.strip[on_the_line(at)] for reel, at in stopped)
        return turn.dice is not None and throw.faces in ((), turn.dice)

    @property
    def _seconds(self) -> int | None:
        left = self.turn.seconds_left
        return None if left is None or self.turn.queued or self.turn.dice else ceil(left)

    def _describe(self) -> dict[str, Any]:
        turn = self.turn
        view = {
            "ticket": self.name,
            "mode": turn.method.mode,
            "dice": turn.dice_count,
            "escape": turn.escape,
        }
        if not isinstance(turn, ReelTurn):
            return view
        reels = [
            {"strip": _looped(reel.strip), "faceSeconds": reel.face_seconds, "wild": reel.wild}
            for reel in turn.reels.pair
        ]
        # All of them at once, so that the second reel's hints need not wait for the network.
        firsts = [None, *FACES] if len(reels) > 1 else [None]
        hints = {str(first or ""): self._outlook(turn, first) for first in firsts} if self._hints else None
        return view | {"reels": reels, "hints": hints}

    def _outlook(self, turn: ReelTurn, first: int | None) -> list[dict[str, Any] | None]:
        """For each face, where it leads, if that is worth telling."""
        told = {
            face: {"picture": prospect_picture(self._rules, way), "luck": way.luck}
            for face, way in turn.hints(first).items()
        }
        return [told.get(face) for face in FACES]


class ForfeitTicket:
    """Names one forfeit, so that a late message cannot dismiss the next. To the page it is a kind of turn."""

    def __init__(self, forfeit: Forfeit) -> None:
        self.forfeit = forfeit
        self.name = secrets.token_hex(8)
        self.done = False

    def view(self) -> dict[str, Any]:
        return {"ticket": self.name, "mode": "forfeit", "text": rule_text(self.forfeit.text)}


class Tickets:
    """Those of each seat's open turn, or else of its last, and that of the forfeit that is up."""

    def __init__(self) -> None:
        self.forfeit: ForfeitTicket | None = None
        self._turns: dict[int, Ticket] = {}  # by seat
        self._open: tuple[int, ...] = ()
        self._game: object = None

    @property
    def progress(self) -> object:
        """Changes whenever a `view` does."""
        return [ticket.progress for ticket in self._turns.values()], self._open, self.forfeit

    def issue(self, showing: Showing, *, hints: bool) -> None:
        if showing.game is not self._game:
            self._game, self._turns = showing.game, {}
        if not (self.forfeit and self.forfeit.forfeit is showing.forfeit):
            self.forfeit = ForfeitTicket(showing.forfeit) if showing.forfeit else None
        if session := showing.session:
            self._open = tuple(session.turns)
            for seat, turn in session.turns.items():
                if not self._is_open(showing, seat):
                    self._turns[seat] = Ticket(turn, session.race.rules, hints=hints)

    def throw(self, showing: Showing, seats: Collection[int], throw: Throw) -> bool:
        """Make a throw for whichever of these seats has its ticket. False if it does not count as sent."""
        for seat in seats:
            if (ticket := self._turns.get(seat)) and ticket.name == throw.ticket:
                if self._is_open(showing, seat) and not ticket.turn.dice:
                    ticket.play(throw)
                return ticket.gave(throw)
        return False

    def done(self, seats: Collection[int], name: str) -> None:
        if self.forfeit and self.forfeit.name == name and self.forfeit.forfeit.seat in seats:
            self.forfeit.done = True

    def view(self, showing: Showing, seat: int) -> dict[str, Any]:
        """Whether this seat is `up`, and its `turn`."""
        on_the_board, ticket = showing.scene == "board", self._turns.get(seat)
        if self.forfeit and self.forfeit.forfeit.seat == seat:
            return {"up": on_the_board, "turn": self.forfeit.view()}
        return {"up": on_the_board and self._is_open(showing, seat), "turn": ticket and ticket.view()}

    def _is_open(self, showing: Showing, seat: int) -> bool:
        turn = showing.session.turns.get(seat) if showing.session else None
        return seat in self._turns and self._turns[seat].turn is turn


def _looped(strip: Strip) -> str:
    """The start of a strip, cut where its ends can be joined without one face coming twice in a row."""
    length = next(end for end in count(STRIP_FACES, len(FACES)) if strip[end - 1] != strip[0])
    return "".join(str(strip[index]) for index in range(length))
