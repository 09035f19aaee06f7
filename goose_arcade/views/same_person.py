"""A card that has games behind it gets another name: is that a correction, or somebody else?"""

from collections.abc import Callable
from functools import partial

from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.ui.dialog import ANSWERS, Dialog
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.widgets import Button, Widget


class SamePerson(Dialog):
    first_focus = "same"

    def __init__(
        self, player: Player, name: str, same: Callable[[], object], other: Callable[[], object]
    ) -> None:
        question = _("Is {new} the same person as {old}?", new=name, old=player.name)
        super().__init__(question, goose_picture(player))
        self._same, self._other = same, other

    def widgets(self) -> list[Widget]:
        other, same = ANSWERS.row(2, 540, 30)
        return [
            Button("other", other, partial(self._answer, self._other), _("No, someone else"), "icons/people"),
            Button(
                "same",
                same,
                partial(self._answer, self._same),
                _("Yes, a new name"),
                "icons/check",
                "primary",
            ),
        ]

    def _answer(self, act: Callable[[], object]) -> None:
        self.navigator.back()
        act()
