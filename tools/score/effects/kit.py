"""What the effects are built from: short phrases, and the noises of air, water and toys."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.score.notation import tune
from tools.score.signals import (
    Instrument,
    Signal,
    chance,
    clock,
    curve,
    decay,
    faded,
    layered,
    noise,
    phase_of,
)

# Loudness in LUFS. The more often a sound comes, the softer it is.
EVENT = -17.0
ROUTINE = -20.0
TICK = -28.0


@dataclass(frozen=True)
class Effect:
    make: Callable[[], Signal]
    loudness: float = EVENT
    echo: float = 0.6
    """Seconds that the room rings for."""


def phrase(instrument: Instrument, text: str, quaver: float) -> Signal:
    """A tune, with a quaver lasting so many seconds."""
    return layered(
        *(
            (note.start * quaver + 0.008 * index, instrument(pitch, 0.92 * note.length * quaver), 0)
            for note in tune(text)
            for index, pitch in enumerate(note.pitches)
        )
    )


def slide_whistle(seconds: float, *frequencies: float) -> Signal:
    wobble = 1 + 0.012 * np.sin(2 * np.pi * 7 * clock(seconds))
    phase = phase_of(np.exp(curve(seconds, *np.log(frequencies))) * wobble)
    tone = np.sin(phase) + 0.12 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase)
    return faded(tone + 0.03 * noise(seconds, 1200, 5000), 0.025, 0.06)


def whoosh(seconds: float, *frequencies: float) -> Signal:
    """Rushing air, whose centre moves through these frequencies."""
    centre = curve(seconds, *np.log2(frequencies))
    air = np.zeros_like(centre)
    for octave in np.arange(7.5, 13, 0.5):
        nearness = np.exp(-(((centre - octave) / 0.6) ** 2))
        air += nearness * noise(seconds, 2 ** (octave - 0.3), 2 ** (octave + 0.3), seed=frequencies)
    return faded(air, 0.45 * seconds, 0.5 * seconds)


def puff(seconds: float, low: float, high: float) -> Signal:
    """A soft burst of noise: a wingbeat, a card, a splash."""
    return faded(noise(seconds, low, high) * decay(seconds) ** 0.6, 0.12 * seconds, 0.3 * seconds)


def bubble(frequency: float, seconds: float = 0.09) -> Signal:
    """A drop's note rises as its bubble nears the surface."""
    return faded(np.sin(phase_of(curve(seconds, frequency, 2.2 * frequency))) * decay(seconds), 0.002, 0.01)


def spring(frequency: float, seconds: float) -> Signal:
    """Boing."""
    wobble = 0.25 * np.sin(2 * np.pi * 15 * clock(seconds)) * decay(seconds) ** 0.35
    phase = phase_of(frequency * (curve(seconds, 0.7, 1.2, 1.4, 1.5) + wobble))
    return faded(
        np.sin(phase + 1.8 * decay(seconds) ** 0.4 * np.sin(phase)) * decay(seconds) ** 0.5, 0.003, 0.1
    )


def scattered(make: Callable[[float], Signal], count: int, seconds: float, low: float, high: float) -> Signal:
    """Many small sounds of random frequencies, at uneven times."""
    luck = chance(count, seconds, low, high)
    starts = (np.arange(count) + np.append(0, luck.uniform(-0.4, 0.4, count - 1))) * seconds / count
    return layered(*((start, make(luck.uniform(low, high)), luck.uniform(-7, 0)) for start in starts))
