"""Asking pyglet for each frame as it is needed, so that an idle screen costs next to nothing."""

from collections.abc import Callable

import pyglet

from goose_arcade.controls.press import Clock
from goose_arcade.quirks import event_loop

LIVELY, IDLE, MINIMISED = 1 / 60, 1 / 14, 1 / 4  # seconds from frame to frame

Frame = Callable[[], float | None]  # makes one, and gives the seconds until the next; None after the last


class FrameLoop:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._began = clock()
        self._dozing: Frame | None = None

    def run(self, frame: Frame) -> None:
        self._ask_for(frame, 0)
        try:
            event_loop.run()
        finally:
            self._dozing = None
            pyglet.clock.unschedule(self._tick)

    def wake(self) -> None:
        """Cut an idle wait short, so that a press is answered at once."""
        if frame := self._dozing:
            pyglet.clock.unschedule(self._tick)
            self._ask_for(frame, min(LIVELY, self._began + LIVELY - self._clock()))

    def _tick(self, _: float, frame: Frame) -> None:
        self._dozing, self._began = None, self._clock()
        if (rest := frame()) is None:
            pyglet.app.exit()
        else:
            self._ask_for(frame, rest)

    def _ask_for(self, frame: Frame, seconds: float) -> None:
        self._dozing = frame if seconds > LIVELY else None
        pyglet.clock.schedule_once(self._tick, event_loop.in_time_for(seconds), frame)
