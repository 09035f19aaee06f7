"""A yes or no, before something that cannot be taken back."""

from collections.abc import Callable

from goose_arcade.language import _
from goose_arcade.ui.dialog import ANSWERS, Dialog
from goose_arcade.ui.widgets import Button, Widget


class Question(Dialog):
    def __init__(self, question: str, yes: str, act: Callable[[], object]) -> None:
        super().__init__(question, "pictures/goose")
        self._yes, self._act = yes, act

    def widgets(self) -> list[Widget]:
        no, yes = ANSWERS.row(2, 520, 30)
        return [
            Button("no", no, self.go_back, _("No, go back"), "icons/left", sound="back"),
            Button("yes", yes, self._agree, self._yes, "icons/check", "primary"),
        ]

    def _agree(self) -> None:
        self.navigator.back()
        self._act()
