"""One person's stickers, with an outline for each that is still to earn."""

from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import FADED_INK, INK, LARGE, SMALL
from goose_arcade.ui.results.stickers import all_stickers, draw_sticker
from goose_arcade.ui.sheet import BODY_BOX, FOOT, PAGES, Sheet
from goose_arcade.ui.widgets import Widget
from goose_arcade.ui.widgets.pager import Pager

# Down each column, so that a place has one to itself.
CELLS = [cell for column in BODY_BOX.trimmed(bottom=-84).row(5) for cell in column.stack(4, 200, 2)]
LABEL = 36


class Album(Sheet):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player, self.icon = player, head_picture(player)
        self._stickers, self._earned = all_stickers(), self.app.files.family.now.album(player.id)
        self.pager: Pager[str] = Pager(PAGES, len(CELLS), lambda: list(self._stickers))

    def title(self) -> str:
        return self._player.name

    def widgets(self) -> list[Widget]:
        return [*reversed(self.pager.widgets()), self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for name, cell in zip(self.pager.page, CELLS, strict=False):
            sticker, earned, room = self._stickers[name], name in self._earned, cell.trimmed(bottom=LABEL)
            draw_sticker(canvas, sticker, room.centre, round(room.height), earned=earned)
            canvas.text(sticker.title, cell.band(-LABEL - 2, LABEL), SMALL, INK if earned else FADED_INK)
        count = _(
            "{have} of {all} stickers",
            have=len(self._earned & self._stickers.keys()),
            all=len(self._stickers),
        )
        canvas.text(count, FOOT.trimmed(left=300, right=420), LARGE, heading=True)
