"""One turn at the screen: its panel, and which presses are the player's."""

from goose_arcade.controls.claims import device_of
from goose_arcade.controls.press import Press
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import Rules
from goose_arcade.engine.turns import AutomaticTurn, ManualTurn, ReelTurn, Turn
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.ui.dice.automatic import AutomaticPanel
from goose_arcade.ui.dice.equipment import Equipment
from goose_arcade.ui.dice.manual import ManualPanel
from goose_arcade.ui.dice.panel import ThrowPanel
from goose_arcade.ui.dice.reels import ReelPanel
from goose_arcade.ui.guard import Guard
from goose_arcade.ui.widgets.prompts import cap_for

HANDOVER = 0.4, 2.0  # seconds of quiet before a press is this turn's, and the longest wait for them


class TurnControls:
    def __init__(self, session: Session, turn: Turn, equipment: Equipment, now: float) -> None:
        self.turn = turn
        self.panel = panel_for(turn, session.race.rules, equipment)
        self._session, self._settings, self._devices = session, equipment.settings, equipment.devices
        self.hand_over(now)
        if self.claim and (pad := self._devices.pads.find(device_of(self.claim))):
            pad.rumble()

    @property
    def player(self) -> Player:
        return self._session.players[self.turn.seat]

    @property
    def claim(self) -> str | None:
        """The only pad or key that may play this turn, if there is one."""
        return self._devices.claims.in_force(self.player)

    @property
    def can_erase(self) -> bool:
        return isinstance(self.turn, ManualTurn) and bool(self.turn.faces)

    def hand_over(self, now: float) -> None:
        """Ignore presses that were still meant for what came before."""
        self._guard = Guard(now, *HANDOVER)

    def press(self, press: Press) -> bool:
        """Say whether the press was this player's."""
        typed = self.turn if isinstance(self.turn, ManualTurn) else None
        admitted = self._devices.claims.admit(self.player, press, typing=typed is not None)
        if admitted is None:
            return False
        # Typed dice can be confirmed at once: a digit is no accident.
        if ((typed and typed.complete) or not self._guard.stops(admitted)) and self.panel.confirms(admitted):
            self._session.press(self.turn.seat, admitted.at)
        return True

    def draw(self, canvas: Canvas) -> None:
        self.panel.draw(canvas, cap_for("confirm", self.claim or self._devices.last, self._settings.now))


def panel_for(turn: Turn, rules: Rules, equipment: Equipment) -> ThrowPanel:
    mixer, settings, devices = equipment
    if isinstance(turn, ReelTurn):
        return ReelPanel(turn, rules, mixer, settings)
    if isinstance(turn, ManualTurn):
        return ManualPanel(turn, mixer, settings, devices)
    assert isinstance(turn, AutomaticTurn)
    return AutomaticPanel(turn, mixer, settings)
