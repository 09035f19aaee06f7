"""Plucked strings, by Karplus and Strong's method: a pluck goes round a delay line and mellows."""

from functools import cache

import numpy as np
from scipy.signal import lfilter

from goose_arcade.audio.library import SAMPLE_RATE
from tools.score.signals import Resonance, Signal, band, chance, faded, frames, hertz

_LONGEST = 3.0  # Seconds. Each string is computed once, and damped to the length of each note.


def lute(pitch: float, seconds: float) -> Signal:
    """Two strings to a note, never quite in tune, plucked near the bridge."""
    course = sum(_string(pitch + cents / 100, ring=1.9, place=0.15, softness=1.25) for cents in (-2, 2))
    return _damped(_body(np.asarray(course), (210, 60), (430, 140)), seconds, 0.09)


def harp(pitch: float, seconds: float) -> Signal:
    string = _string(pitch, ring=3.0, place=0.36, softness=1.6)
    return _damped(_body(string, (260, 120)), seconds, 0.22)


def bass(pitch: float, seconds: float) -> Signal:
    """Pizzicato, with enough overtones to be heard from a laptop."""
    string = _string(pitch, ring=1.5, place=0.22, softness=1.65)
    return _damped(_body(string, (190, 80)), seconds, 0.12)


@cache
def _string(pitch: float, ring: float, place: float, softness: float) -> Signal:
    """A string that fades in `ring` seconds, plucked at `place` along it by a finger so soft."""
    period = SAMPLE_RATE / hertz(pitch)
    # Averaging two samples delays by half of one, and an all-pass filter supplies the odd fraction.
    delay = int(period - 1)
    fraction = period - 0.5 - delay
    all_pass = (1 - fraction) / (1 + fraction)
    loss = 1000 ** (-1 / (ring * hertz(pitch)))
    feedback = np.zeros(delay + 3)
    feedback[:2] = 1, all_pass
    feedback[delay:] -= loss * np.convolve((0.5, 0.5), (all_pass, 1))

    # A shaped pluck in place of the usual noise, which would give each note a loudness of its own.
    harmonics = np.arange(1, min(40, delay // 3))
    weights = np.sin(np.pi * place * harmonics) / harmonics**softness
    phases = np.outer(np.arange(round(period)), 2 * np.pi * harmonics / period)
    pluck = np.zeros(frames(_LONGEST))
    pluck[: round(period)] = np.sin(phases + chance(pitch).uniform(0, 1.2, len(harmonics))) @ weights
    return band(lfilter((1, all_pass), feedback, pluck), 45, 6500)


def _body(string: Signal, *resonances: Resonance) -> Signal:
    return string + sum(0.4 * band(string, at - width / 2, at + width / 2) for at, width in resonances)


def _damped(string: Signal, seconds: float, release: float) -> Signal:
    return faded(string[: frames(seconds + release)], 0.002, release)
