"""Wind instruments: harmonics that open up with the breath, a late vibrato, and the air itself."""

from dataclasses import dataclass

import numpy as np

from tools.score.signals import Signal, chance, clock, faded, hertz, noise, phase_of


@dataclass(frozen=True)
class Wind:
    harmonics: tuple[float, ...]
    attack: float
    release: float
    vibrato: float
    """Depth in cents."""
    scoop: float
    """How many cents flat a note starts."""
    breath: float

    def __call__(self, pitch: float, seconds: float) -> Signal:
        length = seconds + self.release
        time = clock(length)
        player = chance(self, pitch, seconds)
        sway = np.sin(2 * np.pi * player.uniform(4.7, 5.4) * time) * np.clip((time - 0.18) / 0.4, 0, 1)
        cents = self.vibrato * sway - self.scoop * np.exp(-time / 0.025) + player.normal(0, 1.5)
        phase = phase_of(hertz(pitch) * 2 ** (cents / 1200))

        # A long note swells and dies away; a short one only speaks.
        swell = 1 + 0.2 * min(1, seconds) * (np.sin(np.pi * time / length) - time / length)
        pressure = faded(swell * (1 + 0.004 * self.vibrato * sway), self.attack, self.release)
        tone = np.zeros_like(time)
        for number, weight in enumerate(self.harmonics, start=1):
            tone += weight * pressure ** (1 + 0.22 * (number - 1)) * np.sin(number * phase)

        chiff = 1 + 3 * np.exp(-time / 0.03)
        air = noise(length, hertz(pitch) * 1.5, min(7000, hertz(pitch) * 6), seed=self)
        return np.asarray(tone + self.breath * chiff * pressure * air)


recorder = Wind(
    harmonics=(1, 0.09, 0.22, 0.04, 0.05, 0.012, 0.008),
    attack=0.028, release=0.05, vibrato=9, scoop=18, breath=0.018,
)  # fmt: skip
clarinet = Wind(
    harmonics=(1, 0.05, 0.55, 0.08, 0.26, 0.07, 0.1, 0.03, 0.03, 0.01, 0.01),
    attack=0.04, release=0.07, vibrato=4, scoop=10, breath=0.012,
)  # fmt: skip
bassoon = Wind(
    harmonics=(0.5, 0.9, 1, 0.45, 0.22, 0.26, 0.16, 0.07, 0.05, 0.04, 0.025, 0.015),
    attack=0.03, release=0.06, vibrato=6, scoop=22, breath=0.012,
)  # fmt: skip
horn = Wind(
    harmonics=(1, 0.75, 0.42, 0.24, 0.13, 0.07, 0.035, 0.018, 0.008),
    attack=0.06, release=0.11, vibrato=3, scoop=35, breath=0.006,
)  # fmt: skip
ocarina = Wind(
    harmonics=(1, 0.06, 0.035, 0.008),
    attack=0.08, release=0.16, vibrato=8, scoop=12, breath=0.005,
)  # fmt: skip
