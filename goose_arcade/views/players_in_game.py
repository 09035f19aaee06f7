"""Coming and going in mid-game, and changing how someone throws."""

from functools import partial

from goose_arcade.engine.players import LONGEST_NAME, newcomer
from goose_arcade.language import _, names
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.players.cards import bench_buttons, card_boxes, draw_card, draw_empty_card
from goose_arcade.ui.sheet import BODY_BOX, Sheet
from goose_arcade.ui.widgets import Tile, Widget

CARDS = BODY_BOX.band(10, 560)
BENCH = BODY_BOX.band(-74, 64)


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
        about_cards = _("Change how someone throws, hand over to the computer, or leave.")
        widgets: list[Widget] = [
            Tile(f"card/{seat}", box, partial(self._edit, seat), help=about_cards)
            for seat, box in zip(state.racing, boxes, strict=False)
        ]
        if self._session.can_join:
            widgets.append(
                Tile("add", boxes[-1], self._add, help=_("A newcomer begins on Start, and throws last."))
            )
            widgets += bench_buttons(BENCH, self._session.bench, lambda player: self._join(player.name))
        return [*widgets, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        race, boxes = self._session.race, self._boxes()
        for seat, box in zip(race.state.racing, boxes, strict=False):
            draw_card(canvas, box, race.players[seat])
        if self._session.can_join:
            draw_empty_card(canvas, boxes[-1])

    def _boxes(self) -> list[Box]:
        state = self._session.race.state
        return card_boxes(CARDS, len(state.racing) + self._session.can_join)

    def _taken(self) -> list[str]:
        return [player.name for player in self._session.race.present]

    def _edit(self, seat: int) -> None:
        self.navigator.open(self.screens.player(self._session, seat))

    def _add(self) -> None:
        suggested = newcomer(self._session.race.present, names.default_names()).name
        ready_made = [*names.family_names(), *names.goose_names()]
        wanted = NameWanted(
            _("What is your name?"), suggested, LONGEST_NAME, self._taken(), ready_made, self._join
        )
        self.navigator.open(self.screens.naming(wanted))

    def _join(self, name: str) -> None:
        self._session.join(name)
        self.app.mixer.play(f"honk-{self._session.players[-1].colour}")
