"""Pointing at squares to learn what they do."""

from goose_arcade.engine.rules import FINISH, Rules
from goose_arcade.language import _, rulebook
from goose_arcade.ui.board.board_screen import SIDE_FOOT, UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.cursor import PREFIX, square_in, square_widgets
from goose_arcade.ui.board.squares import square_picture
from goose_arcade.ui.board.strip import explain_square
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.theme import BODY
from goose_arcade.ui.widgets import Button, Widget


class SquareGuide(BoardScreen):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._square = next(iter(rulebook.special_squares(rules)), 1)
        self.menu.focus = f"{PREFIX}{self._square}"

    def widgets(self) -> list[Widget]:
        back = Button("back", SIDE_FOOT, self.go_back, _("Back"), "icons/left", sound="back")
        return [*square_widgets(range(FINISH + 1), lambda number: None, sound=""), back]

    def paint(self, canvas: Canvas) -> None:
        self.paint_board(canvas, self._rules, _("The squares"))
        pointed = square_in(self.menu.focus)
        self._square = self._square if pointed is None else pointed
        canvas.picture(
            square_picture(self._rules, self._square) or "geese/white-hop", UNDER_TITLE.at(0.5, 0.3), 420
        )
        canvas.text(
            _("Move over the board to see what each square does."),
            UNDER_TITLE.band(540, 200).inset(24, 0),
            BODY + 4,
        )
        explain_square(canvas, self._rules, self._square)
