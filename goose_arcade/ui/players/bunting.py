"""Flags along the top of the window, whatever its shape."""

from math import ceil

from goose_arcade.animation.spiral import Point
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import STAGE

STRING = 960


def draw_bunting(canvas: Canvas) -> None:
    corner = canvas.fit.point(0, 0)
    strings = ceil((STAGE.centre.x - corner.x) / STRING)
    for string in range(-strings, strings):
        canvas.picture(
            "props/bunting", Point(STAGE.centre.x + (string + 0.5) * STRING, corner.y + 44), STRING
        )
