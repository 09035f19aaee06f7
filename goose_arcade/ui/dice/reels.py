"""A turn at the reels: a reel for each die, a word for each stop, and where each face leads."""

from collections.abc import Mapping

from goose_arcade.audio import Mixer
from goose_arcade.engine.rules import FACES, Rules
from goose_arcade.engine.turns import ReelTurn, Verdict
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.dice.outlook import draw_prospect, worth_telling
from goose_arcade.ui.dice.panel import PROMPT, TRAY, ThrowPanel
from goose_arcade.ui.dice.reel_machine import ReelMachine, draw_label
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

MACHINE = TRAY.band(0, 370).trimmed(top=-4)
OUTLOOK = TRAY.band(-110, 120)
SOUNDS: Mapping[Verdict, str] = {"hit": "spot-on", "near": "so-close"}


class ReelPanel(ThrowPanel):
    def __init__(self, turn: ReelTurn, rules: Rules, mixer: Mixer, settings: SettingsFile) -> None:
        super().__init__(mixer, settings)
        self.machine = ReelMachine(turn.reels, mixer, settings)
        self._turn, self._rules = turn, rules
        self._verdicts: list[Verdict | None] = []

    @property
    def lively(self) -> bool:
        return self.machine.lively

    def update(self, seconds: float) -> None:
        self.machine.update(seconds)
        for reel in self._turn.reels.pair[len(self._verdicts) :]:
            if reel.stop:
                self._verdicts.append(verdict := self._turn.verdict(len(self._verdicts)))
                if verdict:
                    self._mixer.play(SOUNDS[verdict])

    def draw(self, canvas: Canvas, cap: Cap) -> None:
        if self._settings.now.hints:
            self._draw_outlook(canvas)
        if not self._turn.dice:
            self._draw_prompt(canvas, cap)
        self.machine.draw(canvas, MACHINE)
        for reel, verdict in enumerate(self._verdicts):
            if verdict and not self.machine.covered:
                draw_label(
                    canvas,
                    self.machine.windows(MACHINE)[reel],
                    verdicts()[verdict],
                    *((INK, GOLD) if verdict == "hit" else (CREAM, INK)),
                )

    def _draw_prompt(self, canvas: Canvas, cap: Cap) -> None:
        turn = self._turn
        if self.machine.covered:
            canvas.text(_("Click the window to go on"), PROMPT)
        elif turn.method.computer:
            draw_prompt(canvas, PROMPT, Cap(icon="icons/robot"), _("The computer aims"))
        else:
            draw_prompt(canvas, PROMPT, cap, self._what_to_stop(), BODY + 2)

    def _what_to_stop(self) -> str:
        if (live := self._turn.reels.live) and live.wild:
            return _("Big moment! Stop it!")
        if self._turn.dice_count == 1:
            return _("Stop the reel")
        return _("Stop the second reel") if self._verdicts else _("Stop the first reel")

    def _draw_outlook(self, canvas: Canvas) -> None:
        told, dice = worth_telling(self._turn), self._turn.dice
        for face, box in zip(FACES, OUTLOOK.row(len(FACES), gap=2), strict=True):
            canvas.panel("chosen" if dice and dice[-1] == face else "field", box)
            canvas.picture(f"dice/{face}", box.at(0.5, 0.24), 50)
            if face in told:
                draw_prospect(canvas, box.trimmed(top=50), self._rules, told[face])
            else:
                canvas.picture("props/question", box.trimmed(top=50).centre, 44, alpha=0.4)


def verdicts() -> Mapping[Verdict, str]:
    return {"hit": _("Spot on!"), "near": _("So close!")}
