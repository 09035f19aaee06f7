"""Between the phones and the game, on the game's thread: applies what they say, and says what each sees."""

from collections.abc import Callable

from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.language.catalogue import language, speaking
from goose_arcade.phones import messages
from goose_arcade.phones.door import Door
from goose_arcade.phones.exchange import Exchange, View
from goose_arcade.phones.news import standing
from goose_arcade.phones.seats import Seats
from goose_arcade.phones.showing import Showing
from goose_arcade.phones.throws import ForfeitTicket, Ticket
from goose_arcade.storage.stored_files import StoredFiles


class Bridge:
    def __init__(self, files: StoredFiles, exchange: Exchange, greet: Callable[[Player], object]) -> None:
        """`greet` lets a goose be heard outside a race, and when it joins or changes."""
        self.seats = Seats()
        self.forfeit: ForfeitTicket | None = None
        self._files, self._exchange, self._greet = files, exchange, greet
        self._door = Door(self.seats, greet)
        self._tickets: dict[int, Ticket] = {}  # by seat, of its open turn or else of its last
        self._showing: Showing | None = None
        self._players: tuple[Player, ...] = ()
        self._told: object = None

    def update(self, showing: Showing) -> None:
        """Call once a frame."""
        self.seats.present = self._exchange.present
        if self._showing and self._showing.table is showing.table:
            self.seats.follow_renaming(self._players, showing.table.players)
        else:
            self._tickets = {}
        steps = len(showing.session.race.steps) if showing.session else 0
        if self._take_a_message(showing) or self._door.let_a_latecomer_in(showing):
            self._told = None
        if showing.session:
            showing = showing._replace(unseen=showing.unseen + len(showing.session.race.steps) - steps)
        self._showing, self._players = showing, showing.table.players
        self._issue_tickets(showing)
        if (inputs := self._inputs(showing)) != self._told:
            self._told = inputs
            self._exchange.show(self._views(showing))

    def _take_a_message(self, showing: Showing) -> bool:
        """All the honks, but only one message that may write a file: twelve would stall the frame."""
        inbox = self._exchange.inbox
        for _message in range(len(inbox)):
            phone, message = inbox.popleft()
            self._apply(showing, phone, message)
            if not isinstance(message, messages.Honk):
                return True
        return False

    def _apply(self, showing: Showing, phone: str, message: messages.Message) -> None:
        own, session = self.seats.held_by(phone, showing), showing.session
        match message:
            case messages.Join(name):
                self._door.join(showing, phone, name)
            case messages.Return(names):
                self._door.come_back(phone, names)
            case messages.Throw(name) if session:
                for seat in own:
                    ticket = self._tickets.get(seat)
                    if ticket and ticket.name == name and ticket.turn is session.turns.get(seat):
                        ticket.play(session, message)
            case messages.Done(name) if self.forfeit and self.forfeit.name == name:
                self.forfeit.done |= self.forfeit.forfeit.seat in own
            case messages.Leave(name) if (held := showing.seat_of(name)) is not None and held in own:
                self._door.leave(showing, held)
            case messages.Dress(name) if (held := showing.seat_of(name)) is not None and held in own:
                self._door.dress(showing, held, message)
            case messages.Honk(name) if (held := showing.seat_of(name)) is not None and held in own:
                if session and showing.live:
                    session.honk(held)
                else:
                    self._greet(showing.table.players[held])

    def _issue_tickets(self, showing: Showing) -> None:
        if not (self.forfeit and self.forfeit.forfeit is showing.forfeit):
            self.forfeit = ForfeitTicket(showing.forfeit) if showing.forfeit else None
        if session := showing.session:
            for seat, turn in session.turns.items():
                if seat not in self._tickets or self._tickets[seat].turn is not turn:
                    hints = self._files.settings.now.hints
                    self._tickets[seat] = Ticket(turn, session.race.rules, hints=hints)

    def _inputs(self, showing: Showing) -> object:
        """The views are made anew only when one of these has changed."""
        session = showing.session
        return (
            showing,
            (session.race, tuple(session.turns)) if session else None,
            [ticket.progress for ticket in self._tickets.values()],
            self.forfeit,
            self._files.family.now,
            self.seats.present,
            [(phone, guest.language) for phone, guest in self._exchange.guests.items()],
            language(),
        )

    def _views(self, showing: Showing) -> dict[str, View]:
        shared = {
            "offered": [{"name": one.name, "colour": one.colour} for one in self._door.offered(showing)],
            "taken": [player.colour for player in showing.seated.values()],
            "racing": showing.session is not None,
        }
        views = {}
        for phone, guest in self._exchange.guests.items():
            if phone in self.seats.present:
                with speaking(guest.language):
                    views[phone] = shared | self._view(showing, phone)
        return views

    def _view(self, showing: Showing, phone: str) -> View:
        refusal, late = self._door.refusals.get(phone), self._door.latecomers.get(phone)
        return {
            "seats": [self._seat(showing, seat) for seat in self.seats.held_by(phone, showing)],
            "refusal": refusal and {"number": refusal.number, "text": refusal.text},
            "waiting": late and _("{name} joins in a moment.", name=late),
        }

    def _seat(self, showing: Showing, seat: int) -> View:
        player, ticket = showing.table.players[seat], self._tickets.get(seat)
        is_up = bool(ticket and showing.session and showing.session.turns.get(seat) is ticket.turn)
        turn = ticket.view() if ticket else None
        if self.forfeit and self.forfeit.forfeit.seat == seat:
            is_up, turn = True, self.forfeit.view()
        return {
            "name": player.name,
            "colour": player.colour,
            "level": player.level,
            **standing(showing, seat),
            "up": is_up and showing.live,
            "turn": turn,
        }
