"""Beside the reels: a picture for each face, of where it leads."""

from collections.abc import Mapping

from goose_arcade.engine.prospects import Luck, Prospect
from goose_arcade.engine.rules import Rules
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.board.squares import square_picture

LUCK_ICONS: Mapping[Luck, str] = {"good": "icons/good", "bad": "icons/bad"}


def worth_telling(turn: ReelTurn) -> Mapping[int, Prospect]:
    """By face. On the first reel, only the faces that keep the best throw open, unless all do."""
    if first := turn.reels.pair[0].stop:
        return turn.outlook(first.face)
    outlook = turn.outlook(None)
    best = min(way.turns_to_go for way in outlook.values())
    faces = {face: way for face, way in outlook.items() if way.turns_to_go == best}
    return faces if len(faces) < len(outlook) else {}


def draw_prospect(canvas: Canvas, box: Box, rules: Rules, way: Prospect) -> None:
    size = round(min(62, box.width, box.height))
    if way.luck == "plain":
        canvas.picture("props/footprint", box.centre, round(size * 0.6))
        return
    # On a plain square, luck is another goose or a throw that is too high.
    fallback = "props/sparkle" if way.luck == "good" else "props/bump"
    picture = "icons/trophy" if way.luck == "win" else square_picture(rules, way.first_stop) or fallback
    canvas.picture(picture, box.centre.shifted(-4, -2), size)
    if icon := LUCK_ICONS.get(way.luck):
        canvas.picture(icon, box.centre.shifted(size * 0.38, size * 0.26), round(size * 0.45))
