"""Reeds and pipes blown by bellows: steady tones, several to a key, which beat against each other."""

from dataclasses import dataclass

import numpy as np

from tools.score.signals import Signal, chance, clock, faded, hertz, noise, phase_of

_HIGHEST = 7000  # Hertz. Harmonics above this would only make high notes shrill.


@dataclass(frozen=True)
class Stop:
    harmonics: tuple[float, ...]
    ranks: tuple[tuple[float, float], ...]
    """The reeds or pipes that one key sounds, as (cents above the note, weight)."""
    attack: float
    release: float
    tremulant: float = 0
    """Cents by which the shaking of the wind bends the note."""
    chiff: float = 0
    """The weight of the spit of air that a pipe starts with."""

    def __call__(self, pitch: float, seconds: float) -> Signal:
        length = seconds + self.release
        time = clock(length)
        luck = chance(self, pitch, seconds)
        shake = self.tremulant * np.sin(2 * np.pi * 6.3 * time)
        tone = np.zeros_like(time)
        for cents, strength in self.ranks:
            frequency = hertz(pitch + cents / 100)
            phase = phase_of(frequency * 2 ** (shake / 1200)) + luck.uniform(0, 1)
            for number, weight in enumerate(self.harmonics[: int(_HIGHEST / frequency)], start=1):
                tone += strength * weight * np.sin(number * phase + number**2)
        air = noise(length, hertz(pitch), min(_HIGHEST, 4 * hertz(pitch))) * np.exp(-time / 0.025)
        return faded(tone * (1 + 0.012 * shake) + self.chiff * air, self.attack, self.release)


squeezebox = Stop(
    harmonics=(1, 0.6, 0.7, 0.36, 0.4, 0.2, 0.2, 0.1, 0.09, 0.05, 0.04, 0.02),
    ranks=((0, 1), (10, 0.42), (-8, 0.3)),
    attack=0.022, release=0.04,
)  # fmt: skip
organ_flute = Stop(
    harmonics=(1, 0.14, 0.3, 0.04, 0.08),
    ranks=((0, 1), (1206, 0.4), (1899, 0.1)),
    attack=0.012, release=0.04, tremulant=13, chiff=0.2,
)  # fmt: skip
organ_reed = Stop(
    harmonics=(0.8, 1, 0.8, 0.6, 0.5, 0.36, 0.26, 0.18, 0.12, 0.08, 0.05, 0.03),
    ranks=((0, 1), (1204, 0.3)),
    attack=0.016, release=0.04, tremulant=4,
)  # fmt: skip
organ_bass = Stop(
    harmonics=(1, 0.6, 0.5, 0.22, 0.16, 0.06),
    ranks=((0, 1),),
    attack=0.02, release=0.06, chiff=0.15,
)  # fmt: skip
