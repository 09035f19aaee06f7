"""Curves from 0 to 1."""

from math import pi, sin


def part(progress: float, start: float, end: float) -> float:
    """How far `progress` has come through this stretch of itself."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def smooth(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Arrives early, goes a tenth too far, and settles."""
    left = progress - 1
    return 1 + left * left * (2.7 * left + 1.7)


def arc(progress: float) -> float:
    """Up to 1 and down again, like a thrown ball."""
    return 4 * progress * (1 - progress)


def wave(progress: float, times: float = 1) -> float:
    return sin(2 * pi * times * progress)
