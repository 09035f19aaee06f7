"""A small card with one thing to say, over the landscape of the screen beneath."""

from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE, STAGE
from goose_arcade.ui.screen import Screen

CARD = Box.around(STAGE.centre, 1240, 600)
WORDS = CARD.inset(50, 40).trimmed(left=300, bottom=130)
ANSWERS = CARD.inset(50, 40).band(-96, 96)


class Dialog(Screen):
    def __init__(self, words: str, picture: str) -> None:
        super().__init__()
        self._words, self._picture = words, picture

    def title(self) -> str:
        return self._words

    def paint(self, canvas: Canvas) -> None:
        canvas.panel("card", CARD)
        canvas.picture(self._picture, WORDS.at(0, 0.5).shifted(-160, 0), 240)
        canvas.text(self._words, WORDS, LARGE + 4)
