"""Bowed strings: a few players on one line, each with a vibrato of their own."""

import numpy as np

from tools.score.signals import Signal, chance, clock, faded, hertz, phase_of

_RELEASE = 0.2
_PLAYERS = ((0, 1), (-6, 0.4), (7, 0.35))  # (cents sharp, weight)


def strings(pitch: float, seconds: float) -> Signal:
    """Muted, and slow to let go, so that each note slides into the next."""
    length = seconds + _RELEASE
    time = clock(length)
    tone = np.zeros_like(time)
    for cents, weight in _PLAYERS:
        player = chance(pitch, seconds, cents)
        sway = 11 * np.sin(2 * np.pi * player.uniform(5, 6) * time) * np.minimum(1, time / 0.35)
        phase = phase_of(hertz(pitch) * 2 ** ((cents + sway) / 1200)) + player.uniform(0, 1)
        for number in range(1, int(6000 / hertz(pitch)) + 1):
            mute = 1 / (1 + (number * hertz(pitch) / 2400) ** 2)
            tone += weight * mute / number * np.sin(number * phase)
    return faded(tone * (1 + 0.2 * np.sin(np.pi * time / length)), 0.08, _RELEASE)
