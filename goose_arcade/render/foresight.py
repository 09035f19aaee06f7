"""Decides what to get ready before it is needed."""

from collections.abc import Callable
from time import perf_counter

from goose_arcade.render.canvas import Canvas
from goose_arcade.render.pacing import Pacing
from goose_arcade.render.supplies import Supplies

BACKDROPS = "menu", "board"
ASKS_EVERY = 0.5  # seconds


class Foresight:
    def __init__(self, supplies: Supplies, pacing: Pacing) -> None:
        self._supplies, self._pacing = supplies, pacing
        self._asked: Callable[[Canvas], None] | None = None
        self._asked_at = 0.0
        self._wanted: list[Canvas] = []

    def step(self, shown: Canvas, paint_ahead: Callable[[Canvas], None]) -> None:
        """Either ask the screen what it will need, or fetch a little of it: never both in one frame."""
        real_time = self._pacing.real_time
        if paint_ahead != self._asked or (real_time and perf_counter() > self._asked_at + ASKS_EVERY):
            self._asked, self._asked_at = paint_ahead, perf_counter()
            self._wanted = _wanted(shown, paint_ahead)
        elif real_time and self._wanted and not self._supplies.fetch_ahead(self._wanted):
            self._wanted = []


def _wanted(shown: Canvas, paint_ahead: Callable[[Canvas], None]) -> list[Canvas]:
    """The most pressing first."""
    ahead = shown.blank()
    paint_ahead(ahead)
    if shown.board and ahead.board:
        # The landscape holds one scenery at a time, and the one on show must stay.
        ahead.board.take_scenery_of(shown.board)
    return [shown, ahead, *(shown.blank(backdrop) for backdrop in BACKDROPS)]
