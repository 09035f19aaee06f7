"""Picking whom a snowball is for. The pick is hidden as soon as it is made."""

from math import ceil

from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.choice_turns import TargetTurn
from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, LARGE
from goose_arcade.ui.dice.ask import PROMPT, TRAY
from goose_arcade.ui.dice.choice import ChoiceAsk
from goose_arcade.ui.dice.small_dice import draw_dice
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

HEADING, FACES = TRAY.band(0, 90), TRAY.trimmed(top=96)


class TargetAsk(ChoiceAsk[TargetTurn]):
    def tiles(self) -> list[Box]:
        count = len(self.turn.choices)
        across = 2 if count <= 4 else 3 if count <= 9 else 4
        rows = FACES.stack(ceil(count / across), 170, 6)
        return [box for row in rows for box in row.row(across, 190, 6)][:count]

    def draw_on_card(self, canvas: Canvas, box: Box) -> None:
        """A slow reel: the face that a press picks, and the one that comes next."""
        side = round(min(box.height, box.width * 0.6))
        if not self.points:
            canvas.picture("props/snowball", box.centre, side)
            return
        window = Box.around(box.at(0.33, 0.5), side, side)
        canvas.panel("chosen", window)
        canvas.picture(head_picture(self._rival(0)), window.centre, side * 0.94)
        canvas.picture(head_picture(self._rival(1)), box.at(0.82, 0.5), side * 0.55, alpha=0.7)

    def draw_card_hints(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("props/snowball", box.column(0, box.height).centre, round(box.height))
        canvas.text(_("At whom?"), box.trimmed(left=box.height), BODY + 6, heading=True)

    def draw_panel(self, canvas: Canvas, cap: Cap) -> None:
        if self.turn.done:
            draw_dice(canvas, TRAY.inset(20), self.turn.thrown, len(self.turn.thrown))
            return
        self.draw_card_hints(canvas, HEADING.inset(70, 0))
        for at, (seat, box) in enumerate(zip(self.turn.choices, self.tiles(), strict=True)):
            pointed = self.points and at == self.turn.pointer()
            canvas.panel("chosen" if pointed else "field", box)
            canvas.picture(
                head_picture(self._race.players[seat]), box.centre, min(box.width, box.height) * 0.9
            )
            if pointed:
                canvas.panel("focus", box.inset(-4))
        draw_prompt(canvas, PROMPT, cap, self._rival(0).name if self.points else _("At whom?"), LARGE - 4)

    def _rival(self, ahead: int) -> Player:
        return self._race.players[self.turn.choices[(self.turn.pointer() + ahead) % len(self.turn.choices)]]
