"""People joining and leaving from their phones, and choosing their goose."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Literal, NamedTuple

from goose_arcade.engine.characters import characters
from goose_arcade.engine.players import LONGEST_NAME, Player, name_key, tidy
from goose_arcade.language import _
from goose_arcade.phones.messages import Dress
from goose_arcade.phones.seats import Seats
from goose_arcade.phones.showing import Showing
from goose_arcade.session import Lineup, Session

MOST_NAMES_OFFERED = 36

Why = Literal["empty", "taken", "full"]


class Refusal(NamedTuple):
    number: int  # tells one refusal from the next
    why: Why
    name: str

    @property
    def text(self) -> str:
        if self.why == "empty":
            return _("Type a name first.")
        if self.why == "taken":
            return _("{name} is already playing. Choose another name.", name=self.name)
        return _("All twelve geese are taken.")


class Door:
    def __init__(self, seats: Seats, welcome: Callable[[Player], object]) -> None:
        self.refusals: dict[str, Refusal] = {}  # by phone, if its last try failed
        self.latecomers: dict[str, str] = {}  # by phone, the name of someone who waits for a good moment
        self._seats, self._welcome = seats, welcome
        self._numbers = count(1)

    def offered(self, showing: Showing) -> list[Player]:
        """Those whom the family knows and who have no phone: first the seated, and then the bench."""
        table = showing.table
        stand_ins = table.stand_ins if isinstance(table, Lineup) else []
        known = [player for seat, player in showing.seated.items() if seat not in stand_ins]
        free = [player for player in known if not player.computer and not self._seats.phone_of(player)]
        bench = [player for player in table.bench if not player.computer] if table.can_join else []
        return [*free, *bench][:MOST_NAMES_OFFERED]

    def join(self, showing: Showing, phone: str, name: str) -> None:
        name = "".join(characters(tidy(name))[:LONGEST_NAME]).rstrip()
        self.refusals.pop(phone, None)
        self.latecomers.pop(phone, None)
        seat = showing.seat_of(name)
        if why := self._objection(showing, phone, name, seat):
            self.refusals[phone] = Refusal(next(self._numbers), why, name)
        elif seat is None and self._must_wait(showing):
            self.latecomers[phone] = name
        else:
            if seat is None:
                showing.table.join(name)
            self._seats.give(name, phone)
            self._welcome(
                next(one for one in showing.seated.values() if name_key(one.name) == name_key(name))
            )

    def let_a_latecomer_in(self, showing: Showing) -> bool:
        """Say whether one was dealt with."""
        if not self.latecomers or self._must_wait(showing):
            return False
        self.join(showing, *next(iter(self.latecomers.items())))
        return True

    def come_back(self, phone: str, names: tuple[str, ...]) -> None:
        if not self._seats.knows(phone):
            for name in names:
                if self._seats.is_free(name, phone):
                    self._seats.give(name, phone)

    def leave(self, showing: Showing, seat: int) -> None:
        """In a race the goose stays, for another phone or the television to play."""
        self._seats.release(showing.table.players[seat].name)
        if isinstance(showing.table, Lineup) and not showing.editing:
            showing.table.leave(seat)
            showing.table.fill_up()

    def dress(self, showing: Showing, seat: int, wish: Dress) -> None:
        """Nobody can take another's goose, or get fresh reels by changing level in their turn."""
        player = showing.table.players[seat]
        if wish.colour and all(other.colour != wish.colour for other in showing.seated.values()):
            showing.table.change_player(seat, replace(player, colour=wish.colour))
            self._welcome(showing.table.players[seat])
        if wish.level and not (showing.session and seat in showing.session.turns):
            showing.table.change_player(seat, replace(player, level=wish.level))

    def _objection(self, showing: Showing, phone: str, name: str, seat: int | None) -> Why | None:
        table, key = showing.table, name_key(name)
        if not key:
            return "empty"
        if any(
            one.computer and name_key(one.name) == key for one in (*showing.seated.values(), *table.bench)
        ):
            return "taken"
        if seat is not None:
            # A stand-in's seat would go to the next person who gives a name.
            is_stand_in = isinstance(table, Lineup) and seat in table.stand_ins
            return None if self._seats.is_free(name, phone) and not is_stand_in else "taken"
        if isinstance(table, Lineup):
            return None if table.has_room_for(name) else "full"
        return None if table.can_join or _is_decided(table) else "full"

    def _must_wait(self, showing: Showing) -> bool:
        """Joining starts the open turns afresh, so it waits for a move, a pause or the next race."""
        session = showing.session
        in_the_way = session is not None and (_is_decided(session) or (showing.live and bool(session.turns)))
        return in_the_way or showing.editing


def _is_decided(session: Session) -> bool:
    """Won or drawn, though the others may be playing on for places."""
    return session.race.state.over or session.race.state.winner is not None
