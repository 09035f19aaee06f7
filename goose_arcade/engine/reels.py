"""A reel for each die, stopped on the very face that the player saw.

A view calls `turn` before it draws a frame, `shown` once that frame is on the screen, and `stop` with the
time of a press. Positions count faces: face number `on_the_line(position)` of the strip is on the pay line.
"""

from collections import deque
from collections.abc import Iterator, Mapping
from math import floor
from random import Random
from typing import Literal, NamedTuple

from goose_arcade.engine.players import Level
from goose_arcade.engine.rules import FACES, Dice

Order = Literal["counting", "shuffled", "changing"]

FACE_SECONDS: Mapping[Level, float] = {"gosling": 0.300, "goose": 0.133, "gander": 0.067}
ORDERS: Mapping[Level, Order] = {"gosling": "counting", "goose": "shuffled", "gander": "changing"}
LONGEST_DELAY_MS = 200
DOUBLE_PRESS = 0.25
LONGEST_FRAME = 0.05  # shorter than any face, so a stall skips none
FRAMES_KEPT = 400  # well over the longest delay at any frame rate


def on_the_line(position: float) -> int:
    """The place on the strip that is nearest to the pay line. Halves go up, as on the phones' page."""
    return floor(position + 0.5)


class Strip:
    """An endless row of faces, each once in every round of six, and never one twice in a row."""

    def __init__(self, order: Order, chance: Random) -> None:
        self._changing = order == "changing"
        self._chance = chance
        first = chance.randrange(6)
        self._faces = [*FACES[first:], *FACES[:first]] if order == "counting" else chance.sample(FACES, 6)

    def __getitem__(self, index: int) -> int:
        if not self._changing or index < 0:
            return self._faces[index % 6]
        while index >= len(self._faces):
            faces = self._chance.sample(FACES, 6)
            if faces[0] != self._faces[-1]:
                self._faces += faces
        return self._faces[index]

    def next_of(self, face: int, start: int) -> int:
        """The first place from `start` on that has this face."""
        return next(index for index in range(start, start + 12) if self[index] == face)


class Stop(NamedTuple):
    """Where a reel was stopped: the place on its strip, and the face there."""

    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    face: int
    late: float  # seconds after the face was dead centre; early is negative


class Reel:
    """One strip of faces, with its position and, once it has one, its stop."""

    def __init__(self, level: Level, chance: Random, *, wild: bool = False) -> None:
        self.wild = wild
        self.face_seconds = FACE_SECONDS[level]
        self.strip = Strip("changing" if wild else ORDERS[level], chance)
        self.position = 0.0
        self.stop: Stop | None = None

    def lateness(self, face: int) -> float | None:
        """How long after the nearest passing of this face the reel was stopped."""
        if self.stop is None:
            return None
        index = self.stop.index
        near = (index - other for other in range(index - 11, index + 12) if self.strip[other] == face)
        return min((away * self.face_seconds + self.stop.late for away in near), key=abs)


class _Frame(NamedTuple):
    at: float
    positions: tuple[float, ...] | None  # None while the reels are hidden


class Reels:
    """The reels of one throw. They remember what each frame showed, so that a press can be matched to one."""

    def __init__(
        self, level: Level, chance: Random, *, wild: bool = False, delay: float = 0, count: int = 2
    ) -> None:
        """With `wild` the last reel runs wild."""
        # Each reel has its own chance, or the first one's strip would hang on the frame rate.
        first, second = chance.random(), chance.random()
        self._reels = (Reel(level, Random(first)), Reel(level, Random(second), wild=wild))[-count:]
        self._unseen = Random(first + second)
        self.delay = delay
        self._frames: deque[_Frame] = deque(maxlen=FRAMES_KEPT)
        self._last_stop = float("-inf")

    def __iter__(self) -> Iterator[Reel]:
        return iter(self._reels)

    def __getitem__(self, index: int) -> Reel:
        return self._reels[index]

    def __len__(self) -> int:
        return len(self._reels)

    @property
    def live(self) -> Reel | None:
        """The reel that the next press stops."""
        return next((reel for reel in self._reels if reel.stop is None), None)

    @property
    def dice(self) -> Dice | None:
        """The throw, once every reel has stopped."""
        return None if self.live else self.faces

    @property
    def faces(self) -> Dice:
        """Of the reels that have stopped."""
        return tuple(reel.stop.face for reel in self._reels if reel.stop)

    def turn(self, seconds: float) -> None:
        """Move the reels that have not stopped on by one frame."""
        for reel in self._reels:
            if reel.stop is None:
                reel.position += 1 if reel.wild else min(seconds, LONGEST_FRAME) / reel.face_seconds

    def shown(self, at: float) -> None:
        """The reels as they now stand are on the screen from this time."""
        self._frames.append(_Frame(at, tuple(reel.position for reel in self._reels)))

    def hidden(self, at: float) -> None:
        """The reels cannot be seen from this time, so no press stops them."""
        self._frames.append(_Frame(at, None))

    def spin_unseen(self) -> None:
        """Skip some faces while the reels are hidden, so that pausing is no help in aiming."""
        for reel in self._reels:
            if reel.stop is None:
                reel.position += self._unseen.randrange(len(FACES))

    def stop(self, at: float) -> Stop | None:
        """Stop the live reel for a press at this time, unless it is a double press or saw no reels."""
        reel = self.live
        seen_at = at - self.delay
        frame = next((frame for frame in reversed(self._frames) if frame.at <= seen_at), None)
        if reel is None or frame is None or frame.positions is None or at - self._last_stop < DOUBLE_PRESS:
            return None
        self._last_stop = at
        return self.stop_on(frame.positions[len(self.faces)])

    def stop_on(self, position: float) -> Stop | None:
        """Stop the live reel, if there is one, for a press that was made when it stood at this position."""
        if (reel := self.live) is None:
            return None
        index = on_the_line(position)
        reel.stop = Stop(index, reel.strip[index], (position - index) * reel.face_seconds)
        return reel.stop


def suggested_delay_ms(lateness: list[float]) -> int:
    """The television delay that centres these stops, each counted as if no delay were set."""
    middle = sorted(lateness)[len(lateness) // 2] if lateness else 0
    return min(LONGEST_DELAY_MS, max(0, round(middle * 100) * 10))
