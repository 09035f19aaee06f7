"""Pointing at squares to learn what they do."""

from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.rules import START, Rules
from goose_arcade.language import _, rulebook
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY
from goose_arcade.ui.board.board_screen import UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.caption import explain_square
from goose_arcade.ui.board.cursor import PREFIX, draw_over_cursor, square_in, square_widgets
from goose_arcade.ui.widgets import Widget


class SquareGuide(BoardScreen):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._square = next((note.square for note in rulebook.notes(rules)), START + 1)
        self.menu.focus = f"{PREFIX}{self._square}"

    def widgets(self) -> list[Widget]:
        squares = square_widgets(self._rules, range(self._rules.finish + 1), lambda number: None, sound="")
        return [*squares, self.back_button()]

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if (pointed := square_in(self.menu.focus)) is not None:
            self._square = pointed

    def paint(self, canvas: Canvas) -> None:
        self.paint_board(canvas, self._rules, _("The squares"))
        canvas.picture(
            square_picture(self._rules, self._square) or "geese/white-stand", UNDER_TITLE.at(0.5, 0.3), 360
        )
        canvas.text(
            _("Move over the board to see what each square does."),
            UNDER_TITLE.band(540, 200).inset(24, 0),
            BODY + 4,
        )
        explain_square(canvas, self._rules, self._square)

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        draw_over_cursor(canvas, self._rules, self.menu.focus)
