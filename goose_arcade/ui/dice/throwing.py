"""The open turns on the television. A turn is a round with one thrower, and only their layouts differ."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from goose_arcade.controls.claims import is_phone
from goose_arcade.controls.press import MOUSE, Press
from goose_arcade.engine.turns import Turn
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.answer import AnswerAsk
from goose_arcade.ui.dice.ask import Ask
from goose_arcade.ui.dice.automatic import AutomaticAsk
from goose_arcade.ui.dice.egg import CRACK_SECONDS, EggAsk
from goose_arcade.ui.dice.manual import ManualAsk
from goose_arcade.ui.dice.reels import ReelAsk
from goose_arcade.ui.dice.target import TargetAsk

ASKS: Mapping[str, type[Ask[Any]]] = {
    "automatic": AutomaticAsk, "manual": ManualAsk, "reels": ReelAsk, "egg": EggAsk, "target": TargetAsk,
    "answer": AnswerAsk,
}  # fmt: skip


class Throwing(ABC):
    def __init__(self, session: Session, app: App) -> None:
        self.asks: dict[int, Ask[Turn]] = {}  # by seat
        self.alone = session.alone
        self._session, self._app = session, app
        self.race = session.race  # as the throwing began
        self.cracks: dict[int, float] = {}  # by seat, how far its egg has come apart
        self._cracked = {one.seat for one in self.race.declared if one.throw.egg}

    @property
    def lively(self) -> bool:
        return bool(self.cracks) or any(ask.lively for ask in self.asks.values())

    @property
    def answers(self) -> list[AnswerAsk]:
        """While a quiz card is up."""
        return [ask for ask in self.asks.values() if isinstance(ask, AnswerAsk)]

    @property
    def shows_the_answer(self) -> bool:
        answers = self.answers
        all_in = bool(answers) and all(ask.turn.done for ask in answers)
        return all_in and (any(ask.holds for ask in answers) or self._app.mixer.speech.busy)

    @property
    def hides_the_standings(self) -> bool:
        return not self.alone

    @property
    def watched(self) -> Turn | None:
        """The turn that the camera should close in on."""
        return None

    def open(self, turn: Turn) -> None:
        if self._session.race.declaration(turn.seat).throw.egg and turn.seat not in self._cracked:
            self._cracked.add(turn.seat)
            self.cracks[turn.seat] = 0
            self._app.mixer.play("crack")
        self.asks[turn.seat] = ASKS[turn.kind](turn, self.race, self._app, alone=self.alone)
        if self.answers == [self.asks[turn.seat]]:
            self.answers[0].read_aloud()

    def eggs(self, seat: int) -> int:
        """One that is cracked is gone at once."""
        return self.race.state.peons[seat].eggs - (seat in self._cracked)

    def claim(self, seat: int) -> str | None:
        """The only button or phone that may answer for this seat, if there is one."""
        return self._app.devices.claims.in_force(self._session.players[seat])

    def update(self, seconds: float, *, covered: bool) -> None:
        self.cracks = {seat: at + seconds / CRACK_SECONDS for seat, at in self.cracks.items() if at < 1}
        for seat, ask in self.asks.items():
            ask.on_phone, ask.is_free = is_phone(claim := self.claim(seat)), claim in (None, MOUSE)
            ask.covered = covered and not ask.on_phone
            ask.update(seconds)
        if all(ask.turn.done and ask.revealed is None for ask in self.answers):
            for at, answer in enumerate(self.answers):
                answer.reveal(aloud=not at)

    @abstractmethod
    def hand_over(self) -> None:
        """Ignore presses that were still meant for what came before."""

    @abstractmethod
    def press(self, press: Press) -> bool:
        """Say whether the press was for somebody's throw."""

    def caption(self) -> str:
        """What to say under the board, if the layout leaves that to others."""
        return ""

    def draw_on_board(self, world: Canvas) -> None:
        """Under the geese. The hints of several would be a muddle."""
        for ask in self.asks.values() if self.alone else ():
            ask.draw_on_board(world)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...
