"""Giving a square a forfeit: a ready-made one, or the family's own."""

from collections.abc import Callable
from functools import partial

from goose_arcade.language import _
from goose_arcade.language.forfeits import FORFEITS
from goose_arcade.language.names import rule_text
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, Look
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.sheet import BODY_BOX, FOOT, HELP, Sheet
from goose_arcade.ui.widgets import Button, Widget

*READY_MADE, OWN = BODY_BOX.stack(len(FORFEITS) // 2 + 1, 90, 10)
LONGEST = 60


class ForfeitChoice(Sheet):
    icon = "icons/music"

    def __init__(self, forfeit: str, done: Callable[[str], object]) -> None:
        """`done` gets the new forfeit, which is empty for none."""
        super().__init__()
        self._forfeit, self._done = forfeit, done
        self._own = "" if forfeit in FORFEITS else forfeit
        self.menu.focus = "own" if self._own else f"forfeit/{FORFEITS.index(forfeit) if forfeit else 0}"

    def title(self) -> str:
        return _("Choose a forfeit")

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        boxes = [box for row in READY_MADE for box in row.row(2)]
        for index, (forfeit, box) in enumerate(zip(FORFEITS, boxes, strict=True)):
            look: Look = "chosen" if forfeit == self._forfeit else "button"
            icon = "icons/check" if forfeit == self._forfeit else ""
            choose = partial(self._finish, forfeit)
            widgets.append(Button(f"forfeit/{index}", box, choose, rule_text(forfeit), icon, look, BODY + 2))
        own, look = self._own or _("Write your own"), "chosen" if self._own else "button"
        widgets += [Button("own", OWN, self._write, own, "icons/pencil", look), self.back_button()]
        if self._forfeit:
            remove = partial(self._finish, "")
            widgets.append(Button("none", FOOT.column(-420, 420), remove, _("No forfeit"), "icons/cross"))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.text(_("Whoever lands on this square does it, just for fun."), HELP, BODY - 2, FADED_INK)

    def _write(self) -> None:
        wanted = NameWanted(_("Write your own"), self._own, LONGEST, (), (), self._finish, is_name=False)
        self.navigator.open(self.screens.naming(wanted))

    def _finish(self, forfeit: str) -> None:
        self.navigator.back()
        self._done(forfeit)
