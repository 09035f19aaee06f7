"""One step being shown: a clock over its beats, which can be cut short at any moment."""

from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate

from goose_arcade.animation.choreography import LANDS_AT, SLOWNESS, Beat, beats
from goose_arcade.engine.events import Finished, SeatEvent
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.state import State


class Move:
    def __init__(self, race: Race, step: Step, pace: str, *, rolled: bool = True) -> None:
        self.step = step
        self.beats = beats(race, step, rolled=rolled)
        self._ends = list(accumulate(beat.seconds * SLOWNESS[pace] for beat in self.beats))
        self._time = 0.0
        self._begun = 0

    @property
    def seconds(self) -> float:
        return self._ends[-1]

    @property
    def done(self) -> bool:
        return self._time >= self.seconds

    @property
    def wins(self) -> bool:
        """Whether a goose reaches the pond in it."""
        return any(isinstance(event, Finished) and not event.by_default for event in self.step.events)

    @property
    def beat(self) -> Beat:
        return self.beats[self._index]

    @property
    def so_far(self) -> list[Beat]:
        """The beats that have begun."""
        return self.beats[: self._index + 1]

    @property
    def progress(self) -> float:
        """Through the present beat, from 0 to 1."""
        start = self._ends[self._index - 1] if self._index else 0
        return min(1.0, (self._time - start) / (self._ends[self._index] - start))

    @property
    def tumble(self) -> float:
        """How far the dice are through their tumble. At 1 they lie still, and can be told."""
        return min(1.0, self.progress / LANDS_AT) if self.beat.scene == "roll" else 1

    @property
    def state(self) -> State:
        """The game as far as it has been shown."""
        peons, event = list(self.beat.peons), self.beat.event
        if self.done and isinstance(event, SeatEvent):
            peons[event.seat] = event.peon
        return replace(self.step.before, peons=tuple(peons))

    @property
    def leader(self) -> int | None:
        """Who wears the crown at this moment."""
        crowned = self.beat.scene != "crown" and any(beat.scene == "crown" for beat in self.so_far)
        return (
            None if self.beat.scene == "crown" else (self.step.after if crowned else self.step.before).leader
        )

    def advance(self, seconds: float) -> list[Beat]:
        """Let time pass, and give the beats that began in it."""
        self._time += seconds
        begun, self._begun = self._begun, self._index + 1
        return self.beats[begun : self._begun]

    @property
    def _index(self) -> int:
        return min(bisect_right(self._ends, self._time), len(self.beats) - 1)
