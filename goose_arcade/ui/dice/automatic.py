"""Automatic dice: a press throws at once, and a countdown throws for whoever lets it."""

from math import ceil

from goose_arcade.animation.easing import part, wave
from goose_arcade.engine.race import Race
from goose_arcade.engine.turns import COUNTDOWN, AutomaticTurn
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.ask import PROMPT, TRAY, Ask
from goose_arcade.ui.dice.small_dice import draw_dice
from goose_arcade.ui.widgets.meters import draw_bar, draw_seconds
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

BAR = TRAY.band(-74, 52).inset(60, 0)
HOP = 18
TUMBLE = 0.4  # seconds


def draw_unthrown(canvas: Canvas, box: Box, count: int) -> None:
    """One die shows no face, or it would look thrown."""
    if count == 1:
        canvas.picture("dice/blank", box.centre, round(box.height * 0.9))
        canvas.picture("props/question", box.centre, round(box.height * 0.42))
    else:
        canvas.picture("pictures/dice", box.centre, round(box.height))


class AutomaticAsk(Ask[AutomaticTurn]):
    rolls = True

    def __init__(self, turn: AutomaticTurn, race: Race, app: App, *, alone: bool) -> None:
        super().__init__(turn, race, app, alone=alone)
        self._counted = ceil(COUNTDOWN)
        self._age = self._since_thrown = 0.0
        self._landed = False

    @property
    def lively(self) -> bool:
        return self.turn.dice is not None and self._since_thrown < TUMBLE

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self.turn.dice:
            if not (self._landed or self._alone):
                self._app.mixer.play("dice-land")
            self._landed, self._since_thrown = True, self._since_thrown + seconds
        elif self._alone and (left := self.turn.seconds_left) and not self.turn.method.computer:
            if ceil(left) < self._counted:
                self._app.mixer.play("countdown")
            self._counted = ceil(left)

    def draw_on_card(self, canvas: Canvas, box: Box) -> None:
        if self.turn.dice:
            tumble = canvas.moving(part(self._since_thrown, 0, TUMBLE))
            draw_dice(canvas, box, self.turn.dice, self.turn.dice_count, tumble)
        else:
            draw_unthrown(canvas, box, self.turn.dice_count)

    def draw_panel(self, canvas: Canvas, cap: Cap) -> None:
        # They hop and do not rock: with no graphics card, so large a picture costs half a frame if tilted.
        hop = canvas.moving(HOP * abs(wave(self._age, 0.6)), 0)
        huge = (
            self.turn.dice_count == 1 and self.turn.seconds_left is None
        )  # It has the countdown's room too.
        side, middle = (450, TRAY.at(0.5, 0.52)) if huge else (340, TRAY.at(0.5, 0.42))
        draw_unthrown(canvas, Box.around(middle.shifted(0, -hop), side, side), self.turn.dice_count)
        if self.turn.method.computer:
            draw_prompt(canvas, PROMPT, cap, _("The computer throws"))
            return
        words = _("Throw the die") if self.turn.dice_count == 1 else _("Throw the dice")
        draw_prompt(canvas, PROMPT, cap, words, LARGE - 4)
        if (left := self.turn.seconds_left) is not None:
            draw_bar(canvas, BAR.at(0, 0.5).shifted(50, 0), BAR.at(1, 0.5), 18, left / COUNTDOWN)
            draw_seconds(canvas, BAR.column(0, 60).centre, 64, left)
