"""Times each frame of a window."""

import time
from collections.abc import Callable
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from goose_arcade.ui.screen import Screen
from goose_arcade.window.game_window import GameWindow


class Frame(NamedTuple):
    screen: str
    began: float
    seconds: float
    cpu: float  # of all threads, since the frame before
    drew: bool
    camera_moved: bool
    lively: bool  # something on the screen was moving
    behind: bool  # it kept the old picture, as some of the new one was not ready


class Stopwatch:
    def __init__(self, window: GameWindow) -> None:
        self.frames: list[Frame] = []
        self.flips: list[float] = []
        self._window, self._frame, self._flip = window, window.frame, window.flip
        self._cpu = time.process_time()
        window.frame = self._timed_frame  # type: ignore[method-assign]
        window.flip = self._timed_flip  # type: ignore[method-assign]
        self._making = 0.0  # seconds spent on making screens since the last frame
        for kind in _kinds_of(Screen):
            kind.__init__ = self._timed_making(kind)  # type: ignore[method-assign]

    def _timed_making(self, kind: type[Screen]) -> Callable[..., None]:
        """In the game a press makes a screen, within a frame. A script does it between two."""
        make = kind.__init__

        def timed(screen: Screen, *arguments: object, **keywords: object) -> None:
            began, before = time.perf_counter(), self._making
            make(screen, *arguments, **keywords)
            self._making = before + time.perf_counter() - began

        return timed

    def _timed_frame(self) -> None:
        began, flips = time.perf_counter() - self._making, len(self.flips)
        self._frame()
        self._window.ctx.finish()
        seconds, before, self._cpu = time.perf_counter() - began, self._cpu, time.process_time()
        self._making = 0
        screen, renderer = self._window.screen_up, self._window.renderer
        name, lively = type(screen).__name__, bool(screen and screen.lively)
        drew, cpu = len(self.flips) > flips, self._cpu - before
        self.frames.append(
            Frame(name, began, seconds, cpu, drew, renderer.camera_moved, lively, renderer.behind)
        )

    def _timed_flip(self) -> None:
        self._flip()
        self._window.ctx.finish()
        self.flips.append(time.perf_counter())


def _kinds_of(base: type[Screen]) -> set[type[Screen]]:
    return {base}.union(*map(_kinds_of, base.__subclasses__()))


def cpu_a_frame(frames: list[Frame], *, camera_moved: bool | None = None) -> float:
    """Frames that drew nothing are not counted, but their time is. With no such frames it is not a number."""
    chosen = [frame for frame in frames if camera_moved in (None, frame.camera_moved)]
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


def holds(frames: list[Frame], begun_in: list[Frame]) -> list[float]:
    """The length of each wait in which a moving screen stood still, because a picture was not ready."""
    found, since, counted = [], None, set(begun_in)
    for before, frame in pairwise(frames):
        if frame.behind and not before.behind and frame.lively and frame.screen == before.screen:
            since = frame.began if frame in counted else None
        elif since and not frame.behind:
            found.append(frame.began + frame.seconds - since)
            since = None
    return found
