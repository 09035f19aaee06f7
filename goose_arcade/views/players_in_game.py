"""Coming and going in mid-game, and changing how someone throws."""

from goose_arcade.engine.players import named
from goose_arcade.language import _, names
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.ui.players.cards import card_boxes, draw_card
from goose_arcade.ui.players.empty_seat import empty_seat
from goose_arcade.ui.players.name_requests import newcomers_name, refused
from goose_arcade.ui.sheet import BODY_BOX, Sheet
from goose_arcade.ui.widgets import Tile, Widget

CARDS = BODY_BOX
IN_A_ROW = 4


class PlayersInGame(Sheet):
    icon = "icons/people"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def title(self) -> str:
        return _("Players")

    def refresh(self) -> None:
        if self._session.race.state.over:
            self.go_back()

    def widgets(self) -> list[Widget]:
        state, boxes = self._session.race.state, self._boxes()
        about_cards = _("Correct a name, change how someone throws, hand over to the computer, or leave.")
        widgets: list[Widget] = [
            Tile(
                f"card/{seat}",
                box,
                self.opens(self.screens.player, self._session, seat),
                help=about_cards,
                name=self._session.players[seat].name,
            )
            for seat, box in zip(state.racing, boxes, strict=False)
        ]
        if self._session.can_join:
            bench = self.opens(self.screens.bench, self._session)
            about_joining = _("A newcomer begins on Start, and throws last.")
            widgets += empty_seat(boxes[-1], self._session.bench, self._add, bench, about_joining)
        return [*widgets, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        race, boxes = self._session.race, self._boxes()
        for seat, box in zip(race.state.racing, boxes, strict=False):
            draw_card(canvas, box, race.players[seat])

    def _boxes(self) -> list[Box]:
        state = self._session.race.state
        return card_boxes(CARDS, len(state.racing) + self._session.can_join, IN_A_ROW)

    def _add(self) -> None:
        company = self._session.company
        suggested = next(name for name in names.default_names() if not named(name, company))
        wanted = newcomers_name(suggested, company, self._join)
        self.navigator.open(self.screens.naming(wanted))

    def _join(self, name: str) -> None:
        if not refused(self._session, name, self.app.toasts):
            player = self._session.join(name)
            self.app.mixer.play(f"honk-{player.colour}")
            if self._session.seat_of(player.id) is None:  # A phone's late throw has ended the race meanwhile.
                self.app.toasts.tell(_("{name} joins the next race.", name=player.name))
