"""Whose throw a press is for, when all throw together. Those who share a button take turns at it."""

from goose_arcade.controls.claims import Claims, is_phone, is_press_of
from goose_arcade.controls.press import Press
from goose_arcade.engine.turns import Turn
from goose_arcade.session import Session
from goose_arcade.ui.guard import Guard, Wait

HANDOVER = Wait(0.35, 0.35, longest=1.2)  # A child who never stops tapping must get to throw.


class Buttons:
    def __init__(self, session: Session, claims: Claims) -> None:
        self._session, self._claims = session, claims
        self._up: dict[str | None, tuple[Turn, Guard]] = {}  # by button; None is any that is nobody's own

    def line_up(self, now: float) -> None:
        """Give each button to the first who has yet to throw with it. The others' time stands still."""
        before, self._up = self._up, {}
        for seat, turn in sorted(self._session.turns.items()):
            if not (turn.method.computer or turn.done):
                button = self._claims.in_force(self._session.players[seat])
                # Automatic dice need no button, but a phone shows one player at a time.
                turn.queued = button in self._up and (turn.kind != "automatic" or is_phone(button))
                if button not in self._up:
                    same = button in before and before[button][0] is turn
                    self._up[button] = before[button] if same else (turn, Guard(now, HANDOVER))

    def hand_over(self, now: float) -> None:
        """Ignore presses that were still meant for what came before."""
        self._up = {}
        self.line_up(now)

    def claims(self, press: Press) -> bool:
        """Whether this press is of a button that somebody is about to throw with."""
        return self._button(press) in self._up

    def seat_for(self, press: Press) -> int | None:
        """Whose press it is. None if it came too soon after the last player's."""
        turn, guard = self._up[self._button(press)]
        return None if guard.stops(press) else turn.seat

    def _button(self, press: Press) -> str | None:
        """The claim that this is a press of, None for a press that is nobody's own, or "" for no press."""
        own = filter(None, map(self._claims.in_force, self._session.race.present))
        pressed = sorted((claim for claim in own if is_press_of(claim, press)), key=self._up.__contains__)
        confirms = press.command in ("confirm", "click")
        if pressed and (pressed[-1] in self._up or not (confirms and self._stands_in)):
            return pressed[-1]
        return None if confirms else ""

    @property
    def _stands_in(self) -> bool:
        """Whether someone is up whose pad or phone is gone. There may be no button left that is nobody's."""
        return None in self._up and self._claims.is_gone(self._session.players[self._up[None][0].seat])
