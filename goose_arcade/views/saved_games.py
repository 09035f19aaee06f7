"""The unfinished games, when there is more than one to continue."""

from functools import partial

from goose_arcade.animation.symbols import head_picture
from goose_arcade.language import _, ngettext
from goose_arcade.language.cup import cup_progress
from goose_arcade.language.formats import moment
from goose_arcade.language.names import who
from goose_arcade.session import Session
from goose_arcade.session.unfinished import throw_away
from goose_arcade.storage.saves import Save
from goose_arcade.ui.sheet import BODY_BOX, PAGES, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

ROWS = BODY_BOX.trimmed(bottom=-70).stack(6, 116)


class SavedGames(Sheet):
    """A save is replayed as it is read, so only those on the page are read, and only one in a frame."""

    icon = "icons/save"

    def __init__(self) -> None:
        super().__init__()
        self._names = self.app.files.saves.names()
        self._read: dict[str, Save] = {}
        self.pager: Pager[str] = Pager(PAGES, len(ROWS), lambda: self._names)

    @property
    def lively(self) -> bool:
        return bool(self._unread)

    def title(self) -> str:
        return _("Which game?")

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for name, row in zip(self.pager.page, ROWS, strict=False):
            words, picture = _label(self._read[name]) if name in self._read else ("", "")
            resume, drop = partial(self._resume, name), partial(self._ask, name)
            widgets += [
                Button(name, row.trimmed(right=126), resume, words, picture, align="left"),
                Button(
                    f"drop/{name}",
                    row.column(-116, 116).inset(12),
                    drop,
                    icon="icons/cross",
                    name=_("Throw away"),
                ),
            ]
        return [*widgets, self.back_button(), *self.pager.widgets()]

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._read = {name: self._read[name] for name in self.pager.page if name in self._read}
        if unread := self._unread:
            self._save(unread[0])

    @property
    def _unread(self) -> list[str]:
        return [name for name in self.pager.page if name not in self._read]

    def _save(self, name: str) -> Save | None:
        """One that cannot be used makes room for the next."""
        if save := self._read.get(name) or self.app.files.saves.load(name):
            self._read[name] = save
        else:
            self._names.remove(name)
        return save

    def _resume(self, name: str) -> None:
        if save := self._save(name):
            self.navigator.restart(self.screens.play(Session(self.app.files, save.race, name)))

    def _ask(self, name: str) -> None:
        if save := self._save(name):
            question = _("Throw away the game of {players}?", players=who(save.race.present))
            self.navigator.open(self.screens.question(question, _("Throw away"), partial(self._drop, save)))

    def _drop(self, save: Save) -> None:
        throw_away(self.app.files, save)
        self._names.remove(save.name)


def _label(save: Save) -> tuple[str, str]:
    """The words and the picture on a save's button."""
    race, cup = save.race, cup_progress(save.race)
    when = ngettext(
        "{when}, after {count} throw",
        "{when}, after {count} throws",
        race.state.throws,
        when=moment(save.when),
    )
    picture = "icons/trophy" if cup else head_picture(race.players[race.state.standings[0]])
    return f"{who(race.present)}\n{f'{cup} · {when}' if cup else when}", picture
