"""One player's turn on the screen: the call, the panel with the dice or reels, and what the caption says."""

from goose_arcade.animation.choreography import SLOWNESS
from goose_arcade.animation.easing import part
from goose_arcade.controls.claims import is_phone
from goose_arcade.controls.press import Press
from goose_arcade.engine.rules import Rules
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.hints import draw_hints
from goose_arcade.ui.dice.reels import ReelPanel
from goose_arcade.ui.dice.turn_controls import TurnControls
from goose_arcade.ui.turn.layout import CLAIM
from goose_arcade.ui.turn.thrower import CALL_SECONDS, draw_need, draw_panel, draw_thrower
from goose_arcade.ui.widgets.prompts import Cap, claim_name, draw_cap

LAST_NEWS = 2.5  # seconds for which the caption still tells how the last move ended


class TurnShow:
    def __init__(self, controls: TurnControls, settings: SettingsFile, *, explains: bool) -> None:
        """With `explains`, it says why a reel runs wild."""
        self.controls, self.turn = controls, controls.turn
        self._settings, self._explains = settings, explains
        self._age = 0.0

    @property
    def called(self) -> float:
        """How far the call has come, from 0 to 1. It holds up no press."""
        if self._settings.now.reduced_motion or self.turn.dice:
            return 1
        return part(self._age, 0, CALL_SECONDS * min(1, SLOWNESS[self._settings.now.pace] + 0.3))

    @property
    def lively(self) -> bool:
        return self.called < 1 or self.controls.panel.lively

    def hand_over(self, now: float) -> None:
        self.controls.hand_over(now)

    def press(self, press: Press) -> bool:
        """Say whether the press was this player's."""
        return self.controls.press(press)

    def update(self, seconds: float, now: float, *, covered: bool) -> None:
        self._age += seconds
        if isinstance(self.controls.panel, ReelPanel):
            self.controls.panel.machine.covered = covered
            self.controls.panel.machine.on_phone = is_phone(self.controls.claim)
        self.controls.panel.update(seconds)

    def caption(self, last_news: str) -> str:
        name, claim = self.controls.player.name, self.controls.claim
        if claim and not is_phone(claim):
            return _("Your turn, {name}! Play with: {device}", name=name, device=claim_name(claim))
        if self.turn.method.handicapped and not self._explains:
            return _("{name} leads the cup, so these reels spin faster.", name=name)
        if self._explains and self.turn.dice_count == 1:
            return _("When you could win, the reel runs too fast to aim.")
        if self._explains:
            return _("From Start, and when you could win, the second reel runs too fast to aim.")
        if last_news and self._age < LAST_NEWS:
            return last_news
        if claim:
            return _("Your turn, {name}! Look at your phone.", name=name)
        return _("Your turn, {name}!", name=name)

    def draw_hints(self, world: Canvas, rules: Rules) -> None:
        if isinstance(self.turn, ReelTurn) and self._settings.now.hints and not self.turn.dice:
            draw_hints(world, rules, self.turn)

    def draw(self, canvas: Canvas) -> None:
        player = self.controls.player
        draw_panel(canvas, player, big_moment=self.turn.method.wild)
        if (face := self.turn.escape) and not self.turn.dice:
            draw_need(canvas, _("{name} needs a {face} to get out!", name=player.name, face=face), (face,))
        elif (dice := self.turn.needed) and not self.turn.dice:
            draw_need(canvas, _("{name} needs {total}!", name=player.name, total=sum(dice)), dice)
        if claim := self.controls.claim:
            draw_cap(canvas, CLAIM, Cap(claim_name(claim)))
        draw_thrower(canvas, player, self.called)
        self.controls.draw(canvas)  # last, so that the call flies past behind the reels
