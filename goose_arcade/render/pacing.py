"""What the drawing knows about this machine's speed. It outlasts any one size of window."""

from collections import deque
from statistics import median

FRAMES_JUDGED = 21
TOO_SLOW, FAST_AGAIN = 1 / 18, 1 / 28  # seconds a frame; the gap keeps the camera from changing its mind
SPARE_UNTIL = 0.022  # seconds; a frame that has taken longer should not work ahead too


class Pacing:
    def __init__(self, *, real_time: bool) -> None:
        self.real_time = real_time  # If not, each frame waits for its pictures, and none is timed.
        self.glides = True
        self._frames = deque[float](maxlen=FRAMES_JUDGED)
        self._spent = deque[float](maxlen=FRAMES_JUDGED)

    def has_time(self, spent: float) -> bool:
        """Whether a frame that has taken so long may work ahead. On a slow machine the quicker half may."""
        self._spent.append(spent)
        return not self.real_time or spent <= max(SPARE_UNTIL, median(self._spent))

    def camera_moved(self, seconds: float) -> None:
        """Count a frame with a new lens. A cut costs as much as a step of a glide, so it counts too."""
        if not self.real_time:
            return
        self._frames.append(seconds)
        if len(self._frames) == FRAMES_JUDGED:
            self.glides = median(self._frames) < (TOO_SLOW if self.glides else FAST_AGAIN)
