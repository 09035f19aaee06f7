"""Automatic dice: a press throws at once, and a countdown throws for whoever lets it."""

from math import ceil

from goose_arcade.animation.easing import wave
from goose_arcade.controls.press import Press
from goose_arcade.engine.rules import Dice
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GREEN, LARGE, RED, SAND
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.thrower import PROMPT, TRAY, Thrower
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

COUNTDOWN = 4.0
COMPUTER_THINKS = 0.7
BAR = TRAY.band(-64, 52).inset(40, 0)


class AutomaticDice(Thrower):
    rolls = True

    def __init__(self, app: App, fate: Dice, thinks: float | None = None) -> None:
        """The computer `thinks` for a moment; a person gets the countdown."""
        super().__init__(app)
        self._fate, self._by_computer = fate, thinks is not None
        self._left = COUNTDOWN if thinks is None else thinks
        self._age = 0.0

    @property
    def _waits(self) -> bool:
        return self.app.settings.wait_for_press and not self._by_computer

    def press(self, press: Press) -> None:
        if press.command in ("confirm", "click"):
            self.dice = self._fate

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.dice or self._waits:
            return
        before, self._left = self._left, self._left - seconds
        if self._left <= 0:
            self.dice = self._fate
        elif ceil(self._left) < ceil(before):
            self.app.mixer.play("countdown")

    def hidden(self) -> None:
        self._left = self._left if self._by_computer else COUNTDOWN

    def draw(self, canvas: Canvas, cap: Cap) -> None:
        sway = 0 if self.app.settings.reduced_motion else 5 * wave(self._age, 0.6)
        canvas.picture("pictures/dice", TRAY.at(0.5, 0.4), 240, angle=sway)
        if self._by_computer:
            draw_prompt(canvas, PROMPT, Cap(icon="icons/robot"), _("The computer throws"))
            return
        draw_prompt(canvas, PROMPT, cap, _("Throw the dice"))
        if not self._waits:
            start, end = BAR.at(0, 0.5).shifted(50, 0), BAR.at(1, 0.5)
            canvas.line(start, end, 18, SAND)
            canvas.line(start, start.towards(end, max(0, self._left) / COUNTDOWN), 18, GREEN)
            canvas.picture("props/bubble", BAR.column(0, 60).centre, 64)
            canvas.text(
                str(ceil(self._left)), Box.around(BAR.column(0, 60).centre, 48, 44), LARGE, RED, heading=True
            )
