"""The raw materials: time, envelopes, noise, filters, and ways to put sounds together."""

import zlib
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.signal import butter, sosfilt

from goose_arcade.audio.library import SAMPLE_RATE

Signal = NDArray[np.float64]
"""Samples: of shape (frames,) in mono and (frames, 2) in stereo."""

Instrument = Callable[[float, float], Signal]
"""Plays a MIDI pitch for so many seconds, and may ring on after them."""

Resonance = tuple[float, float]
"""The centre and the width of a peak in a spectrum, in hertz."""


def frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / SAMPLE_RATE


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def chance(*seed: object) -> np.random.Generator:
    """Random numbers that depend on nothing but the seed, so that editing one sound changes no other."""
    return np.random.default_rng(zlib.crc32(repr(seed).encode()))


def noise(seconds: float, low: float, high: float, seed: object = None) -> Signal:
    """Noise between two frequencies, with a mean square of 1."""
    hiss = band(chance(seconds, low, high, seed).standard_normal(frames(seconds)), low, high)
    return hiss / float(hiss.std())


def band(signal: Signal, low: float, high: float) -> Signal:
    sections = butter(2, (low, high), "bandpass", fs=SAMPLE_RATE, output="sos")
    return np.asarray(sosfilt(sections, signal, axis=0))


def curve(seconds: float, *values: float) -> Signal:
    """A line through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def decay(seconds: float) -> Signal:
    """An envelope that falls by 60 dB."""
    return np.power(1000.0, -clock(seconds) / seconds)


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    """The signal with rounded ends, which would otherwise click."""
    time = np.arange(len(signal)) / SAMPLE_RATE
    edges = np.minimum(1, np.minimum(time / rise, time[::-1] / fall))
    return np.asarray((signal.T * np.sin(edges * np.pi / 2) ** 2).T)


def phase_of(frequency: Signal) -> Signal:
    """The phase of an oscillator that follows a changing frequency."""
    return 2 * np.pi * np.cumsum(frequency) / SAMPLE_RATE


def voiced(frequency: Signal, *formants: Resonance) -> Signal:
    """A buzz shaped by a throat or a tube, whose resonances stay put as the pitch moves."""
    phase = phase_of(frequency)
    sound = np.zeros_like(phase)
    for harmonic in range(1, int(7000 / frequency.max()) + 1):
        weight = sum(1 / (1 + ((harmonic * frequency - at) / width) ** 2) for at, width in formants)
        sound += (0.08 + weight) / harmonic**0.7 * np.sin(harmonic * phase)
    return sound


def add(onto: Signal, signal: Signal, seconds: float) -> None:
    """Mix a signal in. What overhangs either end comes round to the other, as a loop needs."""
    at = frames(seconds) % len(onto)
    while len(signal):
        fitting, signal = signal[: len(onto) - at], signal[len(onto) - at :]
        onto[at : at + len(fitting)] += fitting
        at = 0


def layered(*layers: tuple[float, Signal, float]) -> Signal:
    """Mix mono sounds, each given as (start in seconds, sound, peak in decibels)."""
    mix = np.zeros(max(frames(start) + len(sound) for start, sound, _ in layers))
    for start, sound, peak in layers:
        add(mix, sound * gain(peak) / np.abs(sound).max(), start)
    return mix


def panned(signal: Signal, pan: float) -> Signal:
    """Mono to stereo at constant power, from -1 on the left to 1 on the right."""
    angle = (pan + 1) * np.pi / 4
    return np.outer(signal, (np.cos(angle), np.sin(angle)))
