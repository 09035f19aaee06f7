"""Dice as they lie on a card."""

from collections.abc import Sequence
from random import Random

from goose_arcade.animation.easing import arc
from goose_arcade.engine.rules import FACES
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas


def draw_dice(canvas: Canvas, box: Box, faces: Sequence[int], count: int, tumble: float = 1) -> None:
    """So many dice side by side, with a question mark for each that is not given yet."""
    for index, slot in enumerate(box.row(count, (box.width - 4) / 2, 4)):
        if index >= len(faces):
            canvas.picture("props/question", slot.centre, 96, alpha=1 if index == len(faces) else 0.25)
            continue
        face = faces[index] if tumble == 1 else Random(index + int(tumble * 5)).choice(FACES)
        at, angle = slot.centre.shifted(0, -24 * arc(tumble)), (index - 0.5) * 500 * (1 - tumble) ** 2
        canvas.picture(f"dice/{face}", at, round(slot.width), angle=angle)
