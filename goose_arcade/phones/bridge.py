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
from goose_arcade.phones.stage import Stage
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
        self._stage: Stage | None = None
        self._players: tuple[Player, ...] = ()
        self._told: object = None

    def update(self, stage: Stage) -> None:
        """Call once a frame."""
        self.seats.present = self._exchange.present
        if self._stage and self._stage.table is stage.table:
            self.seats.follow_renaming(self._players, stage.table.players)
        else:
            self._tickets = {}
        steps = len(stage.session.race.steps) if stage.session else 0
        if self._take_a_message(stage) or self._door.let_a_latecomer_in(stage):
            self._told = None
        if stage.session:
            stage = stage._replace(unseen=stage.unseen + len(stage.session.race.steps) - steps)
        self._stage, self._players = stage, stage.table.players
        self._issue_tickets(stage)
        if (inputs := self._inputs(stage)) != self._told:
            self._told = inputs
            self._exchange.show(self._views(stage))

    def _take_a_message(self, stage: Stage) -> bool:
        """All the honks, but only one message that may write a file: twelve would stall the frame."""
        inbox = self._exchange.inbox
        for _message in range(len(inbox)):
            phone, message = inbox.popleft()
            self._apply(stage, phone, message)
            if not isinstance(message, messages.Honk):
                return True
        return False

    def _apply(self, stage: Stage, phone: str, message: messages.Message) -> None:
        own, session = self.seats.held_by(phone, stage), stage.session
        match message:
            case messages.Join(name):
                self._door.join(stage, phone, name)
            case messages.Return(names):
                self._door.come_back(phone, names)
            case messages.Throw(name) if session:
                for seat in own:
                    ticket = self._tickets.get(seat)
                    if ticket and ticket.name == name and ticket.turn is session.turns.get(seat):
                        ticket.play(session, message)
            case messages.Done(name) if self.forfeit and self.forfeit.name == name:
                self.forfeit.done |= self.forfeit.forfeit.seat in own
            case messages.Leave(name) if (held := stage.seat_of(name)) is not None and held in own:
                self._door.leave(stage, held)
            case messages.Dress(name) if (held := stage.seat_of(name)) is not None and held in own:
                self._door.dress(stage, held, message)
            case messages.Honk(name) if (held := stage.seat_of(name)) is not None and held in own:
                if session and stage.live:
                    session.honk(held)
                else:
                    self._greet(stage.table.players[held])

    def _issue_tickets(self, stage: Stage) -> None:
        if not (self.forfeit and self.forfeit.forfeit is stage.forfeit):
            self.forfeit = ForfeitTicket(stage.forfeit) if stage.forfeit else None
        if session := stage.session:
            for seat, turn in session.turns.items():
                if seat not in self._tickets or self._tickets[seat].turn is not turn:
                    hints = self._files.settings.now.hints
                    self._tickets[seat] = Ticket(turn, session.race.rules, hints=hints)

    def _inputs(self, stage: Stage) -> object:
        """The views are made anew only when one of these has changed."""
        session = stage.session
        return (
            stage,
            (session.race, tuple(session.turns)) if session else None,
            [ticket.progress for ticket in self._tickets.values()],
            self.forfeit,
            self._files.family.now,
            self.seats.present,
            [(phone, guest.language) for phone, guest in self._exchange.guests.items()],
            language(),
        )

    def _views(self, stage: Stage) -> dict[str, View]:
        shared = {
            "offered": [{"name": one.name, "colour": one.colour} for one in self._door.offered(stage)],
            "taken": [player.colour for player in stage.seated.values()],
            "racing": stage.session is not None,
        }
        views = {}
        for phone, guest in self._exchange.guests.items():
            if phone in self.seats.present:
                with speaking(guest.language):
                    views[phone] = shared | self._view(stage, phone)
        return views

    def _view(self, stage: Stage, phone: str) -> View:
        refusal, late = self._door.refusals.get(phone), self._door.latecomers.get(phone)
        return {
            "seats": [self._seat(stage, seat) for seat in self.seats.held_by(phone, stage)],
            "refusal": refusal and {"number": refusal.number, "text": refusal.text},
            "waiting": late and _("{name} joins in a moment.", name=late),
        }

    def _seat(self, stage: Stage, seat: int) -> View:
        player, ticket = stage.table.players[seat], self._tickets.get(seat)
        is_up = bool(ticket and stage.session and stage.session.turns.get(seat) is ticket.turn)
        turn = ticket.view() if ticket else None
        if self.forfeit and self.forfeit.forfeit.seat == seat:
            is_up, turn = True, self.forfeit.view()
        return {
            "name": player.name,
            "colour": player.colour,
            "level": player.level,
            **standing(stage, seat),
            "up": is_up and stage.live,
            "turn": turn,
        }
