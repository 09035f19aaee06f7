"""A turn at the reels: the two reels, a word for each stop, and where each face leads."""

from collections.abc import Mapping

from goose_arcade.audio import Mixer
from goose_arcade.engine.prospects import Luck, Prospect
from goose_arcade.engine.rules import Rules
from goose_arcade.engine.turns import ReelTurn, Verdict
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.squares import square_picture
from goose_arcade.ui.dice.panel import PROMPT, TRAY, ThrowPanel
from goose_arcade.ui.dice.reel_machine import ReelMachine, draw_label
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

MACHINE = TRAY.band(0, 370).trimmed(top=-4)
OUTLOOK = TRAY.band(-110, 120)
LUCK_ICONS: Mapping[Luck, str] = {"good": "icons/good", "bad": "icons/bad"}
SOUNDS: Mapping[Verdict, str] = {"hit": "spot-on", "near": "so-close"}


class ReelPanel(ThrowPanel):
    def __init__(self, turn: ReelTurn, rules: Rules, mixer: Mixer, settings: SettingsFile) -> None:
        super().__init__(mixer, settings)
        self.machine = ReelMachine(turn.reels, mixer, settings)
        self._turn, self._rules = turn, rules
        self._verdicts: list[Verdict | None] = []

    @property
    def lively(self) -> bool:
        return not self.machine.covered

    def update(self, seconds: float) -> None:
        self.machine.update(seconds)
        for reel in self._turn.reels.pair[len(self._verdicts) :]:
            if reel.stop:
                self._verdicts.append(verdict := self._turn.verdict(len(self._verdicts)))
                if verdict:
                    self._mixer.play(SOUNDS[verdict])

    def draw(self, canvas: Canvas, cap: Cap) -> None:
        turn = self._turn
        self.machine.draw(canvas, MACHINE)
        for reel, verdict in enumerate(self._verdicts):
            if verdict and not self.machine.covered:
                look = (_("Spot on!"), INK, GOLD) if verdict == "hit" else (_("So close!"), CREAM, INK)
                draw_label(canvas, MACHINE, reel, *look)
        if self._settings.now.hints:
            self._draw_outlook(canvas)
        if turn.dice:
            return
        if self.machine.covered:
            canvas.text(_("Click the window to go on"), PROMPT)
        elif turn.method.computer:
            draw_prompt(canvas, PROMPT, Cap(icon="icons/robot"), _("The computer aims"))
        elif not self._verdicts:
            draw_prompt(canvas, PROMPT, cap, _("Stop the first reel"), BODY + 2)
        else:
            words = _("Big moment! Stop it!") if turn.method.wild else _("Stop the second reel")
            draw_prompt(canvas, PROMPT, cap, words, BODY + 2)

    def _draw_outlook(self, canvas: Canvas) -> None:
        """Under each face, where it leads. On the first reel, only faces that keep the best throw open."""
        first, dice = self._turn.reels.pair[0].stop, self._turn.dice
        outlook = self._turn.outlook(first.face if first else None)
        best = min(way.turns_to_go for way in outlook.values())
        told = [face for face, way in outlook.items() if first or way.turns_to_go == best]
        for (face, way), box in zip(outlook.items(), OUTLOOK.row(len(outlook), gap=2), strict=True):
            canvas.panel("chosen" if dice and dice[1] == face else "field", box)
            canvas.picture(f"dice/{face}", box.at(0.5, 0.24), 50)
            if first or (face in told and len(told) < len(outlook)):
                _draw_prospect(canvas, box.trimmed(top=50), self._rules, way)
            else:
                canvas.picture("props/question", box.trimmed(top=50).centre, 44, alpha=0.4)


def _draw_prospect(canvas: Canvas, box: Box, rules: Rules, way: Prospect) -> None:
    if way.luck == "plain":
        canvas.picture("props/footprint", box.centre, 38)
        return
    # Bad luck on a plain square is another goose, or a throw that is too high.
    fallback = "pictures/goose" if way.luck == "good" else "props/bump"
    picture = "icons/trophy" if way.luck == "win" else square_picture(rules, way.first_stop) or fallback
    canvas.picture(picture, box.centre.shifted(-4, -2), 62)
    if icon := LUCK_ICONS.get(way.luck):
        canvas.picture(icon, box.at(1, 1).shifted(-18, -20), 28)
