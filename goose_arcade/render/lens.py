"""Where the camera looks."""

from typing import NamedTuple

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.theme import STAGE


class Lens(NamedTuple):
    """The point of the board that shows in the middle of the stage, or of an inset, and how large."""

    centre: Point
    zoom: float

    def on_stage(self, point: Point, box: Box = STAGE) -> Point:
        """Where a point of the board shows, when the lens fills this box."""
        across, down = point.x - self.centre.x, point.y - self.centre.y
        return box.centre.shifted(across * self.zoom, down * self.zoom)

    def on_board(self, point: Point, box: Box = STAGE) -> Point:
        """The point of the board that shows at this point of the stage."""
        across, down = point.x - box.centre.x, point.y - box.centre.y
        return self.centre.shifted(across / self.zoom, down / self.zoom)


WIDE = Lens(STAGE.centre, 1)
