"""Things that are hit or shaken. The drums take a pitch like any instrument, and ignore it."""

import numpy as np

from tools.score.signals import Signal, add, clock, decay, faded, frames, hertz, layered, noise, phase_of


def modes(frequency: float, seconds: float, *partials: tuple[float, float]) -> Signal:
    """A struck solid, as (frequency ratio, weight) for each way it rings. High ones die first."""
    time = clock(seconds)
    sound = np.zeros_like(time)
    for ratio, weight in partials:
        sound += weight * decay(seconds) ** (ratio**0.5) * np.sin(2 * np.pi * frequency * ratio * time)
    return faded(sound, 0.0006, seconds / 8)


def knock(frequency: float, seconds: float = 0.09) -> Signal:
    """Wood on wood."""
    wood = modes(frequency, seconds, (1, 1), (1.58, 0.55), (2.43, 0.4), (3.9, 0.2))
    contact = noise(0.015, frequency, min(9000, 5 * frequency)) * decay(0.015)
    return layered((0, wood, 0), (0, contact, -9))


def thud(frequency: float, seconds: float = 0.3) -> Signal:
    """A slack skin, whose pitch sags as it settles."""
    phase = phase_of(frequency * (1 + 0.6 * np.exp(-clock(seconds) / 0.02)))
    skin = np.sin(phase) + decay(seconds) * (0.5 * np.sin(1.59 * phase) + 0.3 * np.sin(2.3 * phase))
    beater = noise(0.05, 200, 1600) * decay(0.05)
    return faded(layered((0, skin * decay(seconds), 0), (0, beater, -12)), 0.001, 0.02)


def chime(pitch: float, seconds: float) -> Signal:
    """A glockenspiel."""
    return modes(hertz(pitch), seconds + 0.7, (1, 1), (2.76, 0.2), (5.4, 0.05))


def marimba(pitch: float, seconds: float) -> Signal:
    return modes(hertz(pitch), seconds + 0.3, (1, 1), (2, 0.12), (4, 0.25))


def handbell(pitch: float, seconds: float) -> Signal:
    """Tuned to its twelfth, and never quite round, so that it shimmers."""
    partials = (1, 1), (1.003, 0.3), (2, 0.16), (3, 0.32), (4.9, 0.07)
    return modes(hertz(pitch), min(seconds, 1) + 0.95, *partials)


def celesta(pitch: float, seconds: float) -> Signal:
    """Felt on steel: almost a pure tone, which sings for as long as its key is held."""
    bar = modes(hertz(pitch), 4, (1, 1), (2, 0.14), (4, 0.035))
    return faded(bar[: frames(seconds + 0.4)], 0.006, 0.4)


def tabor(pitch: float, seconds: float) -> Signal:
    return thud(105)


def woodblock(pitch: float, seconds: float) -> Signal:
    return knock(780)


def shaker(pitch: float, seconds: float) -> Signal:
    return faded(noise(0.11, 3800, 8500) * decay(0.11) ** 0.6, 0.014, 0.03)


def sleigh_bells(pitch: float, seconds: float) -> Signal:
    """A strap of small bells, whose pellets strike one after another."""
    bells = (2637, 3520, 3136, 3951, 2960, 3729, 3322)
    return layered(
        *(
            (0.009 * index, modes(frequency, 0.26, (1, 1), (1.47, 0.7), (2.09, 0.5)), -index)
            for index, frequency in enumerate(bells)
        ),
        (0, faded(noise(0.16, 5000, 9000) * decay(0.16), 0.006, 0.02), -2),
    )


def tambourine(pitch: float, seconds: float) -> Signal:
    jingles = np.zeros(frames(0.26))
    for index, frequency in enumerate((4700, 5900, 5250, 6800, 6300)):
        add(jingles, modes(frequency, 0.2, (1, 1), (1.31, 0.6), (1.52, 0.4)) * 0.8**index, 0.006 * index)
    return layered((0, jingles, -4), (0, faded(noise(0.2, 4500, 10_000) * decay(0.2), 0.002, 0.02), 0))
