"""Flags along the top of the window, whatever its shape."""

from math import ceil

from goose_arcade.motion.spiral import Point
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.theme import STAGE

STRING = 960


def draw_bunting(canvas: Canvas) -> None:
    corner = canvas.fit.point(0, 0)
    strings = ceil((STAGE.centre.x - corner.x) / STRING)
    for string in range(-strings, strings):
        canvas.picture(
            "props/bunting", Point(STAGE.centre.x + (string + 0.5) * STRING, corner.y + 44), STRING
        )
