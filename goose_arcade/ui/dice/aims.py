"""What there is to aim at: a face, and a picture of what it leads to."""

from collections.abc import Mapping, Sequence

from goose_arcade.animation.symbols import prospect_picture
from goose_arcade.engine.aiming import Aim
from goose_arcade.engine.prospects import Luck, Prospect
from goose_arcade.engine.rules import Rules
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, SAND, Tint

PAPERS: Mapping[Luck, Tint] = {"win": GOLD, "good": GOLD, "plain": SAND, "bad": SAND}  # unlike a die
SHAPE = 1.72  # an aim's width, in heights


def draw_aims(canvas: Canvas, box: Box, rules: Rules, aims: Sequence[Aim]) -> None:
    """The best first, and as many as fit."""
    aims = aims[: max(1, round(box.width / box.height / SHAPE))]
    for (face, way), cell in zip(aims, box.row(len(aims), box.height * SHAPE, 4), strict=True):
        canvas.panel("field", cell, tint=PAPERS[way.luck])
        side = round(min(cell.height, cell.width / SHAPE))
        canvas.picture(f"dice/{face}", cell.at(0.25, 0.5), side * 0.8)
        draw_prospect(canvas, Box.around(cell.at(0.72, 0.5), side * 0.92, side * 0.92), rules, way)


def draw_prospect(canvas: Canvas, box: Box, rules: Rules, way: Prospect) -> None:
    if picture := prospect_picture(rules, way):
        canvas.picture(picture, box.centre, round(box.height))
    else:
        canvas.text(str(way.end), box.inset(4), round(box.height * 0.62), heading=True)
    if way.luck == "bad":
        canvas.picture("icons/bad", box.at(0.85, 0.8), round(box.height * 0.45))
