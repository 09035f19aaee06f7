"""The details of the next game: its rules, its dice, turns or rounds, and one race or a cup."""

from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE
from goose_arcade.session.next_game import NextGame
from goose_arcade.ui.players.game_choices import details, rules_name
from goose_arcade.ui.players.picture_choices import ChoiceShelf
from goose_arcade.ui.sheet import BODY_BOX, DONE, Sheet
from goose_arcade.ui.widgets import Button, Widget

RULES = BODY_BOX.band(0, 120)
DICE, WAYS = BODY_BOX.band(146, 256), BODY_BOX.band(424, 256)
PRACTICE = DICE.inset(0, 60).column(-380, 380)


class Details(Sheet):
    icon = "icons/pencil"

    def __init__(self, players: int) -> None:
        super().__init__()
        self._players, self._game = players, NextGame(self.app.files)
        self.refresh()

    def title(self) -> str:
        return _("How shall we play?")

    def refresh(self) -> None:
        self._rules = self.app.files.chosen_rules()

    def widgets(self) -> list[Widget]:
        rules = _("Rules: {name}", name=rules_name(self._rules, touring=self.app.files.is_touring))
        dice, ways = self._shelves()
        return [
            Button(
                "rules",
                RULES,
                self.opens(self.screens.rule_sets, self._players),
                rules,
                "icons/book",
                size=LARGE,
            ),
            *dice.tiles,
            Button(
                "practice",
                PRACTICE,
                self.opens(self.screens.practice),
                _("Practise the reels"),
                "icons/reels",
            ),
            *ways.tiles,
            self.done_button(DONE),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for shelf in self._shelves():
            shelf.draw(canvas)

    def _shelves(self) -> tuple[ChoiceShelf, ChoiceShelf]:
        dice, *ways = details(self._game)
        return ChoiceShelf(DICE.trimmed(right=PRACTICE.width + 10), [dice]), ChoiceShelf(WAYS, ways)
