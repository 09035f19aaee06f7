"""Decides what to get ready before it is needed."""

from collections.abc import Callable
from time import perf_counter

from goose_arcade.render.canvas import Canvas, Sketch
from goose_arcade.render.cutter import Job
from goose_arcade.render.pacing import Pacing
from goose_arcade.render.supplies import Supplies

BACKDROPS = "menu", "board"
ASKS_EVERY = 0.25  # seconds


class Foresight:
    def __init__(self, supplies: Supplies, pacing: Pacing) -> None:
        self._supplies, self._pacing = supplies, pacing
        self._asked: Callable[[Canvas], None] | None = None
        self._asked_at = 0.0
        self._to_do: list[Canvas | Sketch] = []  # the most pressing first
        self._painted: list[tuple[Sketch, Canvas]] = []
        self._ahead: list[Canvas] = []

    @property
    def busy(self) -> bool:
        return bool(self._to_do)

    def step(self, shown: Canvas, paint_ahead: Callable[[Canvas], None]) -> None:
        """Ask the screen what it will need, paint one sketch, or fetch a little: one of them in a frame."""
        real_time = self._pacing.real_time
        if paint_ahead != self._asked or (real_time and perf_counter() > self._asked_at + ASKS_EVERY):
            self._ask(shown, paint_ahead)
        elif self._to_do:
            self._work(shown)

    def _ask(self, shown: Canvas, paint_ahead: Callable[[Canvas], None]) -> None:
        self._asked, self._asked_at = paint_ahead, perf_counter()
        ahead = _painted(shown, Sketch(paint_ahead, (), {}))
        self._painted = [pair for pair in self._painted if pair[0] in ahead.sketches]
        self._ahead = [ahead, *(canvas for _, canvas in self._painted)]
        self._supplies.reserve(self._ahead)
        if not self._pacing.real_time:
            return  # Then no frame is held, and nothing needs to be ready.
        sketches = [self._painting_of(sketch) or sketch for sketch in ahead.sketches]
        wanted = [ahead, *sketches, shown, *map(shown.blank, BACKDROPS)]
        self._to_do = [item for item in wanted if isinstance(item, Sketch) or self._lacks(item, shown)]

    def _work(self, shown: Canvas) -> None:
        if not self._supplies.take_in(shown):
            self._give_up_the_first()
        while self._to_do and not self._supplies.busy:
            if isinstance(first := self._to_do[0], Sketch):
                self._to_do[0] = canvas = _painted(shown, first)
                self._painted.append((first, canvas))
                self._ahead.append(canvas)
                self._supplies.reserve(self._ahead)
                self._supplies.order(self._lacks(canvas, shown))
                return
            if jobs := self._lacks(first, shown):
                self._supplies.order(jobs)
            else:
                del self._to_do[0]

    def _give_up_the_first(self) -> None:
        """The atlas is full of what is needed. Trying again and again would only cost time."""
        first, self._to_do = self._to_do[0], self._to_do[1:]
        self._painted = [(sketch, one.blank() if one is first else one) for sketch, one in self._painted]

    def _lacks(self, canvas: Canvas, shown: Canvas) -> list[Job]:
        # The world's landscape holds one scenery at a time: the one on show, or else the one to come.
        if canvas.board:
            scenery = canvas.board.scenery_stamps
            lays_tiles = scenery == shown.board.scenery_stamps if shown.board else bool(scenery)
        else:
            lays_tiles = not canvas.stamps  # a bare backdrop
        if lays_tiles:
            return self._supplies.lacks(canvas, anywhere=True)
        return self._supplies.lacks_pictures(canvas)

    def _painting_of(self, sketch: Sketch) -> Canvas | None:
        return next((canvas for painted, canvas in self._painted if painted == sketch), None)


def _painted(shown: Canvas, sketch: Sketch) -> Canvas:
    canvas = shown.blank()
    sketch.paint(canvas, *sketch.arguments, **sketch.keywords)
    return canvas
