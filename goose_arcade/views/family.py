"""The family's table: everyone's games and wins, with a way to join in and a way to be forgotten."""

from functools import partial

from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import MOST_PLAYERS
from goose_arcade.language import _
from goose_arcade.ui.box import Box
from goose_arcade.ui.cards import head_picture
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.pager import Pager
from goose_arcade.ui.sheet import BODY_BOX, PAGES, Sheet
from goose_arcade.ui.theme import FADED_INK, LARGE, SMALL
from goose_arcade.ui.widgets import Button, Widget

HEADER = BODY_BOX.band(0, 44)
ROWS = BODY_BOX.trimmed(top=48, bottom=-76).stack(8, 84, 6)
NAME, GAMES, WINS, JOIN, FORGET = (90, 400), (490, 170), (660, 170), (850, 250), (1110, 240)


class FamilyTable(Sheet):
    icon = "icons/trophy"

    def __init__(self) -> None:
        super().__init__()
        self.pager: Pager[Player] = Pager(PAGES, len(ROWS), lambda: self._ranked)
        self.refresh()

    def title(self) -> str:
        return _("Scores")

    def refresh(self) -> None:
        family = self.app.home.family.now
        self._scores = {player: family.score(player.name) for player in (*family.lineup, *family.bench)}
        self._ranked = sorted(self._scores, key=lambda player: (-self._scores[player].wins, player.name))

    def widgets(self) -> list[Widget]:
        family, widgets = self.app.home.family.now, list[Widget]([self.back_button()])
        for player, row in self._rows():
            cells = row.inset(0, 8)
            if player in family.bench:
                join, room = partial(self._seat, player), len(family.lineup) < MOST_PLAYERS
                widgets.append(
                    Button(
                        f"join/{player.name}",
                        cells.strip(*JOIN),
                        join,
                        _("Join in"),
                        "icons/plus",
                        enabled=room,
                    )
                )
            forget = partial(self._ask_to_forget, player)
            widgets.append(
                Button(f"forget/{player.name}", cells.strip(*FORGET), forget, _("Forget"), "icons/cross")
            )
        return widgets + self.pager.widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(_("Games"), HEADER.strip(*GAMES), SMALL + 2, FADED_INK)
        canvas.text(_("Wins"), HEADER.strip(*WINS), SMALL + 2, FADED_INK)
        for player, row in self._rows():
            games, wins = self._scores[player]
            canvas.panel("field", row)
            canvas.picture(head_picture(player), row.strip(10, 70).centre, 70)
            canvas.text(player.name, row.strip(*NAME), LARGE - 4, align="left", heading=True)
            canvas.text(str(games), row.strip(*GAMES), LARGE - 4)
            canvas.text(str(wins), row.strip(*WINS), LARGE - 4)

    def _rows(self) -> list[tuple[Player, Box]]:
        return list(zip(self.pager.page, ROWS, strict=False))

    def _seat(self, player: Player) -> None:
        self.app.home.family.change(lambda family: family.seated(player))
        self.menu.focus = "back"
        self.refresh()

    def _ask_to_forget(self, player: Player) -> None:
        question = _("Forget {name}, with all their games and wins?", name=player.name)
        forget = partial(self.app.home.family.change, lambda family: family.forgetting(player))
        self.app.open(self.screens.question(question, _("Forget"), forget))
