"""What screens draw on. It only lists stamps, back to front; the renderer works out what changed."""

from math import atan2, degrees, dist

from goose_arcade.animation.spiral import Point
from goose_arcade.render import pictures, stamps
from goose_arcade.render.box import Box
from goose_arcade.render.framing import Framing
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.lettering import DISPLAY, TEXT
from goose_arcade.render.stamps import Fit, Stamp
from goose_arcade.render.text import Align, Written, text_stamps
from goose_arcade.render.theme import BODY, INK, LARGER_TEXT, STAGE, WHITE, Look, Tint
from goose_arcade.render.tiles import MENU

DIMMED = 0.6
CLOSE_UP = 2  # the zoom at which the world's words are drawn pixel for pixel


class Canvas:
    """All measures are in stage units."""

    def __init__(
        self, fit: Fit, *, larger_text: bool = False, reduced_motion: bool = False, seen_at: float = 1
    ) -> None:
        self.fit, self.reduced_motion = fit, reduced_motion
        self.backdrop = MENU
        self.stamps: list[Stamp] = []
        self.still = 0  # how many of those stay as they are from frame to frame
        self.written: list[Written] = []
        self.board: Canvas | None = None
        self.framings = [Framing.of(fit, WIDE)]  # each view of the backdrop: the window's, and any inset's
        self.seen_at = seen_at  # the window's pixels to one of this canvas's
        self._larger_text = larger_text

    @property
    def painting(self) -> str:
        """The backdrop that shows: the board's, if there is one."""
        return (self.board or self).backdrop

    def moving(self, progress: float, at_rest: float = 1) -> float:
        """How far to draw something that moves only for show. With reduced motion it is at rest."""
        return at_rest if self.reduced_motion else progress

    def blank(self) -> "Canvas":
        """An empty canvas for the same window."""
        return Canvas(
            self.fit, larger_text=self._larger_text, reduced_motion=self.reduced_motion, seen_at=self.seen_at
        )

    def world(self, lens: Lens = WIDE, inset: tuple[Lens, Box] | None = None) -> "Canvas":
        """The canvas of the board, seen through this lens, under all that is drawn on this one.

        With an `inset` it shows once more, through another lens and inside a box.
        """
        self.framings = [Framing.of(self.fit, lens), *([Framing.of(self.fit, *inset)] if inset else [])]
        scale = CLOSE_UP * self.fit.scale
        # In two steps only, so that a gliding camera finds its pictures loaded already.
        zoom = CLOSE_UP if inset or lens.zoom > pictures.MOST_ENLARGED else 1
        fit = Fit(round(STAGE.width * scale), round(STAGE.height * scale), scale, 0, 0)
        self.board = Canvas(fit, reduced_motion=self.reduced_motion, seen_at=zoom / CLOSE_UP)
        return self.board

    def settle(self) -> None:
        """Say that all that has been drawn so far is scenery, which does not move."""
        self.still = len(self.stamps)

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
        """The `width` chooses how sharp a texture it gets, so animate with `zoom` or `stretch`."""
        if alpha > 0 and zoom > 0:
            stretch = stretch[0] * zoom, stretch[1] * zoom
            self.stamps.append(
                stamps.picture_stamp(self.fit, name, at, width, stretch, angle, tint, alpha, self.seen_at)
            )

    def panel(self, look: Look, box: Box, *, tint: Tint = WHITE, alpha: float = 1) -> None:
        self.stamps += stamps.panel_stamps(self.fit, look, box, tint, alpha)

    def fill(self, box: Box, tint: Tint, alpha: float = 1) -> None:
        self.stamps.append(stamps.area_stamp((pictures.solid, ()), self.fit.area(box), tint, alpha))

    def dim(self) -> None:
        """Darken all that has been drawn, to the window's edges."""
        self.stamps.append(stamps.area_stamp((pictures.solid, ()), (0, 0, *self.fit[:2]), INK, DIMMED))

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
