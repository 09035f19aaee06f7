"""A rule set, or a shelf of them, as a row: a picture, a name, a sentence and the minutes."""

from dataclasses import dataclass

from goose_arcade.engine.rules import Picture, Rules
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, SMALL
from goose_arcade.ui.widgets import Tile

MINUTES = 190  # wide


@dataclass
class SetRow(Tile):
    picture: str
    title: str
    sentence: str
    minutes: str | None = None  # None for a shelf, which has an arrow
    chosen: bool = False

    @property
    def spoken(self) -> str:
        return f"{self.title}. {self.sentence}"

    def draw(self, canvas: Canvas) -> None:
        box, side = self.box, round(self.box.height * 0.86)
        canvas.panel("chosen" if self.chosen else "button" if self.minutes is None else "field", box)
        canvas.picture(self.picture, box.column(16, side).centre, side)
        words = box.trimmed(side + 36, 8, MINUTES + 70, 10)
        canvas.text(self.title, words.band(0, words.height / 2), BODY + 6, align="left", heading=True)
        canvas.text(self.sentence, words.trimmed(top=words.height / 2), SMALL + 2, align="left")
        canvas.text(self.minutes or "", box.column(-MINUTES - 66, MINUTES), BODY, FADED_INK, "right")
        if self.chosen or self.minutes is None:
            canvas.picture("icons/check" if self.chosen else "icons/right", box.column(-64, 52).centre, 50)


def picture_of(rules: Rules) -> str:
    """What marks these rules out."""
    pictures: set[Picture | None] = set(map(rules.picture, rules.squares))
    marks = {
        f"pictures/board-{rules.board.name}": rules.twist or rules.everyone_finishes,
        "props/pot": rules.has_stakes,
        "pictures/frog": rules.occupied == "leap",
        "pictures/old-sheet": rules.occupied == "swap",
        "pictures/dice": "dice" in pictures,
        "pictures/well": any(square.hold for square in rules.squares.values()),
        "pictures/classic": "death" in pictures,
        "pictures/inn": "inn" in pictures,
    }
    return next((name for name, fits in marks.items() if fits), "pictures/goose")
