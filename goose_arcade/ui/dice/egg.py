"""The offer of an egg after a poor throw, and the egg as it cracks."""

from goose_arcade.animation.easing import overshoot, part, wave
from goose_arcade.animation.spiral import Point
from goose_arcade.controls.press import Press
from goose_arcade.engine.choice_turns import EggTurn
from goose_arcade.engine.rules import START
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, LARGE
from goose_arcade.ui.dice.aims import draw_prospect
from goose_arcade.ui.dice.ask import PROMPT, TRAY
from goose_arcade.ui.dice.choice import ChoiceAsk
from goose_arcade.ui.dice.small_dice import draw_dice, draw_way
from goose_arcade.ui.widgets.meters import draw_seconds
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

CRACK_SECONDS = 1.1
THROWN, WAY, ANSWERS = TRAY.band(0, 130).inset(130, 0), TRAY.band(134, 90).inset(60, 0), TRAY.band(-250, 250)


class EggAsk(ChoiceAsk[EggTurn]):
    @property
    def lively(self) -> bool:
        return not (self.turn.done or self._app.settings.reduced_motion)

    def admits(self, press: Press) -> bool:
        if press.steady and self.turn.is_patient and super().admits(press):
            self.turn.choose(False)  # A child who never stops tapping must get to move.
        return super().admits(press) and not press.steady

    def tiles(self) -> list[Box]:
        return ANSWERS.row(len(self.turn.choices), 250)

    def draw_on_card(self, canvas: Canvas, box: Box) -> None:
        if self.turn.done:
            draw_dice(canvas, box, self.turn.thrown, len(self.turn.thrown))
        else:
            self._draw_answers(canvas, box.row(len(self.turn.choices), box.height * 1.4, 4))

    def draw_card_hints(self, canvas: Canvas, box: Box) -> None:
        way = self.turn.prospects[self.turn.thrown]
        if way.luck != "plain":
            draw_prospect(canvas, box.column(-box.height, box.height), self._rules, way)
            box = box.trimmed(right=box.height)
        draw_way(canvas, box, self._race.state.squares[self.turn.seat] or START, way.end)

    def draw_panel(self, canvas: Canvas, cap: Cap) -> None:
        draw_dice(canvas, THROWN, self.turn.thrown, len(self.turn.thrown))
        self.draw_card_hints(canvas, WAY)
        if self.turn.done:
            return
        self._draw_answers(canvas, self.tiles())
        cracks = self.turn.choices[self.turn.pointer()] or self.on_phone
        draw_prompt(canvas, PROMPT, cap, _("Crack an egg?") if cracks else _("Keep this throw"), LARGE - 4)
        if (left := self.turn.seconds_left) is not None and not self.turn.method.computer:
            draw_seconds(canvas, self.tiles()[-1].at(1, 0.5).shifted(56, 0), 84, left)

    def _draw_answers(self, canvas: Canvas, boxes: list[Box]) -> None:
        for at, (cracks, box) in enumerate(zip(self.turn.choices, boxes, strict=True)):
            canvas.panel("chosen" if self.points and at == self.turn.pointer() else "field", box)
            rocks = 0 if canvas.reduced_motion or not cracks else 10 * wave(self.age, 2)
            side = round(min(box.width, box.height * 0.78) * 0.9)
            canvas.picture("props/egg" if cracks else "icons/check", box.centre, side, angle=rocks)
            if self.points and len(boxes) > 1 and at == self.turn.pointer():
                canvas.panel("focus", box.inset(-4))


def draw_crack(canvas: Canvas, at: Point, width: int, progress: float) -> None:
    """The halves fly apart, and show new dice."""
    apart, left = overshoot(part(progress, 0.15, 0.5)), part(1 - progress, 0, 0.2)
    canvas.picture("props/rays", at, 420, zoom=apart * width / 220, tint=GOLD, alpha=left)
    canvas.picture("pictures/dice", at, width, zoom=0.8 * apart, alpha=left)
    for half, way in (("bottom", 1), ("top", -1)):
        place = at.shifted(way * 0.12 * width * apart, way * 0.36 * width * apart)
        canvas.picture(f"props/egg-{half}", place, width, angle=way * 14 * apart, alpha=left)


def draw_eggs(canvas: Canvas, at: Point, count: int, width: int) -> None:
    """Those that a goose carries, side by side."""
    for egg in range(count):
        canvas.picture("props/egg", at.shifted((egg - (count - 1) / 2) * width * 0.82, 0), width)
