"""What screens draw on. It only lists stamps, back to front; the renderer works out what changed."""

from collections.abc import Callable
from math import atan2, degrees, dist
from typing import Concatenate, NamedTuple, ParamSpec

from goose_arcade.animation.spiral import Point
from goose_arcade.render import pictures, stamps
from goose_arcade.render.box import Box
from goose_arcade.render.damage import clipped
from goose_arcade.render.framing import Framing
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.lettering import DISPLAY, TEXT
from goose_arcade.render.stamps import Fit, Stamp
from goose_arcade.render.text import Align, Written, text_stamps
from goose_arcade.render.theme import BODY, INK, LARGER_TEXT, STAGE, WHITE, Look, Tint
from goose_arcade.render.tiles import SHARPEST

CLOSE_UP = 2  # the zoom at which the world is drawn pixel for pixel

_Arguments = ParamSpec("_Arguments")


class Sketch(NamedTuple):
    """A call that paints part of what is to come."""

    paint: Callable[..., object]
    arguments: tuple[object, ...]
    keywords: dict[str, object]


class Canvas:
    """All measures are in stage units."""

    def __init__(self, fit: Fit, *, larger_text: bool = False, glides: bool = True) -> None:
        self.fit = fit
        self.glides = glides  # False on a machine that is too slow to move the camera smoothly
        self.backdrop = "menu"
        self.stamps: list[Stamp] = []
        self.written: list[Written] = []
        self.board: World | None = None
        self.sketches: list[Sketch] = []
        self._scenery = 0  # how many of the stamps are scenery
        self._lens = WIDE
        self._insets: list[Framing] = []
        self._larger_text = larger_text

    @property
    def scenery_stamps(self) -> list[Stamp]:
        return self.stamps[: self._scenery]

    @property
    def moving_stamps(self) -> list[Stamp]:
        return self.stamps[self._scenery :]

    @property
    def framings(self) -> list[Framing]:
        """Each view of the landscape: the whole window's, and then the insets'."""
        return [Framing.of(self.fit, self._lens), *self._insets]

    def blank(self, backdrop: str | None = None) -> "Canvas":
        """An empty canvas for the same window."""
        canvas = Canvas(self.fit, larger_text=self._larger_text, glides=self.glides)
        canvas.backdrop = backdrop or self.backdrop
        return canvas

    def world(self, lens: Lens = WIDE) -> "Canvas":
        """The canvas of the board, seen through this lens, under all that is drawn on this one.

        There is one world: a second call gives the same canvas, and the last lens counts.
        """
        self._lens = lens
        self.board = self.board or World(self.fit.scale, glides=self.glides)
        return self.board

    def inset(self, lens: Lens, box: Box) -> None:
        """Show the world once more inside a box, over the world and under this canvas's own stamps."""
        self.world(self._lens)
        if clipped([self.fit.area(box)], (0, 0, self.fit.width, self.fit.height)):
            self._insets.append(Framing.of(self.fit, lens, box))

    def end_scenery(self) -> None:
        """All so far seldom changes, so the renderer keeps it as one picture behind what follows."""
        self._scenery = len(self.stamps)

    def sketch(
        self,
        paint: "Callable[Concatenate[Canvas, _Arguments], object]",
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> None:
        """For painting ahead: `paint` gets a canvas and a spare moment of its own, the first sketch first.

        It is not called again while its arguments stay equal.
        """
        self.sketches.append(Sketch(paint, arguments, keywords))

    def paste(self, other: "Canvas") -> None:
        self.stamps += other.stamps
        self.written += other.written

    def picture(
        self,
        name: str,
        at: Point,
        width: float,
        *,
        zoom: float = 1,
        stretch: tuple[float, float] = (1, 1),
        angle: float = 0,
        tint: Tint = WHITE,
        alpha: float = 1,
    ) -> None:
        """Each width makes a texture, so animate with `zoom` or `stretch`."""
        if alpha > 0 and zoom > 0:
            stretch = stretch[0] * zoom, stretch[1] * zoom
            self.stamps.append(stamps.picture_stamp(self.fit, name, at, width, stretch, angle, tint, alpha))

    def panel(self, look: Look, box: Box, *, tint: Tint = WHITE, alpha: float = 1) -> None:
        self.stamps += stamps.panel_stamps(self.fit, look, box, tint, alpha)

    def fill(self, box: Box, tint: Tint, alpha: float = 1) -> None:
        self.stamps.append(stamps.area_stamp((pictures.solid, ()), self.fit.area(box), tint, alpha))

    def line(self, start: Point, end: Point, thickness: float, tint: Tint, alpha: float = 1) -> None:
        pixels, length = max(1, round(thickness * self.fit.scale)), dist(start, end) * self.fit.scale
        x, y = self.fit.pixel(start.towards(end, 0.5))
        angle = degrees(atan2(end.y - start.y, end.x - start.x))
        art = pictures.stroke, (pixels,)
        self.stamps.append(stamps.stamp(art, x, y, length + pixels / 3, pixels + 1, angle, tint, alpha))

    def text(
        self,
        text: str,
        box: Box,
        size: int = BODY,
        tint: Tint = INK,
        align: Align = "centre",
        *,
        heading: bool = False,
        outlined: bool = False,
    ) -> Box:
        """Wrapped, halfway up its box, and never outside it. Gives the part of the box that it covers."""
        font, size = DISPLAY if heading else TEXT, round(size * (LARGER_TEXT if self._larger_text else 1))
        written = text_stamps(self.fit, text, box, font, size, tint, align, outlined)
        if text:
            self.written.append(written)
            self.stamps += written.stamps
        return written.box


class World(Canvas):
    """What lies on the board. Its stamps are cut for a close-up, whatever the lens."""

    def __init__(self, window_scale: float, *, glides: bool) -> None:
        self._close_up = close_up_scale(window_scale)
        super().__init__(_unframed(scenery_density(window_scale)), glides=glides)

    def end_scenery(self) -> None:
        """Changing the scenery loads the tiles under it again. What follows may be sharper than they are."""
        super().end_scenery()
        self.fit = _unframed(self._close_up)


def close_up_scale(window_scale: float) -> float:
    """The world's pixels to a stage unit: in halves, so that every tile starts on a whole pixel."""
    return max(1, round(2 * CLOSE_UP * window_scale + 0.1)) / 2


def scenery_density(window_scale: float) -> float:
    return min(SHARPEST, close_up_scale(window_scale))


def _unframed(scale: float) -> Fit:
    return Fit(round(STAGE.width * scale), round(STAGE.height * scale), scale, 0, 0)
