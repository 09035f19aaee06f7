"""How much there is of something, such as time."""

from math import ceil

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GREEN, RED, SAND, Tint


def draw_bar(canvas: Canvas, start: Point, end: Point, thickness: int, share: float) -> None:
    canvas.line(start, end, thickness, SAND)
    if share > 0:
        canvas.line(start, start.towards(end, min(1, share)), thickness, GREEN)


def draw_seconds(canvas: Canvas, at: Point, width: int, left: float, ink: Tint = RED) -> None:
    canvas.picture("props/bubble", at, width)
    canvas.text(
        str(ceil(left)), Box.around(at, width * 0.75, width * 0.72), round(width * 0.66), ink, heading=True
    )
