"""A turn at the reels, by a person or by the computer."""

from goose_arcade.audio import Mixer
from goose_arcade.engine.rules import FACES, Dice
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, GOLD, INK, SMALL
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.hints import LUCK_ICONS, LUCK_TINTS
from goose_arcade.ui.dice.panel import PROMPT, TRAY, ThrowPanel, draw_sum
from goose_arcade.ui.dice.reel_machine import ReelMachine
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

OUTLOOK_WIDTH = 118


class ReelPanel(ThrowPanel):
    def __init__(self, turn: ReelTurn, mixer: Mixer, settings: SettingsFile) -> None:
        super().__init__(mixer, settings)
        self.machine = ReelMachine(turn.reels, mixer, settings)
        self._turn = turn

    @property
    def lively(self) -> bool:
        return not self.machine.covered

    def update(self, seconds: float) -> None:
        self.machine.update(seconds)

    def draw(self, canvas: Canvas, cap: Cap) -> None:
        if self._turn.method.wild:
            canvas.panel("flat", TRAY.inset(-8, -4).trimmed(bottom=-54), tint=GOLD)
        self._draw_machine(canvas)
        if self.machine.covered:
            canvas.text(_("Click the window to go on"), PROMPT)
        elif self._turn.method.computer:
            draw_prompt(canvas, PROMPT, Cap(icon="icons/robot"), _("The computer aims"))
        elif self._turn.method.wild and self._first:
            draw_prompt(canvas, PROMPT, cap, _("Big moment! Stop it!"), BODY, INK)
        else:
            draw_prompt(
                canvas, PROMPT, cap, _("Stop the second reel") if self._first else _("Stop the first reel")
            )

    def draw_thrown(self, canvas: Canvas, dice: Dice, rolled: float, hops: int) -> None:
        self._draw_machine(canvas)
        draw_sum(canvas, dice, PROMPT)

    def _draw_machine(self, canvas: Canvas) -> None:
        self.machine.draw(canvas, machine_box(hints=self._settings.now.hints))
        if self._settings.now.hints:
            self._draw_outlook(canvas)

    @property
    def _first(self) -> int | None:
        stop = self._turn.reels.pair[0].stop
        return stop.face if stop else None

    def _draw_outlook(self, canvas: Canvas) -> None:
        """What each face of the second reel would bring."""
        column = TRAY.column(-OUTLOOK_WIDTH, OUTLOOK_WIDTH)
        for face, row in zip(FACES, column.stack(len(FACES), 54, 2), strict=True):
            chosen = self._turn.dice is not None and self._turn.dice[1] == face
            canvas.panel("chosen" if chosen else "field", row)
            canvas.picture(f"dice/{face}", row.column(4, 44).centre, 44, alpha=1 if self._first else 0.45)
            if self._first:
                prospect = self._turn.prospects[self._first, face]
                canvas.text(
                    str(prospect.end),
                    row.column(48, 40),
                    SMALL + 2,
                    INK if chosen else LUCK_TINTS[prospect.luck],
                )
                if icon := LUCK_ICONS.get(prospect.luck):
                    canvas.picture(icon, row.column(-30, 26).centre, 26)
            else:
                canvas.picture("props/question", row.trimmed(left=48).centre, 36, alpha=0.45)


def machine_box(*, hints: bool) -> Box:
    return TRAY.trimmed(right=OUTLOOK_WIDTH + 6) if hints else TRAY.inset(50, 0)
