"""What screens draw on. It only lists stamps, back to front; the renderer works out what changed."""

from math import atan2, degrees, dist

from goose_arcade.animation.spiral import Point
from goose_arcade.render import pictures, stamps
from goose_arcade.render.box import Box
from goose_arcade.render.lettering import DISPLAY, TEXT
from goose_arcade.render.stamps import Fit, Stamp
from goose_arcade.render.text import Align, Written, text_stamps
from goose_arcade.render.theme import BODY, INK, LARGER_TEXT, WHITE, Look, Tint


class Canvas:
    """All measures are in stage units."""

    def __init__(self, fit: Fit, *, larger_text: bool = False) -> None:
        self.fit = fit
        self.backdrop = "menu"
        self.stamps: list[Stamp] = []
        self.scenery = 0  # how many of the stamps are scenery
        self.written: list[Written] = []
        self._text_zoom = LARGER_TEXT if larger_text else 1

    def end_scenery(self) -> None:
        """All so far seldom changes, so the renderer keeps it as one picture behind what follows."""
        self.scenery = len(self.stamps)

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
        font, size = DISPLAY if heading else TEXT, round(size * self._text_zoom)
        written = text_stamps(self.fit, text, box, font, size, tint, align, outlined)
        if text:
            self.written.append(written)
            self.stamps += written.stamps
        return written.box
