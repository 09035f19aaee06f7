"""The family's table of honour, with a way to join in and, behind a button, a way to be forgotten."""

from functools import partial

from goose_arcade.engine.honours import Honour, table_of_honour
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import MOST_PLAYERS
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import FADED_INK, SMALL
from goose_arcade.session import Lineup
from goose_arcade.ui.results.honours import BUTTON, draw_headings, draw_honour
from goose_arcade.ui.sheet import BODY_BOX, FOOT, PAGES, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

HEADER = BODY_BOX.band(0, 44)
ROWS = BODY_BOX.trimmed(top=48, bottom=-76).stack(7, 100, 6)
RECORDS, FORGETTING = FOOT.trimmed(left=290, right=410).row(2)


class Scores(Sheet):
    icon = "icons/trophy"

    def __init__(self) -> None:
        super().__init__()
        self.pager: Pager[Honour] = Pager(PAGES, len(ROWS), lambda: self._table)
        self._forgetting = False
        self.refresh()

    def title(self) -> str:
        return _("Forget whom?") if self._forgetting else _("Scores")

    def refresh(self) -> None:
        self._table = table_of_honour(self.app.files.family.now)

    def go_back(self) -> None:
        if self._forgetting:
            self._forgetting = False
        else:
            super().go_back()

    def widgets(self) -> list[Widget]:
        lineup, widgets = self.app.files.family.now.lineup, list[Widget]([self.back_button()])
        for (player, _place, _score), row in self._rows():
            box = row.inset(0, 14).column(*BUTTON)
            if self._forgetting:
                forget = partial(self._ask_to_forget, player)
                widgets.append(Button(f"forget/{player.name}", box, forget, _("Forget"), "icons/cross"))
                continue
            album, seat = box.row(2)
            look = self.opens(self.screens.album, player)
            widgets.append(
                Button(
                    f"album/{player.name}",
                    album,
                    look,
                    icon="icons/album",
                    name=f"{_('Album')}: {player.name}",
                )
            )
            if player not in lineup:
                join, room = partial(self._seat, player), len(lineup) < MOST_PLAYERS
                widgets.append(
                    Button(
                        f"join/{player.name}",
                        seat,
                        join,
                        icon="icons/plus",
                        name=f"{_('Join in')}: {player.name}",
                        enabled=room,
                    )
                )
        if self._table and not self._forgetting:
            widgets += [
                Button(
                    "records", RECORDS, self.opens(self.screens.records), _("Family records"), "icons/medal"
                ),
                Button("forget", FORGETTING, self._start_forgetting, _("Forget someone"), "icons/erase"),
            ]
        return widgets + self.pager.widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        family = self.app.files.family.now
        draw_headings(canvas, HEADER, cups=bool(family.cups))
        if not self._forgetting:
            for words, box in zip((_("Album"), _("Join in")), HEADER.column(*BUTTON).row(2), strict=True):
                canvas.text(words, box.inset(-4, 0), SMALL, FADED_INK)
        for honour, row in self._rows():
            draw_honour(canvas, row, honour, family.cups_won(honour.player.id) if family.cups else None)

    def _rows(self) -> list[tuple[Honour, Box]]:
        return list(zip(self.pager.page, ROWS, strict=False))

    def _seat(self, player: Player) -> None:
        self.app.files.family.change(lambda family: family.seated(player))
        self.menu.focus = "back"
        self.refresh()

    def _start_forgetting(self) -> None:
        self._forgetting, self.menu.focus = True, "back"

    def _ask_to_forget(self, player: Player) -> None:
        question = _("Forget {name}, with all their games and wins?", name=player.name)
        self.navigator.open(self.screens.question(question, _("Forget"), partial(self._forget, player)))

    def _forget(self, player: Player) -> None:
        Lineup(self.app.files).forget(player)
        self._forgetting, self.menu.focus = False, "back"
