"""One step being shown: a clock over its beats, which can be cut short at any moment."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from goose_arcade.animation.choreography import LANDS_AT, Beat
from goose_arcade.engine.events import Finished
from goose_arcade.engine.race import Step


class Move:
    def __init__(self, step: Step, beats: Sequence[Beat]) -> None:
        """Its time is that of the normal pace."""
        self.step, self.beats = step, beats
        self.starts = list(accumulate((beat.seconds for beat in beats), initial=0.0))  # and then the end
        self._time = 0.0
        self._begun = 0

    @property
    def seconds(self) -> float:
        return self.starts[-1]

    @property
    def begun(self) -> bool:
        return self._begun > 0

    @property
    def done(self) -> bool:
        return self._time >= self.seconds

    @property
    def wins(self) -> bool:
        """Whether a goose reaches the pond in it."""
        return any(isinstance(beat.event, Finished) and not beat.event.by_default for beat in self.beats)

    @property
    def beat(self) -> Beat:
        return self.beats[self._index]

    @property
    def so_far(self) -> Sequence[Beat]:
        """The beats that have begun."""
        return self.beats[: self._index + 1]

    @property
    def progress(self) -> float:
        """Through the present beat, from 0 to 1."""
        return min(1.0, (self._time - self.starts[self._index]) / self.beat.seconds)

    @property
    def tumble(self) -> float:
        """How far the dice are through their tumble. At 1 they lie still, and can be told."""
        return min(1.0, self.progress / LANDS_AT) if self.beat.scene == "roll" else 1

    def go_to(self, time: float) -> Sequence[Beat]:
        """Go on to this time, and give the beats that began on the way."""
        self._time = time
        begun, self._begun = self._begun, self._index + 1
        return self.beats[begun : self._begun]

    @property
    def _index(self) -> int:
        return min(bisect_right(self.starts, self._time), len(self.beats)) - 1
