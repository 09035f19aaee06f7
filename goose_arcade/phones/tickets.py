"""Which ticket each seat holds, so that a phone answers only what it was asked."""

import secrets
from collections.abc import Collection
from typing import Any

from goose_arcade.engine.events import Forfeit
from goose_arcade.language.names import rule_text
from goose_arcade.phones.asks import TICKETS, Ticket
from goose_arcade.phones.messages import Throw
from goose_arcade.phones.showing import Showing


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
        self._turns: dict[int, Ticket[Any]] = {}  # by seat
        # A choice follows so soon that a message may be late.
        self._before: dict[int, Ticket[Any] | None] = {}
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
                    self._before[seat] = self._turns.get(seat)
                    self._turns[seat] = TICKETS[turn.kind](turn, session.race, hints=hints)

    def throw(self, showing: Showing, seats: Collection[int], throw: Throw) -> bool:
        """Make a throw for whichever of these seats has its ticket. False if it does not count as sent."""
        for seat in seats:
            if (ticket := self._turns.get(seat)) and ticket.name == throw.ticket:
                if self._is_open(showing, seat) and not ticket.turn.done:
                    ticket.play(throw)
                return ticket.gave(throw)
            if (ticket := self._before.get(seat)) and ticket.name == throw.ticket:
                return ticket.turn.done and ticket.gave(throw)
        return False

    def done(self, seats: Collection[int], name: str) -> None:
        if self.forfeit and self.forfeit.name == name and self.forfeit.forfeit.seat in seats:
            self.forfeit.done = True

    def view(self, showing: Showing, seat: int) -> dict[str, Any]:
        """Whether this seat is `up`, and its `turn`."""
        on_the_board, ticket = showing.scene == "board", self._turns.get(seat)
        if self.forfeit and self.forfeit.forfeit.seat == seat:
            return {"up": on_the_board, "turn": self.forfeit.view()}
        up = on_the_board and self._is_open(showing, seat) and not self._turns[seat].turn.done
        return {"up": up, "turn": ticket and ticket.view()}

    def _is_open(self, showing: Showing, seat: int) -> bool:
        turn = showing.session.turns.get(seat) if showing.session else None
        return seat in self._turns and self._turns[seat].turn is turn
