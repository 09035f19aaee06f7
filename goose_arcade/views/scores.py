"""The family's table: everyone's games and wins, with a way to join in and a way to be forgotten."""

from functools import partial

from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import MOST_PLAYERS
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import FADED_INK, LARGE, SMALL
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.sheet import BODY_BOX, PAGES, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

HEADER = BODY_BOX.band(0, 44)
ROWS = BODY_BOX.trimmed(top=48, bottom=-76).stack(8, 84, 6)
NAME, GAMES, WINS, JOIN, FORGET = (90, 400), (490, 170), (660, 170), (850, 250), (1110, 240)


class Scores(Sheet):
    icon = "icons/trophy"

    def __init__(self) -> None:
        super().__init__()
        self.pager: Pager[Player] = Pager(PAGES, len(ROWS), lambda: self._ranked)
        self.refresh()

    def title(self) -> str:
        return _("Scores")

    def refresh(self) -> None:
        family = self.app.files.family.now
        self._scores = {player: family.score(player.name) for player in (*family.lineup, *family.bench)}
        self._ranked = sorted(self._scores, key=lambda player: (-self._scores[player].wins, player.name))

    def widgets(self) -> list[Widget]:
        family, widgets = self.app.files.family.now, list[Widget]([self.back_button()])
        for player, row in self._rows():
            cells = row.inset(0, 8)
            if player not in family.lineup:
                join, room = partial(self._seat, player), len(family.lineup) < MOST_PLAYERS
                widgets.append(
                    Button(
                        f"join/{player.name}",
                        cells.column(*JOIN),
                        join,
                        _("Join in"),
                        "icons/plus",
                        enabled=room,
                    )
                )
            forget = partial(self._ask_to_forget, player)
            widgets.append(
                Button(f"forget/{player.name}", cells.column(*FORGET), forget, _("Forget"), "icons/cross")
            )
        return widgets + self.pager.widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(_("Games"), HEADER.column(*GAMES), SMALL + 2, FADED_INK)
        canvas.text(_("Wins"), HEADER.column(*WINS), SMALL + 2, FADED_INK)
        for player, row in self._rows():
            games, wins = self._scores[player]
            canvas.panel("field", row)
            canvas.picture(head_picture(player), row.column(10, 70).centre, 70)
            canvas.text(player.name, row.column(*NAME), LARGE - 4, align="left", heading=True)
            canvas.text(str(games), row.column(*GAMES), LARGE - 4)
            canvas.text(str(wins), row.column(*WINS), LARGE - 4)

    def _rows(self) -> list[tuple[Player, Box]]:
        return list(zip(self.pager.page, ROWS, strict=False))

    def _seat(self, player: Player) -> None:
        self.app.files.family.change(lambda family: family.seated(player))
        self.menu.focus = "back"
        self.refresh()

    def _ask_to_forget(self, player: Player) -> None:
        question = _("Forget {name}, with all their games and wins?", name=player.name)
        forget = partial(self.app.files.family.change, lambda family: family.forgetting(player))
        self.navigator.open(self.screens.question(question, _("Forget"), forget))
