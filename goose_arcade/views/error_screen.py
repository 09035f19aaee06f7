"""What the player sees after an unexpected error."""

from pathlib import Path

from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, LARGE, RED, SMALL
from goose_arcade.ui.dialog import ANSWERS, CARD, WORDS
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Button, Widget


class ErrorScreen(Screen):
    def __init__(self, fate: str, log: Path) -> None:
        """`fate` says what has become of the game, if one was under way."""
        super().__init__()
        self._fate, self._log = fate, log

    def widgets(self) -> list[Widget]:
        return [
            Button("quit", ANSWERS.row(1, 420)[0], self.navigator.restart, _("Quit"), "icons/door", "primary")
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.panel("card", CARD)
        canvas.picture("geese/white-sad", WORDS.at(0, 0.5).shifted(-160, 0), 256)
        canvas.text(_("Oh dear! Something went wrong."), WORDS.band(0, 80), LARGE + 6, RED, heading=True)
        words = " ".join(filter(None, (self._fate, _("The details are in this file:"))))
        canvas.text(words, WORDS.band(90, 160), BODY)
        canvas.text(str(self._log), WORDS.trimmed(top=250), SMALL)
