"""The unfinished games, when there is more than one to continue."""

from functools import partial

from goose_arcade.language import _, ngettext
from goose_arcade.language.cup import cup_progress
from goose_arcade.language.formats import moment
from goose_arcade.language.names import who
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.storage.saves import Save
from goose_arcade.ui.play.ahead import paint_game_ahead
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.sheet import BODY_BOX, PAGES, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

ROWS = BODY_BOX.trimmed(bottom=-70).stack(6, 116)


class SavedGames(Sheet):
    icon = "icons/save"

    def __init__(self) -> None:
        super().__init__()
        self._names = self.app.files.saves.names()
        self._shown: dict[str, Save | None] = {}
        self.pager: Pager[str] = Pager(PAGES, len(ROWS), lambda: self._names)

    def title(self) -> str:
        return _("Which game?")

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for save, row in zip(self._page(), ROWS, strict=False):
            state = save.race.state
            when = ngettext(
                "{when}, after {count} throw",
                "{when}, after {count} throws",
                state.throws,
                when=moment(save.when),
            )
            if cup := cup_progress(save.race):
                when = f"{cup} · {when}"
            words, leader = (
                f"{who(save.race.present)}\n{when}",
                "icons/trophy" if cup else head_picture(save.race.players[state.standings[0]]),
            )
            widgets.append(
                Button(
                    save.name,
                    row.trimmed(right=126),
                    partial(self._resume, save),
                    words,
                    leader,
                    align="left",
                )
            )
            widgets.append(
                Button(
                    f"drop/{save.name}",
                    row.column(-116, 116).inset(12),
                    partial(self._ask, save),
                    icon="icons/cross",
                )
            )
        return [*widgets, self.back_button(), *self.pager.widgets()]

    def paint_ahead(self, canvas: Canvas) -> None:
        focused = self.menu.focused()
        if focused and (save := self._shown.get(focused.key)):
            paint_game_ahead(canvas, self.app.equipment, save.race)

    def _page(self) -> list[Save]:
        """Only the saves on this page are read. One that cannot be used makes room for the next."""
        load = self.app.files.saves.load
        while True:
            self._shown = {name: self._shown.get(name) or load(name) for name in self.pager.page}
            if all(self._shown.values()):
                return list(filter(None, self._shown.values()))
            self._names = [name for name in self._names if self._shown.get(name, True)]

    def _resume(self, save: Save) -> None:
        self.navigator.restart(self.screens.play(Session(self.app.files, save.race, save.name)))

    def _ask(self, save: Save) -> None:
        question = _("Throw away the game of {players}?", players=who(save.race.present))
        self.navigator.open(self.screens.question(question, _("Throw away"), partial(self._drop, save)))

    def _drop(self, save: Save) -> None:
        self.app.files.saves.discard(save.name)
        self._names.remove(save.name)
