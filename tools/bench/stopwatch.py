"""Times each frame of a window."""

import time
from statistics import fmean
from typing import NamedTuple

from goose_arcade.window.game_window import GameWindow


class Frame(NamedTuple):
    screen: str
    began: float
    seconds: float
    cpu: float  # of all threads, since the frame before
    drew: bool
    camera_moved: bool
    behind: bool  # it kept the old picture, as some of the new one was not ready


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
        self._window.ctx.finish()
        seconds, before, self._cpu = time.perf_counter() - began, self._cpu, time.process_time()
        screen, renderer = type(self._window.screen_up).__name__, self._window.renderer
        drew, cpu = len(self.flips) > flips, self._cpu - before
        self.frames.append(Frame(screen, began, seconds, cpu, drew, renderer.camera_moved, renderer.behind))

    def _timed_flip(self) -> None:
        self._flip()
        self._window.ctx.finish()
        self.flips.append(time.perf_counter())


def cpu_a_frame(frames: list[Frame], *, camera_moved: bool) -> float:
    """Frames that drew nothing are not counted, but their time is. With no such frames it is not a number."""
    chosen = [frame for frame in frames if frame.camera_moved == camera_moved]
    drawn = fmean(frame.drew for frame in chosen) if chosen else 0
    return fmean(frame.cpu for frame in chosen) / drawn if drawn else float("nan")


def waits(frames: list[Frame]) -> list[float]:
    """For each picture that was drawn: the time since the first frame that wanted it began."""
    found, since = [], None
    for frame in frames:
        since = since or frame.began
        if not frame.behind:
            if frame.drew:
                found.append(frame.began + frame.seconds - since)
            since = None
    return found
