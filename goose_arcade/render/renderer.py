"""Draws a canvas into a frame that it keeps, and only the parts that differ from the last one.

Without a graphics card, covering the window with sprites takes most of a frame's time. While the camera
stands, a hopping goose costs a goose-sized patch, and a frame in which nothing moved costs nothing.
"""

from collections.abc import Callable
from time import perf_counter

import arcade
from PIL import Image

from goose_arcade.render import frames
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.damage import changes, clipped, joined, within
from goose_arcade.render.foresight import Foresight
from goose_arcade.render.framing import Framing
from goose_arcade.render.pacing import Pacing
from goose_arcade.render.stamps import Area, Fit
from goose_arcade.render.supplies import Supplies

LONGEST_FETCH = 0.025  # seconds of one frame that may go to pictures which were not foreseen
TIME_TO_DRAW = 0.015  # after a longer fetch, drawing is left to the next frame
SPARE_UNTIL = 0.02  # a frame that took longer to draw has no time to work ahead
LONGEST_HOLD = 0.75  # after this, one slow frame is better than more of the old picture


class Renderer:
    def __init__(self, ctx: arcade.ArcadeContext, fit: Fit, pacing: Pacing | None = None) -> None:
        self.fit = fit
        self.camera_moved = False
        self._pacing = pacing or Pacing(real_time=False)
        self._supplies = Supplies(ctx, fit)
        self._foresight = Foresight(self._supplies, self._pacing)
        self._window = Framing((0, 0, fit.width, fit.height))
        # The ground is the landscape, the world and the canvas's scenery; the frame adds the rest.
        self._ground, self._frame = (frames.blank(ctx, fit.width, fit.height) for _ in range(2))
        self._drawn: Canvas | None = None
        self._held: Canvas | None = None
        self._held_since = self._began = 0.0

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
        return self.behind or self._supplies.busy

    def render(self, canvas: Canvas) -> bool:
        """Bring the kept frame up to date, and say whether it changed.

        A frame is never drawn in part. While pictures are missing the old one stays, and `behind` is true.
        """
        self.camera_moved = False
        self._held = None if self._fetch(canvas) else canvas
        if self.behind:
            return False
        before, self._drawn = self._drawn, canvas
        if before and _setting(before) == _setting(canvas):
            ground = joined(_changes_in_ground(before, canvas), self._window.area)
            areas = joined(ground + changes(before.moving_stamps, canvas.moving_stamps), self._window.area)
        else:
            ground = areas = [self._window.area]
            self.camera_moved = bool(
                before and before.board and canvas.board and before.framings != canvas.framings
            )
        if ground:
            self._draw_ground(canvas, ground)
        if areas:
            self._draw_frame(canvas, areas)
        return bool(areas)

    def work_ahead(self, paint_ahead: Callable[[Canvas], None]) -> None:
        """Use a spare moment for what will be needed soon."""
        hurried = self._pacing.real_time and perf_counter() > self._began + SPARE_UNTIL
        if self._drawn and not self.behind and not hurried:
            self._foresight.step(self._drawn, paint_ahead)

    def show(self, size: tuple[int, int]) -> None:
        frames.show(self._frame, size)

    def snapshot(self) -> Image.Image:
        """The last canvas, complete."""
        while self._held:
            self.render(self._held)
        return frames.photograph(self._frame)

    def _fetch(self, canvas: Canvas) -> bool:
        self._began = began = perf_counter()
        if not self.behind:
            self._held_since = began
        if not self._pacing.real_time or not self._drawn or began > self._held_since + LONGEST_HOLD:
            return self._supplies.fetch(canvas, None)
        if not self._supplies.lacks(canvas):
            return True
        return self._supplies.fetch(canvas, LONGEST_FETCH) and perf_counter() < began + TIME_TO_DRAW

    def _draw_ground(self, canvas: Canvas, areas: list[Area]) -> None:
        atlas, landscape, world = self._supplies.atlas, self._supplies.landscape(canvas), canvas.board
        for framing in canvas.framings:
            parts = clipped(areas, framing.area)
            landscape.draw(self._ground, framing, parts)
            if world:
                atlas.draw("world", world.moving_stamps, self._ground, framing.for_stamps(world.fit), parts)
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


def _changes_in_ground(before: Canvas, canvas: Canvas) -> list[Area]:
    areas = changes(before.scenery_stamps, canvas.scenery_stamps)
    if before.board and (world := canvas.board):
        moved = changes(before.board.moving_stamps, world.moving_stamps)
        for framing in canvas.framings:
            areas += clipped(map(framing.for_stamps(world.fit).place, moved), framing.area)
    return areas
