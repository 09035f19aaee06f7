"""People joining and leaving from their phones, and choosing their name, goose and level.

A wish is either granted, which the phone's next view shows, or answered with a note.
"""

from collections.abc import Callable
from dataclasses import replace

from goose_arcade.engine.players import Player, Refusal, name_refusal, named, tidy, without
from goose_arcade.language import _
from goose_arcade.language.names import refusal_text
from goose_arcade.phones.messages import Dress
from goose_arcade.phones.notes import Notes, marked
from goose_arcade.phones.seats import Seats
from goose_arcade.phones.showing import Showing
from goose_arcade.session import Lineup

MOST_NAMES_OFFERED = 36


class Joining:
    def __init__(self, seats: Seats, notes: Notes, welcome: Callable[[Player], object]) -> None:
        self._seats, self._notes, self._welcome = seats, notes, welcome

    def offered(self, showing: Showing) -> list[Player]:
        """Whose name can be tapped: first those who play and have no phone here, and then the bench."""
        game = showing.game
        free = [player for player in game.company if not self._seats.phone_of(player)]
        known = (*free, *(game.bench if game.has_room else ()))
        return [player for player in known if not player.computer][:MOST_NAMES_OFFERED]

    def join(self, showing: Showing, phone: str, name: str) -> None:
        """Somebody has typed this name."""
        game = showing.game
        known = named(name, (*game.company, *game.bench))
        if known is None:
            self._seat(showing, phone, name)
        elif known.computer:
            self._refuse(phone, "doubled", name)
        elif known not in game.company:
            self.claim(showing, phone, known.id, sure=False)
        elif self._seats.holder(known) == phone:
            self._notes.tell(phone, lambda: _("{name} is on this phone already.", name=marked(known.name)))
        else:
            self._ask(phone, known)

    def claim(self, showing: Showing, phone: str, id: str, *, sure: bool) -> None:
        """Somebody has tapped this player's name or, if `sure`, has said that it is really them."""
        game = showing.game
        player = next((one for one in (*game.company, *game.bench) if one.id == id), None)
        if player is None or player.computer:
            self._notes.tell(phone, lambda: _("That player is no longer here."))
            return
        other, name = self._seats.holder(player), marked(player.name)
        if other not in (None, phone) and not sure:
            self._ask(phone, player)
        elif player not in game.company:
            self._seat(showing, phone, player.name)
        elif other != phone and other in self._seats.present:
            self._notes.tell(
                phone,
                lambda: _(
                    "{name} is on another phone. Tap Leave there, or lock it, and try again.", name=name
                ),
            )
        else:
            if showing.session:
                showing.session.stay(player)
            self._give(player, phone)

    def leave(self, showing: Showing, phone: str, player: Player) -> None:
        """In mid-race the goose stays, for another phone or the television to play."""
        game, shown, name = showing.game, showing.shown, marked(player.name)
        self._seats.give(player, None)
        seat = game.seat_of(player.id)
        if isinstance(game, Lineup):
            assert seat is not None
            game.leave(seat)
            game.fill_up()
        elif seat is not None and shown and not (shown.state.over or seat in shown.state.places):
            self._notes.tell(
                phone, lambda: _("{name} stays in this race. Anyone can throw instead.", name=name)
            )
        elif not game.sit_out(player):
            self._notes.tell(phone, lambda: _("A game needs two players, so {name} stays in.", name=name))
        elif seat is not None:
            self._notes.tell(phone, lambda: _("{name} sits out the next race.", name=name))

    def rename(self, showing: Showing, phone: str, seat: int, name: str) -> None:
        game = showing.game
        others = without((*game.players, *game.company, *game.bench), [game.players[seat]])
        if refusal := name_refusal(name, others):
            self._refuse(phone, refusal, name)
        else:
            game.rename(seat, name)

    def dress(self, showing: Showing, phone: str, seat: int, wish: Dress) -> None:
        """Nobody can take another's goose, or get fresh reels by changing level in their turn."""
        game = showing.game
        player = game.players[seat]
        if wish.level and showing.session and seat in showing.session.turns:
            self._notes.tell(phone, lambda: _("You can change your level after your throw."))
        elif wish.level:
            game.change_player(seat, replace(player, level=wish.level))
        elif wish.colour != player.colour and wish.colour in showing.colours:
            self._notes.tell(phone, lambda: _("Somebody else has that goose."))
        elif wish.colour:
            game.change_player(seat, replace(player, colour=wish.colour))
            self._welcome(game.players[seat])

    def _seat(self, showing: Showing, phone: str, name: str) -> None:
        game = showing.game
        if refusal := game.refusal(name):
            self._refuse(phone, refusal, name)
        elif isinstance(game, Lineup):
            self._give(game.join(name), phone)
        else:
            # Joining starts the open turns afresh, so on the board it waits for them.
            self._give(game.join(name, at_once=showing.scene != "board"), phone)

    def _give(self, player: Player, phone: str) -> None:
        if (loser := self._seats.holder(player)) and loser != phone:
            self._notes.tell(loser, lambda: _("{name} now plays on another phone.", name=marked(player.name)))
        self._seats.give(player, phone)
        self._welcome(player)

    def _ask(self, phone: str, player: Player) -> None:
        self._notes.tell(phone, lambda: _("Is that you?"), player)

    def _refuse(self, phone: str, refusal: Refusal, name: str) -> None:
        self._notes.tell(phone, lambda: refusal_text(refusal, marked(tidy(name))))
