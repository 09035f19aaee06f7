"""Dice as they lie on a card, and where they lead."""

from collections.abc import Sequence
from random import Random

from goose_arcade.animation.easing import arc
from goose_arcade.engine.rules import FACES, START
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GREEN, INK, RED, Tint


def draw_dice(canvas: Canvas, box: Box, faces: Sequence[int], count: int, tumble: float = 1) -> None:
    """So many dice side by side, with a question mark for each that is not given yet."""
    for index, slot in enumerate(box.row(count, min(box.height, (box.width - 4) / 2), 4)):
        if index >= len(faces):
            canvas.picture(
                "props/question",
                slot.centre,
                min(96, round(slot.width)),
                alpha=1 if index == len(faces) else 0.25,
            )
            continue
        face = faces[index] if tumble == 1 else Random(index + int(tumble * 5)).choice(FACES)
        at, angle = slot.centre.shifted(0, -24 * arc(tumble)), (index - 0.5) * 500 * (1 - tumble) ** 2
        canvas.picture(f"dice/{face}", at, round(slot.width), angle=angle)


def draw_way(canvas: Canvas, box: Box, origin: int, end: int) -> None:
    """From one square to another, as in 46 → 61."""
    arrow = round(min(box.height * 0.62, box.width * 0.22))
    tint = RED if end < origin else GREEN
    sides = box.row(2, box.height * 1.15, arrow)
    for square, side, ink in zip((origin, end), sides, (INK, INK if end == origin else tint), strict=True):
        draw_square(canvas, side, square, ink)
    canvas.picture("props/arrow", box.centre, arrow, tint=tint)


def draw_square(canvas: Canvas, box: Box, square: int, ink: Tint = INK) -> None:
    if square == START:
        canvas.picture("pictures/start", box.centre, round(min(box.width, box.height)))
    else:
        canvas.text(str(square), box, round(box.height * 0.84), ink, heading=True)
