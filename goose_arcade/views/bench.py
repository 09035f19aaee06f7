"""Everyone whom the family knows and who sits out, each one press from joining."""

from functools import partial

from goose_arcade.engine.players import Player, name_key
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Lineup, Session
from goose_arcade.ui.players.cards import draw_card
from goose_arcade.ui.sheet import BODY_BOX, PAGES, Sheet
from goose_arcade.ui.widgets import Tile, Widget
from goose_arcade.ui.widgets.pager import Pager

PLACES = [box for row in BODY_BOX.stack(3, 220, 14) for box in row.row(5, gap=14)]


class Bench(Sheet):
    """Stays up for the next to join, until the bench is empty or the table is full."""

    icon = "icons/bench"

    def __init__(self, table: Lineup | Session) -> None:
        super().__init__()
        self._table = table
        self.pager: Pager[Player] = Pager(PAGES, len(PLACES), self._waiting)

    def title(self) -> str:
        return _("Who joins in?")

    def widgets(self) -> list[Widget]:
        tiles = [
            Tile(f"bench/{player.name}", box, partial(self._join, player), sound="", name=player.name)
            for player, box in self._page()
        ]
        return [*tiles, self.back_button(), *self.pager.widgets()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for player, box in self._page():
            eager = self.menu.focus == f"bench/{player.name}"
            draw_card(canvas, box, player, mood="cheer" if eager else "stand", badge="icons/plus")

    def _waiting(self) -> list[Player]:
        return sorted(self._table.bench, key=lambda player: name_key(player.name))

    def _page(self) -> list[tuple[Player, Box]]:
        return list(zip(self.pager.page, PLACES, strict=False))

    def _join(self, player: Player) -> None:
        if self._table.can_join and not self._table.refusal(player.name):  # A phone may have been quicker.
            self.app.mixer.play(f"honk-{self._table.join(player.name).colour}")
        if not (self._table.bench and self._table.can_join):
            self.go_back()
