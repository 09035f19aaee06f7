"""A golden card with what one should know before pressing the button that has the focus."""

from typing import NamedTuple

from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE

PICTURE = 110


class Note(NamedTuple):
    words: str
    picture: str

    def draw(self, canvas: Canvas, card: Box) -> None:
        canvas.panel("chosen", card)
        canvas.picture(self.picture, card.column(30, PICTURE).centre, PICTURE)
        canvas.text(self.words, card.trimmed(PICTURE + 56, 12, 30, 24), LARGE, align="left")
