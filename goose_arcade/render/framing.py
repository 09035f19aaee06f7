"""From a lens to Arcade's camera."""

from math import ceil, floor
from typing import NamedTuple

from arcade import LRBT, Camera2D
from arcade.gl import Framebuffer

from goose_arcade.render.box import Box
from goose_arcade.render.lens import Lens
from goose_arcade.render.stamps import Area, Fit
from goose_arcade.render.theme import STAGE


class Framing(NamedTuple):
    """An area of a frame, in which the point (x, y) shows at (left + x * zoom, top + y * zoom)."""

    area: Area
    zoom: float = 1
    left: int = 0
    top: int = 0

    @classmethod
    def of(cls, fit: Fit, lens: Lens, inset: Box | None = None) -> "Framing":
        """For stage units. The offset is in whole pixels, which keeps a standing picture sharp."""
        zoom, (x, y) = fit.scale * lens.zoom, fit.pixel((inset or STAGE).centre)
        area = fit.area(inset) if inset else (0, 0, fit.width, fit.height)
        return cls(area, zoom, round(x - lens.centre.x * zoom), round(y - lens.centre.y * zoom))

    @property
    def sees(self) -> Box:
        left, top, right, bottom = self.area
        edges = left - self.left, top - self.top, right - left, bottom - top
        return Box(*(edge / self.zoom for edge in edges))

    def for_stamps(self, fit: Fit) -> "Framing":
        """The same view, for stamps that were measured in the pixels of this fit."""
        return self._replace(zoom=self.zoom / fit.scale)

    def place(self, area: Area) -> Area:
        """The pixels that an area covers."""
        left, top, right, bottom = (edge * self.zoom for edge in area)
        return (
            self.left + floor(left),
            self.top + floor(top),
            self.left + ceil(right),
            self.top + ceil(bottom),
        )

    def camera(self, frame: Framebuffer) -> Camera2D:
        """Arcade's y is up, so ours is negated. A frame's top row comes first, so the view is flipped."""
        left, top, right, bottom = self.area
        across, down, centre = (right - left) / 2, (bottom - top) / 2, self.sees.centre
        return Camera2D(
            viewport=LRBT(left, right, top, bottom),
            position=(centre.x, -centre.y),
            zoom=self.zoom,
            projection=LRBT(-across, across, down, -down),
            render_target=frame,
        )
