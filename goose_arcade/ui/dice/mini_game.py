"""A turn at the reels, by a person or by the computer."""

from goose_arcade.animation.spiral import CENTRES
from goose_arcade.controls.press import Press
from goose_arcade.engine.computer import planned_presses
from goose_arcade.engine.players import Player
from goose_arcade.engine.prospects import prospects
from goose_arcade.engine.race import Race
from goose_arcade.engine.reels import Reels
from goose_arcade.engine.rules import FACES, FINISH, START, Dice
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, GOLD, INK, SMALL
from goose_arcade.ui.app import App
from goose_arcade.ui.board.hints import LUCK_ICONS, LUCK_TINTS, draw_hints
from goose_arcade.ui.dice.reel_machine import ReelMachine
from goose_arcade.ui.dice.thrower import PROMPT, TRAY, Thrower, draw_sum
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

OUTLOOK_WIDTH = 118


class MiniGame(Thrower):
    def __init__(self, app: App, race: Race, player: Player, *, wild: bool) -> None:
        super().__init__(app)
        delay = 0 if player.computer else app.settings.delay_ms / 1000
        self.wild = wild
        self.reels = Reels(player.level, race.chance("reels"), wild=wild, delay=delay)
        self._machine = ReelMachine(app, self.reels)
        self._ahead = prospects(race.rules, race.state)
        self._openings = race.rules.opening if race.state.squares[race.state.turn or 0] == START else {}
        self._plan = player.computer and planned_presses(race, player.level, player.computer, wild=wild)
        self._on_target = False

    @property
    def lively(self) -> bool:
        return self.app.attended

    def press(self, press: Press) -> None:
        if press.command in ("confirm", "click") and not self._plan:
            self._machine.stop(press.at)
            self.dice = self.reels.dice

    def update(self, seconds: float) -> None:
        if self._on_target and self._machine.stop(self.app.clock()):
            self.dice = self.reels.dice
        self._machine.update(seconds)
        # The computer's reel shows its planned place for a frame, and is stopped like anyone's.
        live = self.reels.live
        target = self._plan[self.reels.pair.index(live)] if self._plan and live else None
        self._on_target = False
        if live and target is not None and live.position >= target:
            live.position, self._on_target = target, True

    def shown(self, at: float) -> None:
        self._machine.shown(at)

    def hidden(self) -> None:
        self._on_target = False
        self._machine.hide()

    def draw(self, canvas: Canvas, cap: Cap) -> None:
        if self.wild:
            canvas.panel("flat", TRAY.inset(-8, -4).trimmed(bottom=-54), tint=GOLD)
            if any(prospect.luck == "win" for prospect in self._ahead.values()):
                canvas.picture("props/rays", CENTRES[FINISH], 420, tint=GOLD)
        self._draw_machine(canvas)
        if self._hinting:
            draw_hints(canvas, self._ahead, self._openings, self._first)
        if not self.app.attended:
            canvas.text(_("Click the window to go on"), PROMPT)
        elif self._plan:
            draw_prompt(canvas, PROMPT, Cap(icon="icons/robot"), _("The computer aims"))
        elif self.wild and self._first:
            draw_prompt(canvas, PROMPT, cap, _("Big moment! Stop it!"), BODY, INK)
        else:
            draw_prompt(
                canvas, PROMPT, cap, _("Stop the second reel") if self._first else _("Stop the first reel")
            )

    def draw_thrown(self, canvas: Canvas, dice: Dice, rolled: float, hops: int) -> None:
        self._draw_machine(canvas)
        draw_sum(canvas, dice, PROMPT)

    def _draw_machine(self, canvas: Canvas) -> None:
        self._machine.draw(canvas, machine_box(hints=self.app.settings.hints))
        if self.app.settings.hints:
            self._draw_outlook(canvas)

    @property
    def _hinting(self) -> bool:
        return self.app.settings.hints and not self._plan

    @property
    def _first(self) -> int | None:
        stop = self.reels.pair[0].stop
        return stop.face if stop else None

    def _draw_outlook(self, canvas: Canvas) -> None:
        """What each face of the second reel would bring."""
        column = TRAY.column(-OUTLOOK_WIDTH, OUTLOOK_WIDTH)
        for face, row in zip(FACES, column.stack(len(FACES), 54, 2), strict=True):
            chosen = self.dice is not None and self.dice[1] == face
            canvas.panel("chosen" if chosen else "field", row)
            canvas.picture(f"dice/{face}", row.column(4, 44).centre, 44, alpha=1 if self._first else 0.45)
            if self._first:
                prospect = self._ahead[self._first, face]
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
