"""A yes or no, before something that cannot be taken back."""

from collections.abc import Callable
from functools import partial

from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.ui.dialog import ANSWERS, Dialog
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.widgets import Button, Widget

Act = Callable[[], object]
NO, YES = ANSWERS.row(2, 540, 30)


class Question(Dialog):
    def __init__(self, question: str, yes: str, act: Act, picture: str = "pictures/goose") -> None:
        super().__init__(question, picture)
        self._no = Button("no", NO, self.go_back, _("No, go back"), "icons/left", sound="back")
        self._yes = Button("yes", YES, partial(self._answer, act), yes, "icons/check", "primary")

    def widgets(self) -> list[Widget]:
        return [self._no, self._yes]

    def _answer(self, act: Act) -> None:
        self.navigator.back()
        act()


class SamePerson(Question):
    """A card that has games behind it gets another name: is that a correction, or somebody else?"""

    first_focus = "yes"

    def __init__(self, player: Player, name: str, same: Act, other: Act) -> None:
        question = _("Is {new} the same person as {old}?", new=name, old=player.name)
        super().__init__(question, _("Yes, a new name"), same, goose_picture(player))
        self._no = Button("no", NO, partial(self._answer, other), _("No, someone else"), "icons/people")
