"""What every choice has in common on the television: a pointer that goes round, arrows and the mouse."""

from abc import abstractmethod
from typing import TypeVar

from goose_arcade.controls.press import DIRECTIONS, Press
from goose_arcade.engine.choice_turns import ChoiceTurn
from goose_arcade.engine.race import Race
from goose_arcade.render.box import Box
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.ask import Ask

AnyChoice = TypeVar("AnyChoice", bound=ChoiceTurn)
LOOK_FIRST = 0.5  # seconds


class ChoiceAsk(Ask[AnyChoice]):
    types = True

    def __init__(self, turn: AnyChoice, race: Race, app: App, *, alone: bool) -> None:
        super().__init__(turn, race, app, alone=alone)
        self.age = 0.0
        self._pointed = turn.pointer()

    @property
    def points(self) -> bool:
        """Whether the pointer shows. A phone's player has none."""
        return not (self.on_phone or self.turn.done or self.turn.method.computer)

    @abstractmethod
    def tiles(self) -> list[Box]:
        """Where each choice is in the panel."""

    def update(self, seconds: float) -> None:
        self.age += seconds
        if self._pointed != self.turn.pointer() and self._alone and self.points:
            self._app.mixer.play("reel-tick")
        self._pointed = self.turn.pointer()

    def admits(self, press: Press) -> bool:
        return self.age >= LOOK_FIRST

    def confirms(self, press: Press) -> bool:
        under = [at for at, box in enumerate(self.tiles()) if press.point and box.holds(press.point)]
        if press.command in DIRECTIONS:
            self.turn.steer(sum(DIRECTIONS[press.command]))
        elif under:
            self.turn.steer(under[0] - self.turn.pointer())
        return press.command in ("confirm", "click")
