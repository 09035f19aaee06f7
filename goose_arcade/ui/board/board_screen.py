"""A screen with the board on the left, a panel beside it and a strip under it."""

from goose_arcade.engine.rules import Rules
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.theme import RED, SIDE, SIDE_INSIDE, SIDE_TEXT, STRIP, TITLE

UNDER_TITLE = SIDE_INSIDE.trimmed(top=88)
SIDE_FOOT = SIDE_INSIDE.band(-72, 72)


class BoardScreen(Screen):
    backdrop = "board"
    toast_room = STRIP  # anywhere else it would cover the path

    def paint_board(self, canvas: Canvas, rules: Rules, title: str = "") -> None:
        canvas.panel("card", SIDE)
        canvas.panel("card", STRIP)
        draw_squares(canvas, rules)
        canvas.end_scenery()
        canvas.text(title, SIDE_TEXT.band(0, 76).trimmed(left=24), TITLE - 8, RED, heading=True)
