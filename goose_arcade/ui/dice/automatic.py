"""Automatic dice: a press throws at once, and a countdown throws for whoever lets it."""

from math import ceil

from goose_arcade.animation.easing import wave
from goose_arcade.audio import Mixer
from goose_arcade.engine.turns import COUNTDOWN, AutomaticTurn
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GREEN, LARGE, RED, SAND
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.dice.panel import PROMPT, TRAY, ThrowPanel
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

BAR = TRAY.band(-74, 52).inset(60, 0)
HOP = 18


def draw_unthrown(canvas: Canvas, box: Box, count: int) -> None:
    """One die shows no face, or it would look thrown."""
    if count == 1:
        canvas.picture("dice/blank", box.centre, round(box.height * 0.72), angle=-12)
        canvas.picture("props/question", box.centre, min(104, round(box.height * 0.32)), angle=-12)
    else:
        canvas.picture("pictures/dice", box.centre, round(box.height))


class AutomaticPanel(ThrowPanel):
    def __init__(self, turn: AutomaticTurn, mixer: Mixer, settings: SettingsFile) -> None:
        super().__init__(mixer, settings)
        self._turn = turn
        self._counted = ceil(COUNTDOWN)
        self._age = 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds
        if (left := self._turn.seconds_left) and not self._turn.method.computer and not self._turn.dice:
            if ceil(left) < self._counted:
                self._mixer.play("countdown")
            self._counted = ceil(left)

    def draw(self, canvas: Canvas, cap: Cap) -> None:
        # They hop and do not rock: with no graphics card, so large a picture costs half a frame if tilted.
        hop = 0 if self._settings.now.reduced_motion else HOP * abs(wave(self._age, 0.6))
        draw_unthrown(
            canvas, Box.around(TRAY.at(0.5, 0.42).shifted(0, -hop), 340, 340), self._turn.dice_count
        )
        if self._turn.method.computer:
            draw_prompt(canvas, PROMPT, Cap(icon="icons/robot"), _("The computer throws"))
            return
        words = _("Throw the die") if self._turn.dice_count == 1 else _("Throw the dice")
        draw_prompt(canvas, PROMPT, cap, words, LARGE - 4)
        if (left := self._turn.seconds_left) is not None:
            start, end = BAR.at(0, 0.5).shifted(50, 0), BAR.at(1, 0.5)
            canvas.line(start, end, 18, SAND)
            canvas.line(start, start.towards(end, max(0, left) / COUNTDOWN), 18, GREEN)
            canvas.picture("props/bubble", BAR.column(0, 60).centre, 64)
            canvas.text(
                str(ceil(left)), Box.around(BAR.column(0, 60).centre, 48, 44), LARGE, RED, heading=True
            )
