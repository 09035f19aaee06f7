"""Keeps a celebration up for as long as anybody is tapping, and shows when presses will count again."""

from math import floor

from goose_arcade.animation.easing import arc
from goose_arcade.controls.press import Press
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, GREEN, SAND

QUIET = 3.0  # seconds without a press; the slowest steady tapping is about one in two
STEPS = 6  # of the gosling
GOSLING, GOAL = 84, 72
_NOT_TAPS = ("point", "drag", "scroll-up", "scroll-down")


class Hush:
    """Shut until every device has been left alone for `QUIET` seconds, and then open for good.

    A gosling walks to a green arrow meanwhile, and each press sends it back. While it is `shut`, a screen
    gives it the presses and the time, draws it, and lists no widgets. It counts the time of frames, so
    a stall or a minimised window is not taken for quiet.
    """

    def __init__(self) -> None:
        self._quiet = 0.0
        self._tapped = False

    @property
    def shut(self) -> bool:
        return self._quiet < QUIET

    def update(self, seconds: float) -> None:
        self._quiet += seconds

    def stops(self, press: Press) -> bool:
        """Whether this press must be dropped."""
        # A pad that lies on its stick repeats for ever, and must not keep everyone waiting.
        if self.shut and press.command not in _NOT_TAPS and not press.repeat:
            self._quiet, self._tapped = 0, True
        return self.shut

    def draw(self, canvas: Canvas, box: Box, *, calm: bool) -> None:
        """In a box of about 1000 by 100."""
        canvas.panel("card", box)
        words, path = box.column(24, box.width * 0.44).inset(0, 10), box.trimmed(box.width * 0.52, 0, 70)
        canvas.text(
            _("Hands off the buttons!") if self._tapped else _("Wait for the gosling…"), words, BODY + 6
        )
        steps = STEPS * min(1, self._quiet / QUIET)
        for step in range(STEPS):
            tint = GREEN if step < steps else SAND
            canvas.picture("props/dot", path.at(step / STEPS, 0.56), 32, tint=tint)
        canvas.picture("icons/play", path.at(1, 0.5), GOAL)
        across, lift = (floor(steps), 0.0) if calm else (steps, 16 * arc(steps % 1))
        canvas.picture("icons/gosling", path.at(across / STEPS, 0.46).shifted(0, -lift), GOSLING)
