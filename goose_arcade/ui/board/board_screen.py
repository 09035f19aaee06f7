"""A screen with the board on the left, a panel beside it and a caption under it."""

from goose_arcade.engine.rules import Rules
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import RED, TITLE
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.layout import CAPTION, SIDE, SIDE_INSIDE, SIDE_TEXT
from goose_arcade.ui.screen import Screen

UNDER_TITLE = SIDE_INSIDE.trimmed(top=88)
SIDE_FOOT = SIDE_INSIDE.band(-72, 72)


class BoardScreen(Screen):
    toast_room = CAPTION  # anywhere else it would cover the path
    back_box = SIDE_FOOT

    def paint_board(self, canvas: Canvas, rules: Rules, title: str = "") -> None:
        draw_squares(canvas, rules)
        self.paint_panels(canvas, title)

    def paint_panels(self, canvas: Canvas, title: str) -> None:
        canvas.panel("card", SIDE)
        canvas.panel("card", CAPTION)
        canvas.text(title, SIDE_TEXT.band(0, 76).trimmed(left=24), TITLE - 8, RED, heading=True)
