"""A shower of confetti over the whole stage."""

from random import Random

from goose_arcade.animation.easing import part, wave
from goose_arcade.animation.spiral import Point
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOOSE_TINTS, STAGE

PIECES = 46


def draw_confetti(canvas: Canvas, progress: float) -> None:
    """None is in the air at 0, and all has landed at 1."""
    chance, tints = Random(0), list(GOOSE_TINTS.values())
    for piece in range(PIECES):
        start, across = 0.45 * chance.random(), STAGE.width * chance.random()
        if 0 < (fallen := part(progress, start, start + 0.55)) < 1:
            at = Point(across + 40 * wave(fallen + start, 3), STAGE.height * fallen)
            angle, tint = 900 * fallen + across, tints[piece % len(tints)]
            canvas.picture("props/confetti", at, 30, angle=angle, tint=tint, alpha=4 - 4 * fallen)
