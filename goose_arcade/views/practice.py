"""Trying the reels with nothing at stake, and finding the television's delay on the way."""

from collections import deque

from goose_arcade.controls.press import Press
from goose_arcade.engine.players import Level
from goose_arcade.engine.reels import Reels, suggested_delay_ms
from goose_arcade.engine.rules import FACES
from goose_arcade.language import _, names
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, GREEN, INK, LARGE, RED, Tint
from goose_arcade.ui.dice.reel_machine import ReelMachine, draw_label
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Chooser, Widget
from goose_arcade.ui.widgets.fields import Fields

MACHINE = Box(BODY_BOX.x + 420, BODY_BOX.y, 520, 460)
AIM = BODY_BOX.band(0, 460).column(0, 380)
TALLY = BODY_BOX.band(0, 460).column(-380, 380)
LEVEL, DELAY = BODY_BOX.band(-196, 196).stack(2, 92)
STOPS_NEEDED, STOPS_KEPT = 6, 16
LOOK_AT_IT, SPOT_ON = 1.1, 0.015  # seconds


class Practice(Sheet):
    icon = "icons/reels"

    def __init__(self) -> None:
        super().__init__()
        self._level: Level = "goose"
        self._lateness: deque[float] = deque(maxlen=STOPS_KEPT)  # as if no delay were set
        self._hits = self._stops = 0
        self._spin()

    @property
    def lively(self) -> bool:
        return self.app.attended

    def title(self) -> str:
        return _("Practise the reels")

    def widgets(self) -> list[Widget]:
        level = Chooser(
            "level",
            LEVEL,
            _("Level"),
            names.levels(),
            self._level,
            self._try,
            icon=f"icons/{self._level}",
            help=names.level_help()[self._level],
        )
        stop = Widget(
            "reels", MACHINE.inset(-22, 0), sound="", help=_("Stop both reels on the face that is asked for.")
        )
        widgets = [
            stop,
            level,
            Fields(self.app.settings, self.app.change, [DELAY]).delay(),
            self.back_button(),
        ]
        if len(self._lateness) >= STOPS_NEEDED:
            delay = suggested_delay_ms(list(self._lateness))
            words = _("Use the suggested delay: {ms} ms", ms=delay)
            widgets.append(
                Button(
                    "use",
                    FOOT.column(-720, 720),
                    lambda: self.app.change(delay_ms=delay),
                    words,
                    "icons/check",
                )
            )
        return widgets

    def press(self, press: Press) -> None:
        super().press(press)
        on_reels = MACHINE.holds(press.point) if press.point else self.menu.focus == "reels"
        reel = self.machine.reels.live
        if (
            press.command in ("confirm", "click")
            and on_reels
            and reel
            and (stop := self.machine.reels.stop(press.at))
        ):
            late = reel.lateness(self.target) or 0
            self._lateness.append(late + self.machine.reels.delay)
            self._hits, self._stops = self._hits + (stop.face == self.target), self._stops + 1

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        if self.app.settings.one_button and not self.machine.reels.live:
            self.menu.scan(delta_time)
        self.machine.reels.delay = self.app.settings.delay_ms / 1000
        self._rested += delta_time if self.machine.reels.dice else 0
        if (
            self._rested > (3 * LOOK_AT_IT if self.app.settings.one_button else LOOK_AT_IT)
            and self.menu.focus == "reels"
        ):
            self._spin()
        self.machine.covered = not self.app.attended
        if self.app.attended:
            self.machine.reels.turn(delta_time)
        self.machine.update(delta_time)

    @property
    def spins_reels(self) -> bool:
        return True

    def shown(self, at: float) -> None:
        (self.machine.reels.shown if self.app.attended else self.machine.reels.hidden)(at)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.machine.draw(canvas, MACHINE)
        for index, reel in enumerate(self.machine.reels):
            if (late := reel.lateness(self.target)) is not None:
                draw_label(canvas, self.machine.windows(MACHINE)[index], *_timing(late))
        canvas.text(_("Aim for"), AIM.band(50, 70), LARGE, heading=True)
        canvas.picture(f"dice/{self.target}", AIM.centre.shifted(0, 20), 220)
        canvas.text(_("Hits"), TALLY.band(50, 70), LARGE, heading=True)
        canvas.text(f"{self._hits} / {self._stops}", TALLY.band(150, 120), 84, GREEN, heading=True)
        if len(self._lateness) < STOPS_NEEDED:
            canvas.text(
                _("A few more stops, and the game suggests a delay."), TALLY.trimmed(top=290), BODY - 4, RED
            )

    def _try(self, level: Level) -> None:
        self._level = level
        self._lateness.clear()
        self._spin()

    def _spin(self) -> None:
        self.target = self.app.chance.choice(FACES)
        self.machine = ReelMachine(
            Reels(self._level, self.app.chance), self.app.mixer, self.app.files.settings
        )
        self._rested = 0.0


def _timing(late: float) -> tuple[str, Tint, Tint]:
    """The words for a stop, with their ink and paper."""
    if abs(late) < SPOT_ON:
        return _("Spot on!"), INK, GOLD
    ms = round(abs(late) * 1000)
    return _("{ms} ms late", ms=ms) if late > 0 else _("{ms} ms early", ms=ms), CREAM, INK
