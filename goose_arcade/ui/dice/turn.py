"""Whose turn it is, how they throw, and which presses are theirs."""

from typing import NamedTuple

from goose_arcade.animation.choreography import SLOWNESS
from goose_arcade.controls.press import Press
from goose_arcade.engine.players import DiceMode, Player
from goose_arcade.engine.prospects import is_big_moment
from goose_arcade.engine.race import Race
from goose_arcade.engine.state import State
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.automatic import COMPUTER_THINKS, AutomaticDice
from goose_arcade.ui.dice.manual import ManualDice
from goose_arcade.ui.dice.mini_game import MiniGame
from goose_arcade.ui.dice.thrower import Thrower
from goose_arcade.ui.guard import Guard
from goose_arcade.ui.widgets.prompts import cap_for, claim_name

HANDOVER = 0.4, 2.0  # seconds of quiet before a press is this turn's, and the longest wait for them


class Terms(NamedTuple):
    """All that a turn hangs on. While they stay the same, a pause costs no half-made throw."""

    state: State
    player: Player
    mode: DiceMode
    wild: bool
    delay_ms: int

    @classmethod
    def now(cls, app: App, race: Race, seat: int) -> "Terms":
        player = race.players[seat]
        mode = app.dice_mode(player)
        wild = mode == "reels" and not app.settings.pure_skill and is_big_moment(race.rules, race.state)
        return cls(race.state, player, mode, wild, app.settings.delay_ms)


class Turn:
    def __init__(self, app: App, race: Race, terms: Terms) -> None:
        self.terms = terms
        self.thrower = _thrower(app, race, terms)
        self._app = app
        self._explains = terms.wild and not app.told_of_big_moment
        app.told_of_big_moment |= terms.wild
        self.hand_over()
        app.mixer.play("big-moment" if terms.wild else f"honk-{terms.player.colour}")
        claim = app.devices.claims.in_force(terms.player)
        if claim and (pad := app.devices.pads.find(claim)):
            pad.rumble()

    def hand_over(self) -> None:
        self._guard = Guard(self._app.clock(), *HANDOVER)

    def press(self, press: Press) -> None:
        admitted = self._app.devices.claims.admit(self.terms.player, press, typing=self.thrower.typed)
        if admitted is None or self.thrower.dice:
            return
        # Typed dice can be confirmed at once: two digits are no accident.
        if self.thrower.entered == 2 or not self._guard.stops(admitted):
            self.thrower.press(admitted)

    def draw(self, canvas: Canvas) -> None:
        device = self._app.devices.claims.in_force(self.terms.player) or self._app.devices.last
        self.thrower.draw(canvas, cap_for("confirm", device, self._app.settings))

    def call(self) -> str:
        name, claim = self.terms.player.name, self._app.devices.claims.in_force(self.terms.player)
        if claim:
            return _("Your turn, {name}! Play with: {device}", name=name, device=claim_name(claim))
        return (
            _("Big moment for {name}!", name=name) if self.terms.wild else _("Your turn, {name}!", name=name)
        )

    def explanation(self) -> list[str]:
        """Why the second reel runs wild, the first time that it does."""
        if not self._explains:
            return []
        return [
            _("From Start, and when you could win, the second reel runs wild."),
            _("You still stop it, but nobody can aim it. That keeps the race fair."),
        ]


def _thrower(app: App, race: Race, terms: Terms) -> Thrower:
    if terms.mode == "reels":
        return MiniGame(app, race, terms.player, wild=terms.wild)
    if terms.mode == "manual":
        return ManualDice(app)
    thinks = COMPUTER_THINKS * SLOWNESS[app.settings.pace] if terms.player.computer else None
    return AutomaticDice(app, race.automatic_dice(), thinks)
