"""Draws a canvas into a frame that it keeps, and only the parts that differ from the last one.

Without a graphics card, covering the window with sprites takes most of a frame's time. While the camera
stands, a hopping goose costs a goose-sized patch, and a frame in which nothing moved costs nothing.
"""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple

import arcade
from PIL import Image

from goose_arcade.render import frames
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.damage import bands, changes, clipped, joined, pixels, within
from goose_arcade.render.foresight import Foresight
from goose_arcade.render.framing import Framing
from goose_arcade.render.pacing import Pacing
from goose_arcade.render.stamps import Area, Fit
from goose_arcade.render.supplies import Supplies

# In seconds from the start of a frame:
FETCH_UNTIL = 0.01  # it waits so long for pictures that were not foreseen
DRAW_UNTIL = 0.006  # a large redraw that comes after other work must begin by then, or wait for the next

# In seconds. A screen that asks for new pictures as fast as they are cut then gets them in one slow frame.
LONGEST_HOLD = 2.0
A_NEW_SCREEN = 50  # so many more lacking pictures begin a new hold
MANY, BANDS = 100, 2  # so many new stamps of scenery over most of the window are drawn in bands
TOO_MANY_TO_SORT = 300  # into areas; drawing the whole window is quicker
_A_BREAK: list[Area] = []  # a part with nothing in it, after which a frame may stop


class _Closest(NamedTuple):
    """The nearest that a held frame has come to having all its pictures."""

    lacking: int
    at: float


class Renderer:
    def __init__(
        self, ctx: arcade.ArcadeContext, fit: Fit, pacing: Pacing | None = None, first_backdrop: str = ""
    ) -> None:
        self.fit = fit
        self.camera_moved = False
        self._pacing = pacing or Pacing(real_time=False)
        self._supplies = Supplies(ctx, fit, first_backdrop)
        self._foresight = Foresight(self._supplies, self._pacing)
        self._window = Framing((0, 0, fit.width, fit.height))
        # The ground is the landscape, the world and the canvas's scenery; the frame adds the rest.
        self._ground, self._frame = (frames.blank(ctx, fit.width, fit.height) for _ in range(2))
        self._drawn: Canvas | None = None
        self._held: Canvas | None = None
        self._stale: list[list[Area]] = []  # of the ground, in parts that may each take a frame, last first
        self._unshown: list[Area] = []  # where the frame is out of date
        self._began = 0.0
        self._closest = _Closest(0, 0)

    @property
    def textures(self) -> int:
        return len(self._supplies.atlas.textures)

    @property
    def behind(self) -> bool:
        """Whether the kept frame is older than the last canvas."""
        return self._held is not None

    @property
    def busy(self) -> bool:
        """Whether pictures are being cut, which goes on only as fast as frames come."""
        return self.behind or self._foresight.busy

    def render(self, canvas: Canvas, began: float | None = None) -> bool:
        """Bring the kept frame up to date, and say whether it changed.

        A frame is never shown in part. Until it is complete the old one stays, and `behind` is true.
        The time for it is counted from when the frame `began`, by `perf_counter`.
        """
        self._began = began or perf_counter()
        self.camera_moved = False
        lacking = len(self._supplies.lacks(canvas))
        if not (self.behind and 0 <= lacking - self._closest.lacking < A_NEW_SCREEN):
            self._closest = _Closest(lacking, self._began)
        self._held = canvas
        if lacking and not self._supplies.fetch(canvas, self._time_to_fetch()):
            return False
        self._note_changes(canvas, waited=bool(lacking))
        while self._stale:
            self._draw_ground(canvas, self._stale.pop())
            if self._stale and self._out_of_time():
                return False
        areas, self._unshown, self._held = self._unshown, [], None
        if areas:
            self._draw_frame(canvas, areas)
        return bool(areas)

    def work_ahead(self, paint_ahead: Callable[[Canvas], None]) -> None:
        """Use a spare moment for what will be needed soon."""
        if self._drawn and not self.behind and self._pacing.has_time(perf_counter() - self._began):
            self._foresight.step(self._drawn, paint_ahead)

    def show(self, size: tuple[int, int]) -> None:
        frames.show(self._frame, size)

    def snapshot(self) -> Image.Image:
        """The last canvas, complete."""
        while self._held:
            self.render(self._held)
        return frames.photograph(self._frame)

    def _time_to_fetch(self) -> float | None:
        """None is as long as it takes."""
        if not self._pacing.real_time or not self._drawn or self._began > self._closest.at + LONGEST_HOLD:
            return None
        return self._began + FETCH_UNTIL - perf_counter()

    def _note_changes(self, canvas: Canvas, *, waited: bool) -> None:
        before, self._drawn, window = self._drawn, canvas, self._window.area
        scenery = changes(before.scenery_stamps if before else [], canvas.scenery_stamps)
        if before and _setting(before) == _setting(canvas) and len(scenery) <= TOO_MANY_TO_SORT:
            ground = joined(scenery + _changes_in_world(before, canvas), window)
            self._unshown += ground + changes(before.moving_stamps, canvas.moving_stamps)
        else:
            ground, self._unshown = [window], [window]
            self.camera_moved = bool(
                before and before.board and canvas.board and before.framings != canvas.framings
            )
        self._unshown = joined(self._unshown, window)
        # Only one change is spread over frames, or a screen that kept changing would never show.
        may_wait = before and self._pacing.real_time and not self._stale
        if may_wait and len(scenery) > MANY and self._is_large(ground):
            self._stale = [_A_BREAK, *(clipped(ground, band) for band in bands(window, BANDS)), _A_BREAK]
        elif may_wait and waited and self._is_large(self._unshown):
            self._stale = [ground, _A_BREAK]
        elif self._stale and ground != [window]:
            self._stale[-1] = joined(self._stale[-1] + ground, window)
        elif ground:
            self._stale = [ground]

    def _is_large(self, areas: list[Area]) -> bool:
        return pixels(areas) > pixels([self._window.area]) / 2

    def _out_of_time(self) -> bool:
        self._ground.ctx.finish()
        return perf_counter() > self._began + DRAW_UNTIL

    def _draw_ground(self, canvas: Canvas, areas: list[Area]) -> None:
        atlas = self._supplies.atlas
        if world := canvas.board:
            for framing in canvas.framings:
                parts = clipped(areas, framing.area)
                self._supplies.landscape.draw(self._ground, framing, parts)
                atlas.draw("world", world.moving_stamps, self._ground, framing.for_stamps(world.fit), parts)
        else:
            self._supplies.backdrop(canvas.backdrop).draw(self._ground, areas)
        atlas.draw("scenery", within(areas, canvas.scenery_stamps), self._ground, self._window, areas)

    def _draw_frame(self, canvas: Canvas, areas: list[Area]) -> None:
        for area in areas:
            frames.copy(self._ground, self._frame, area)
        self._supplies.atlas.draw(
            "front", within(areas, canvas.moving_stamps), self._frame, self._window, areas
        )


def _setting(canvas: Canvas) -> tuple[object, ...]:
    """When any of this changes, the whole frame does."""
    return canvas.framings, canvas.board.scenery_stamps if canvas.board else canvas.backdrop


def _changes_in_world(before: Canvas, canvas: Canvas) -> list[Area]:
    areas: list[Area] = []
    if before.board and (world := canvas.board):
        moved = changes(before.board.moving_stamps, world.moving_stamps)
        for framing in canvas.framings:
            areas += clipped(map(framing.for_stamps(world.fit).place, moved), framing.area)
    return areas
