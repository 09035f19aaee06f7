"""Keeps twelve children's honks from drowning the game."""

from collections import deque
from math import inf

A_GOOSE_RESTS = 0.6  # seconds
MOST_ALOUD, WITHIN = 3, 1.5  # honks of all geese together, and seconds


class Honks:
    def __init__(self) -> None:
        self._now = 0.0
        self._last: dict[int, float] = {}
        self._aloud = deque([-inf] * MOST_ALOUD, MOST_ALOUD)

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def is_rested(self, seat: int) -> bool:
        return self._now >= self._last.get(seat, -inf) + A_GOOSE_RESTS

    def note(self, seat: int) -> bool:
        """This goose flaps now. Say whether there is room for it to be heard as well."""
        self._last[seat] = self._now
        if aloud := self._now >= self._aloud[0] + WITHIN:
            self._aloud.append(self._now)
        return aloud
