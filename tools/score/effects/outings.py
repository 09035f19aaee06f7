"""What is met at the seaside, on the frozen lake, at the fair and in the garden."""

import numpy as np

from tools.score.effects.kit import Effect, bubble, phrase, puff, scattered, slide_whistle, spring, whoosh
from tools.score.instruments.bellows import organ_bass, organ_flute
from tools.score.instruments.blown import bassoon
from tools.score.instruments.plucked import harp
from tools.score.instruments.struck import chime, handbell, knock, marimba, sleigh_bells, thud
from tools.score.notation import pitch_of
from tools.score.signals import Signal, clock, curve, decay, faded, hertz, layered, noise, voiced

_SPLAT = 0.9  # Seconds for which a snowball flies.


def crunch(frequency: float) -> Signal:
    """Snow gives way under a mitten, grain by grain."""
    grains = scattered(lambda low: puff(0.02, low, 3 * low), 12, 0.13, frequency, 2 * frequency)
    return layered((0, grains, 0), (0, puff(0.16, 150, 700), -2))


def egg() -> Signal:
    """A cork's pop, and two bright notes."""
    return layered(
        (0, bubble(520, 0.1), 0),
        (0, puff(0.025, 1200, 5000), -8),
        (0.06, phrase(marimba, "D6 G6", 0.07), -3),
        (0.13, phrase(chime, "G5+B6", 0.05), -7),
    )


def crack() -> Signal:
    """Two taps from inside, and the shell splits and falls in pieces."""
    splinters = scattered(lambda frequency: knock(frequency, 0.045), 14, 0.17, 1300, 3200)
    return layered(
        (0, knock(1320, 0.06), -4),
        (0.13, knock(1480, 0.06), -3),
        (0.28, splinters, 0),
        (0.28, puff(0.2, 1500, 6000), -4),
        (0.28, knock(660, 0.14), -3),
        (0.5, scattered(lambda frequency: knock(frequency, 0.035), 4, 0.2, 2000, 3400), -11),
    )


def whale() -> Signal:
    """A hello from the deep, which ends on the way up, then the spout and its rain."""

    def call(seconds: float, notes: str) -> Signal:
        line = curve(seconds, *(hertz(pitch_of(note)) for note in notes.split()))
        sway = 1 + 0.01 * np.sin(2 * np.pi * 5.5 * clock(seconds))
        return faded(voiced(line * sway, (380, 160), (760, 180)), 0.09, 0.16)

    return layered(
        (0, call(0.55, "G3 D4 D4 D4 B3"), -1),
        (0.5, call(0.55, "B3 D4 G4 G4 G4"), 0),
        (1, puff(0.2, 250, 1500), -3),
        (1, whoosh(0.7, 1200, 3600, 4200), -2),
        (1.35, scattered(bubble, 10, 0.5, 700, 1700), -11),
    )


def wave() -> Signal:
    """It gathers, breaks, and runs up the sand in foam."""
    return layered(
        (0, whoosh(1.1, 250, 500, 1300), -2),
        (0.1, faded(noise(1.4, 70, 320), 0.6, 0.75), -6),
        (0.62, puff(1.1, 350, 5000), 0),
        (0.6, whoosh(1.45, 1500, 3200, 4600), -8),
        (1.1, scattered(bubble, 14, 0.75, 700, 1900), -21),
    )


def snowman() -> Signal:
    """Three balls of snow, each smaller than the last, and a jingle for the hat."""
    return layered(
        *((0.22 * ball, crunch(500 + 200 * ball), 0) for ball in range(3)),
        *((0.22 * ball, thud(110 + 30 * ball, 0.16), -5) for ball in range(3)),
        (0.68, phrase(sleigh_bells, "C2 C2 C2", 0.11), -6),
        (0.68, phrase(handbell, "B5 D6 G6", 0.11), -4),
    )


def snowball() -> Signal:
    """A lob, a soft splat, and brrr."""
    chatter = (0.55 + 0.45 * np.sin(2 * np.pi * 17 * clock(0.5))) ** 2
    shiver = faded(voiced(curve(0.5, 494, 494, 440, 392), (600, 200), (1300, 250)) * chatter, 0.04, 0.16)
    return layered(
        (0, whoosh(_SPLAT, 600, 2200, 1500, 900), -8),
        (_SPLAT, thud(130, 0.22), -2),
        (_SPLAT, faded(noise(0.3, 300, 2400) * decay(0.3) ** 0.5, 0.006, 0.08), 0),
        (_SPLAT + 0.02, crunch(700), -7),
        (_SPLAT + 0.33, shiver, -9),
    )


def carousel() -> Signal:
    """The organ goes round three times, higher each time, and pulls up with a bell."""
    quaver = 0.062
    whirl = "G4 B4 D5 G5 D5 B4 | C5 E5 G5 C6 G5 E5 | D5 F#5 A5 D6 C6 A5 | G5+B5:8"
    chords = "r:2 B3+D4 r B3+D4 r | r:2 C4+E4 r C4+E4 r | r:2 C4+F#4 r C4+F#4 r | B3+D4+G4:8"
    return layered(
        (0, phrase(organ_flute, whirl, quaver), 0),
        (0, phrase(organ_flute, chords, quaver), -7),
        (0, phrase(organ_bass, "G2:3 r:3 | C3:3 r:3 | D3:3 r:3 | G2:8", quaver), -9),
        (18 * quaver, phrase(chime, "G6", 0.05), -8),
    )


def ride_on() -> Signal:
    """Whee: everything sweeps up, and lands on the top note."""
    return layered(
        (0, whoosh(0.85, 400, 1300, 4000), -3),
        (0.03, slide_whistle(0.68, 392, 520, 784, 1175), -5),
        (0.05, phrase(harp, "G4 A4 B4 D5 E5 G5 A5 B5 D6", 0.072), -3),
        (0.72, phrase(marimba, "G5+B5", 0.15), 0),
        (0.72, phrase(chime, "G6", 0.01), -9),
    )


def ride_back() -> Signal:
    """Down the stairs, a step at a time, to a springy landing."""
    return layered(
        (0, whoosh(0.8, 3600, 1200, 350), -5),
        (0, slide_whistle(0.72, 1175, 880, 988, 587, 659, 392, 294), -4),
        (0.1, phrase(bassoon, "D4. B3. A3. F#3. D3.", 0.13), -4),
        (0.76, thud(110, 0.2), -2),
        (0.77, spring(147, 0.36), 0),
    )


EFFECTS = {
    "egg": Effect(egg, echo=0.4),
    "crack": Effect(crack, echo=0.3),
    "whale": Effect(whale, echo=1.0),
    "wave": Effect(wave),
    "snowman": Effect(snowman, echo=0.4),
    "snowball": Effect(snowball, echo=0.3),
    "carousel": Effect(carousel),
    "ride-on": Effect(ride_on, echo=0.4),
    "ride-back": Effect(ride_back, echo=0.4),
}
