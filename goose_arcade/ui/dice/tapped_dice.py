"""Real dice on one button: a tap for each pip, and a pause after each die."""

from goose_arcade.engine.rules import FACES
from goose_arcade.engine.turns import ManualTurn

PAUSE = 1.2  # seconds


class TappedDice:
    def __init__(self, turn: ManualTurn) -> None:
        self.pips = 0  # of the die that is being tapped
        self._turn = turn
        self._quiet = 0.0

    @property
    def faces(self) -> list[int]:
        return [*self._turn.faces, self.pips] if self.pips else self._turn.faces

    @property
    def settled(self) -> bool:
        """Whether all the dice are given, and have been left alone long enough to count."""
        return self._turn.complete and self._quiet >= PAUSE / 2

    def tap(self) -> None:
        """After six it starts again from one."""
        if not self._turn.complete:
            self.pips, self._quiet = self.pips % len(FACES) + 1, 0

    def type(self, face: int) -> bool:
        if taken := self._turn.add(face):
            self.pips, self._quiet = 0, -PAUSE
        return taken

    def erase(self) -> None:
        if not self.pips:
            self._turn.erase()
        self.pips = 0

    def update(self, seconds: float) -> None:
        self._quiet += seconds
        if self.pips and self._quiet >= PAUSE:
            self._turn.add(self.pips)
            self.pips, self._quiet = 0, 0
