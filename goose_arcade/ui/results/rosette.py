"""A place, as a number on a rosette."""

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, WHITE

METALS = {1: GOLD, 2: (214, 222, 232), 3: (226, 164, 112)}


def draw_rosette(canvas: Canvas, place: int, at: Point, width: int) -> None:
    """`at` is the middle of the number; the ribbons hang below."""
    canvas.picture("props/rosette", at.shifted(0, width * 0.16), width, tint=METALS.get(place, WHITE))
    canvas.text(str(place), Box.around(at, width * 0.56, width * 0.56), round(width * 0.46), heading=True)
