"""The reels on screen. The engine decides each stop; this shows it, and makes the noises."""

from math import floor

from goose_arcade.animation.easing import overshoot, part
from goose_arcade.audio import Mixer
from goose_arcade.engine.reels import Reel, Reels
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK, SAFE, Tint
from goose_arcade.storage.settings import SettingsFile

SETTLE = 0.28
WILD_FACES_A_TICK = 4
FACE_STEP = 0.95  # from one face to the next, in face widths
FACE_IN_BLUR = 0.1  # enough for the face to be there, too little to flash or to aim at
TALLER = 1.27  # than wide at least, so that the next face can be seen coming
SHADED_FROM = 200  # wide; smaller reels come by the dozen, and shading them would double their cost
DRUM = 1.22  # faces from the pay line to the rim


class ReelMachine:
    def __init__(self, reels: Reels, mixer: Mixer, settings: SettingsFile, *, ticks: bool = True) -> None:
        self.reels, self._ticks = reels, ticks
        self.covered = False
        self.on_phone = False  # The phone spins its own, so here a reel is seen only once it has stopped.
        self._mixer, self._settings = mixer, settings
        self._since_stop: list[float | None] = [None, None]
        self._ticked = 0

    @property
    def lively(self) -> bool:
        settling = any(since is not None and since < SETTLE for since in self._since_stop)
        return not self.covered and (settling or not self.on_phone)

    def update(self, seconds: float) -> None:
        """Catch up with the reels, which somebody else turns and stops."""
        if (live := self.reels.live) and not (self.covered or self.on_phone):
            passed = round(live.position) // (WILD_FACES_A_TICK if live.wild else 1)
            if passed != self._ticked and self._ticks:
                self._mixer.play("reel-tick")
            self._ticked = passed
        for index, reel in enumerate(self.reels):
            if (since := self._since_stop[index]) is not None:
                self._since_stop[index] = since + seconds
            elif reel.stop:
                self._since_stop[index] = 0
                self._mixer.play("reel-stop")

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.panel("dark", self._case(box))
        for reel, window in zip(self.reels, self.windows(box), strict=True):
            canvas.panel("flat", window.inset(-4), tint=GOLD if reel is self.reels.live else INK)
            canvas.panel("flat", window, tint=CREAM)
        for index, window in enumerate(self.windows(box)):
            if self.covered:
                canvas.picture("icons/pause", window.centre, 96)
                continue
            if self.on_phone and not self.reels[index].stop:
                canvas.picture("icons/phone", window.centre, min(110, round(window.width * 0.8)))
                continue
            self._draw_faces(canvas, window, self.reels[index], self._position(index))
            if window.width > SHADED_FROM:
                shade = 1, window.height / window.width / 2
                canvas.picture("props/reel-shade", window.centre, window.width, stretch=shade)
        arrow, box = min(40, round(box.width / 10)), self._case(box)
        canvas.picture("props/arrow", box.at(0, 0.5).shifted(arrow / 4, 0), arrow, tint=GOLD)
        canvas.picture(
            "props/arrow", box.at(1, 0.5).shifted(-arrow / 4, 0), arrow, stretch=(-1, 1), tint=GOLD
        )

    def windows(self, box: Box) -> list[Box]:
        return reel_windows(box, len(self.reels))

    def _case(self, box: Box) -> Box:
        first = self.windows(box)[0]
        return box.inset(max(0, first.x - box.x - (first.y - box.y)), 0)

    def _position(self, index: int) -> float:
        reel = self.reels[index]
        if reel.stop is None:
            return reel.position
        settling = (
            1
            if self._settings.now.reduced_motion
            else overshoot(part(self._since_stop[index] or 0, 0, SETTLE))
        )
        origin = reel.stop.index - 0.4 if reel.wild else reel.position
        return origin + (reel.stop.index - origin) * settling

    def _draw_faces(self, canvas: Canvas, window: Box, reel: Reel, position: float) -> None:
        """Faces come from above, and flatten towards the rim as if on a drum."""
        size, blurred = round(window.width * 0.9), reel.wild and reel.stop is None
        rim = window.height / 2 - 3
        step = size * FACE_STEP

        def height_of(faces: float) -> float:
            beyond = min(1, max(0, abs(faces) - 0.5) / DRUM)
            flat = min(abs(faces), 0.5) * step + (rim - step / 2) * (1 - (1 - beyond) ** 2)
            return flat if faces > 0 else -flat

        for index in range(floor(position) - 1, floor(position) + 3):
            top, bottom = height_of(position - index - 0.5), height_of(position - index + 0.5)
            at, stretch = window.centre.shifted(0, (top + bottom) / 2), (1, (bottom - top) / step)
            canvas.picture("dice/blur" if blurred else f"dice/{reel.strip[index]}", at, size, stretch=stretch)
        if blurred:
            canvas.picture(f"dice/{reel.strip[round(position)]}", window.centre, size, alpha=FACE_IN_BLUR)


def reel_windows(box: Box, count: int = 2) -> list[Box]:
    """A single reel is as large as one of two, and stands in the middle."""
    inside = box.inset(12, 14) if box.width > 2 * SHADED_FROM else box.inset(7, 7)
    two = inside.row(2, inside.height / TALLER, 10)
    return two if count == 2 else [Box.around(box.centre, two[0].width, two[0].height)]


def draw_label(canvas: Canvas, window: Box, words: str, ink: Tint, paper: Tint) -> None:
    """Across the foot of a reel's window."""
    label = window.band(-58, 52).inset(8, 0)
    canvas.panel("flat", label, tint=paper)
    canvas.text(words, label.trimmed(4, 2, max(4, label.right - SAFE.right), 2), BODY + 2, ink, heading=True)
