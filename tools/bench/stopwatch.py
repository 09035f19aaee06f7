"""Times each frame of a window."""

import time
from itertools import pairwise
from typing import NamedTuple

from goose_arcade.window.game_window import GameWindow


class Frame(NamedTuple):
    screen: str
    began: float
    ended: float
    cpu: float  # of all threads, since the frame before
    drew: bool
    lively: bool  # something on the screen was moving

    @property
    def seconds(self) -> float:
        return self.ended - self.began


class Stopwatch:
    def __init__(self, window: GameWindow) -> None:
        self.frames: list[Frame] = []
        self.flips: list[float] = []
        self._window, self._frame, self._flip = window, window.frame, window.flip
        self._cpu = time.process_time()
        window.frame = self._timed_frame  # type: ignore[method-assign]
        window.flip = self._timed_flip  # type: ignore[method-assign]

    def _timed_frame(self) -> None:
        began, flips = time.perf_counter(), len(self.flips)
        self._frame()
        ended, before, self._cpu = time.perf_counter(), self._cpu, time.process_time()
        screen, drew = self._window.screen_up, len(self.flips) > flips
        lively = bool(screen and screen.lively)
        self.frames.append(Frame(type(screen).__name__, began, ended, self._cpu - before, drew, lively))

    def _timed_flip(self) -> None:
        self._flip()
        self._window.ctx.finish()
        self.flips.append(time.perf_counter())


def cpu_a_frame(frames: list[Frame]) -> float:
    """Frames that drew nothing are not counted, but their time is."""
    return sum(frame.cpu for frame in frames) / sum(frame.drew for frame in frames)


def gaps(frames: list[Frame]) -> list[float]:
    """From each frame in which something moved to the end of the next."""
    return [frame.ended - before.ended for before, frame in pairwise(frames) if before.lively]
