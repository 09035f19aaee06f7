"""Short notices that come and go by themselves, one at a time."""

from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, LARGE, SAFE

LEAST_SECONDS = 1.5
SECONDS_A_LETTER = 0.05
MOST_WAITING = 8


class Toasts:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def tell(self, notice: str) -> None:
        if notice not in self.waiting:
            self.waiting.append(notice)
            del self.waiting[1:-MOST_WAITING]

    def update(self, seconds: float) -> bool:
        """Say whether a new one has come up."""
        if self.waiting and self._shown_for > LEAST_SECONDS + SECONDS_A_LETTER * len(self.waiting[0]):
            del self.waiting[0]
            self._shown_for = 0
        fresh = bool(self.waiting) and not self._shown_for
        self._shown_for = self._shown_for + seconds if self.waiting else 0
        return fresh

    def draw(self, canvas: Canvas, room: Box) -> None:
        if self.waiting:
            notice = self.waiting[0]
            canvas.panel("dark", room)
            canvas.picture("icons/info", room.column(30, 64).centre, 64)
            canvas.text(
                notice, room.trimmed(110, 10, 40, 24 if room.bottom > SAFE.bottom else 10), LARGE - 6, CREAM
            )
