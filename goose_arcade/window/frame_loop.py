"""Asking pyglet for each frame as it is needed, so that an idle screen costs next to nothing."""

from collections.abc import Callable
from math import inf

import pyglet

from goose_arcade.controls.press import Clock
from goose_arcade.quirks import event_loop

LIVELY, IDLE, MINIMISED = 1 / 60, 1 / 14, 1 / 4  # seconds from frame to frame

Frame = Callable[[], float | None]  # makes one, and gives the seconds until the next; None after the last


class FrameLoop:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._began, self._due = clock(), -inf
        self._dozing: Frame | None = None

    def run(self, frame: Frame) -> None:
        self._due = -inf
        pyglet.clock.schedule_once(self._tick, 0, frame)
        try:
            event_loop.run()
        finally:
            self._dozing = None
            pyglet.clock.unschedule(self._tick)

    def wake(self) -> None:
        """Cut an idle wait short, so that a press is answered at once."""
        if frame := self._dozing:
            pyglet.clock.unschedule(self._tick)
            self._dozing = None
            self._ask_for(frame, self._began + LIVELY, self._clock())

    def _tick(self, _: float, frame: Frame) -> None:
        self._dozing, self._began = None, self._clock()
        if (rest := frame()) is None:
            pyglet.app.exit()
        else:
            self._dozing = frame if rest > LIVELY else None
            # From when this one was due, or each timer's lateness would add up. But nothing is caught up on.
            start = self._due if self._began - self._due < LIVELY / 2 else self._began
            self._ask_for(frame, start + rest, self._began)  # pyglet counts from its last tick.

    def _ask_for(self, frame: Frame, due: float, counted_from: float) -> None:
        now = self._clock()
        self._due = max(due, now)
        pyglet.clock.schedule_once(
            self._tick, event_loop.in_time_for(due - counted_from if due > now else 0), frame
        )
