"""Between the phones and the game, on the game's thread: applies what they say, and says what each sees."""

from collections.abc import Callable
from functools import partial
from itertools import count

from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.language.catalogue import language, speaking
from goose_arcade.phones import messages
from goose_arcade.phones.exchange import Exchange, Guest, View
from goose_arcade.phones.joining import Joining
from goose_arcade.phones.news import News, welcome
from goose_arcade.phones.notes import Notes, marked, portrait
from goose_arcade.phones.seats import Seats
from goose_arcade.phones.showing import Showing
from goose_arcade.phones.tickets import Tickets
from goose_arcade.storage.stored_files import StoredFiles

_QUICK = (messages.Throw, messages.Done, messages.Honk)  # These write no file of their own.


class Bridge:
    def __init__(self, files: StoredFiles, exchange: Exchange, greet: Callable[[Player], object]) -> None:
        """`greet` lets a goose be heard outside a race, and when it joins or changes."""
        self.seats, self.tickets = Seats(files), Tickets()
        self._files, self._exchange, self._greet = files, exchange, greet
        self._notes = Notes()
        self._joining = Joining(self.seats, self._notes, greet)
        self._on_phones: list[Player] = []  # as of the last views
        self._turns = count(1)
        self._told: object = None

    def update(self, look: Callable[[], Showing]) -> None:
        """Call once a frame. It looks again after the phones have acted."""
        self.seats.hear(self._exchange.present)
        self._take_messages(look)
        showing = look()
        self.tickets.issue(showing, hints=self._files.settings.now.hints)
        if (inputs := self._inputs(showing)) != self._told:
            self._told = inputs
            self._tell_of_lost_seats(showing)
            self._exchange.show(self._views(showing))

    def _take_messages(self, look: Callable[[], Showing]) -> None:
        """Every phone's throws and honks, and one other message: twelve saves would stall the frame.

        For that one the phones take turns, so none can keep another waiting.
        """
        guests, showing = self._exchange.guests, look()
        for phone, guest in guests.items():
            for _message in range(len(guest.inbox)):
                if isinstance(guest.inbox[0][1], _QUICK):
                    self._take(showing, phone, guest)
        if showing.session:
            showing.session.collect()
        if waiting := [phone for phone, guest in guests.items() if guest.inbox]:
            phone = min(waiting, key=lambda other: guests[other].served)
            guests[phone].served = next(self._turns)
            self._take(look(), phone, guests[phone])

    def _take(self, showing: Showing, phone: str, guest: Guest) -> None:
        id, message = guest.inbox.popleft()
        if not isinstance(message, messages.Honk):
            guest.answered.append(id)
            self._told = None
        match message:
            case messages.Join(name):
                self._joining.join(showing, phone, name)
            case messages.Claim(player, sure):
                self._joining.claim(showing, phone, player, sure=sure)
            case messages.Throw():
                seats = self._own_seats(showing, phone)  # With none, the note on why must stay.
                if seats and not self.tickets.throw(showing, seats, message):
                    self._notes.tell(phone, lambda: _("Too late! That throw did not count."))
            case messages.Done(ticket):
                self.tickets.done(self._own_seats(showing, phone), ticket)
            case _:
                self._act_for_own_player(showing, phone, message)

    def _act_for_own_player(self, showing: Showing, phone: str, message: messages.ForPlayer) -> None:
        player = next((one for one in self._own(showing, phone) if one.id == message.player), None)
        seat = showing.game.seat_of(message.player) if player else None
        match message:
            case messages.Leave() if player:
                self._joining.leave(showing, phone, player)
            case messages.Dress() if seat is not None:
                self._joining.dress(showing, phone, seat, message)
            case messages.Rename(name=name) if seat is not None:
                self._joining.rename(showing, phone, seat, name)
            case messages.Honk() if seat is not None and showing.session and showing.scene == "board":
                showing.session.honk(seat)
            case messages.Honk():
                if player:
                    self._greet(player)
            case _:
                self._notes.tell(phone, lambda: _("That player is no longer here."))

    def _own(self, showing: Showing, phone: str) -> list[Player]:
        company = showing.game.company
        return [player for player in company if self.seats.holder(player) == phone and not player.computer]

    def _own_seats(self, showing: Showing, phone: str) -> list[int]:
        seats = (showing.game.seat_of(player.id) for player in self._own(showing, phone))
        return [seat for seat in seats if seat is not None]

    def _tell_of_lost_seats(self, showing: Showing) -> None:
        """The television may take a player out, undo their joining, or hand them over to the computer."""
        company = {player.id: player for player in showing.game.company}
        for player in self._on_phones:
            now, phone = company.get(player.id), self.seats.holder(player)
            if phone and (now is None or now.computer):
                self._notes.tell(phone, partial(_lost_seat, player, to_the_computer=now is not None))
        self._on_phones = [one for one in company.values() if self.seats.holder(one) and not one.computer]

    def _inputs(self, showing: Showing) -> object:
        """The views are made anew only when one of these has changed."""
        return (
            showing,
            self.tickets.progress,
            self._files.family.now,
            self._files.settings.now,
            self.seats.present,
            [(phone, guest.language) for phone, guest in self._exchange.guests.items()],
            language(),
        )

    def _views(self, showing: Showing) -> dict[str, View]:
        news = News(showing.shown, showing.scene, showing.answered) if showing.shown else None
        shared = {
            "offered": list(map(portrait, self._joining.offered(showing))),
            "taken": showing.colours,
            "racing": showing.session is not None,
            "rehearsing": bool(showing.session and showing.session.rehearsing),
            "honks": self._files.settings.now.honks,
        }
        views = {}
        for phone, guest in self._exchange.guests.items():
            with speaking(guest.language):
                note = self._notes.get(phone)
                views[phone] = shared | {
                    "language": language().replace("_", "-"),
                    "seats": [self._seat(showing, news, player) for player in self._own(showing, phone)],
                    "answered": list(guest.answered),
                    "note": note and note.view(),
                }
        return views

    def _seat(self, showing: Showing, news: News | None, player: Player) -> View:
        view = portrait(player) | {"level": player.level, "up": False, "turn": None}
        if news is None:
            return view | welcome()
        if (seat := showing.game.seat_of(player.id)) is None:
            return view | news.waiting(player.name) | {"waiting": True}
        return view | news.of(seat) | self.tickets.view(showing, seat)


def _lost_seat(player: Player, *, to_the_computer: bool) -> str:
    if to_the_computer:
        return _("The computer plays for {name}.", name=marked(player.name))
    return _("{name} is no longer in the game.", name=marked(player.name))
