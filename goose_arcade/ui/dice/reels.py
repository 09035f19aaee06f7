"""A turn at the reels: a reel for each die, a word for each stop, and where each face leads."""

from collections.abc import Mapping

from goose_arcade.engine.race import Race
from goose_arcade.engine.turns import ReelTurn, Verdict
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK
from goose_arcade.ui.app import App
from goose_arcade.ui.board.hints import draw_hints
from goose_arcade.ui.dice.aims import draw_aims
from goose_arcade.ui.dice.ask import PROMPT, TRAY, Ask
from goose_arcade.ui.dice.reel_machine import ReelMachine, draw_label
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

MACHINE = TRAY.band(0, 370).trimmed(top=-4)
AIMS = TRAY.band(-102, 100).trimmed(right=54)
SOUNDS: Mapping[Verdict, str] = {"hit": "spot-on", "near": "so-close"}


class ReelAsk(Ask[ReelTurn]):
    def __init__(self, turn: ReelTurn, race: Race, app: App, *, alone: bool) -> None:
        super().__init__(turn, race, app, alone=alone)
        self.machine = ReelMachine(turn.reels, app.mixer, app.files.settings, ticks=alone)
        self._verdicts: list[Verdict | None] = []
        self._aims = turn.aims(None)

    @property
    def lively(self) -> bool:
        return self.machine.lively

    @property
    def remark(self) -> str:
        return verdicts()[last] if self._verdicts and (last := self._verdicts[-1]) else ""

    def update(self, seconds: float) -> None:
        self.machine.covered, self.machine.on_phone = self.covered, self.on_phone
        self.machine.update(seconds)
        for reel in range(len(self._verdicts), len(self.turn.reels.faces)):
            self._verdicts.append(verdict := self.turn.verdict(reel))
            self._aims = self.turn.aims(self.turn.reels.faces[0])
            if verdict and self._alone:
                self._app.mixer.play(SOUNDS[verdict])

    def draw_on_board(self, world: Canvas) -> None:
        if self._app.settings.hints and not self.turn.dice:
            draw_hints(world, self._rules, self.turn)

    def draw_on_card(self, canvas: Canvas, box: Box) -> None:
        self.machine.draw(canvas, box)

    def draw_card_hints(self, canvas: Canvas, box: Box) -> None:
        if self._app.settings.hints:
            draw_aims(canvas, box, self._rules, self._aims)

    def draw_panel(self, canvas: Canvas, cap: Cap) -> None:
        if not self.turn.dice:
            self.draw_card_hints(canvas, AIMS)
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
        turn = self.turn
        if self.machine.covered:
            canvas.text(_("Click the window to go on"), PROMPT)
        elif turn.method.computer:
            draw_prompt(canvas, PROMPT, cap, _("The computer aims"))
        else:
            draw_prompt(canvas, PROMPT, cap, self._what_to_stop(), BODY + 2)

    def _what_to_stop(self) -> str:
        if (live := self.turn.reels.live) and live.wild:
            return _("Big moment! Stop it!")
        if self.turn.dice_count == 1:
            return _("Stop the reel")
        return _("Stop the second reel") if self._verdicts else _("Stop the first reel")


def verdicts() -> Mapping[Verdict, str]:
    return {"hit": _("Spot on!"), "near": _("So close!")}
