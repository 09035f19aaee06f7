"""Things with a remark on each, a page at a time: the rows left out of a deck, or the cards missed."""

from collections.abc import Sequence

from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, GREEN
from goose_arcade.ui.sheet import BODY_BOX, PAGES, Sheet
from goose_arcade.ui.widgets import Widget
from goose_arcade.ui.widgets.pager import Pager

ROWS = BODY_BOX.trimmed(bottom=-76).stack(5, 150, 8)
REMARK = 520  # wide


class Listing(Sheet):
    def __init__(self, title: str, icon: str, pairs: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self._title, self.icon = title, icon
        self.pager: Pager[tuple[str, str]] = Pager(PAGES, len(ROWS), lambda: pairs)

    def title(self) -> str:
        return self._title

    def widgets(self) -> list[Widget]:
        return [self.back_button(), *self.pager.widgets()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for (thing, remark), row in zip(self.pager.page, ROWS, strict=False):
            canvas.panel("field", row)
            canvas.text(thing, row.trimmed(24, 8, REMARK + 40 if remark else 24, 8), BODY + 8, align="left")
            canvas.text(
                remark, row.column(-REMARK - 20, REMARK).inset(0, 8), BODY + 8, GREEN, "left", heading=True
            )
