"""Beside the reels: a picture for each face, of where it leads."""

from collections.abc import Mapping

from goose_arcade.animation.symbols import prospect_picture
from goose_arcade.engine.prospects import Luck, Prospect
from goose_arcade.engine.rules import Rules
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas

LUCK_ICONS: Mapping[Luck, str] = {"good": "icons/good", "bad": "icons/bad"}


def worth_telling(turn: ReelTurn) -> Mapping[int, Prospect]:
    """By face, for the reel that the next press stops."""
    first = turn.reels[0].stop
    return turn.hints(first.face if first else None)


def draw_prospect(canvas: Canvas, box: Box, rules: Rules, way: Prospect) -> None:
    size = round(min(62, box.width, box.height))
    picture = prospect_picture(rules, way)
    if way.luck == "plain":
        canvas.picture(picture, box.centre, round(size * 0.6))
        return
    canvas.picture(picture, box.centre.shifted(-4, -2), size)
    if icon := LUCK_ICONS.get(way.luck):
        canvas.picture(icon, box.centre.shifted(size * 0.38, size * 0.26), round(size * 0.45))
