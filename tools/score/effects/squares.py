"""A little scene for each special square."""

import numpy as np

from tools.score.effects.kit import Effect, bubble, phrase, puff, scattered, slide_whistle, whoosh
from tools.score.instruments.blown import bassoon, clarinet, recorder
from tools.score.instruments.plucked import bass, harp, lute
from tools.score.instruments.struck import chime, knock, marimba, modes, thud
from tools.score.signals import Signal, clock, curve, faded, layered, noise, voiced


def goose() -> Signal:
    """Wings beat, and the air and a harp sweep upwards."""
    wings = layered(*((0.125 * beat, puff(0.13, 220 + 40 * beat, 1300), -1.2 * beat) for beat in range(6)))
    return layered(
        (0, wings, 0),
        (0.15, whoosh(0.8, 500, 1300, 3200), -9),
        (0.2, phrase(harp, "G4 A4 B4 D5 E5 G5 A5 B5 D6:5", 0.06), -5),
    )


def bridge() -> Signal:
    """Feet trot over planks, up one side and down the other, above a brook."""
    planks = layered(*((0.11 * step, knock(430 if step % 2 else 570, 0.12), 0) for step in range(7)))
    return layered(
        (0, planks, -2),
        (0, phrase(marimba, "G4 B4 D5 G5 D5 B4 G4+G5:2", 0.11), 0),
        (0.05, scattered(bubble, 13, 0.85, 600, 1300), -13),
    )


def dice() -> Signal:
    """A clatter, and a twinkle of luck."""
    return layered(
        (0, scattered(knock, 4, 0.16, 1100, 1700), -2),
        (0.15, phrase(chime, "G5 B5 D6 E6 G6:3", 0.07), 0),
        (0.15, phrase(lute, "G4+B4+D5:6", 0.07), -4),
    )


def inn() -> Signal:
    """A snore in and a whistle out, over a lullaby's last chord."""
    palate = voiced(curve(0.62, 62, 78, 88), (380, 130), (900, 220))
    flutter = (0.55 + 0.45 * np.sin(2 * np.pi * 24 * clock(0.62))) ** 2
    snore = faded((palate + 0.5 * noise(0.62, 250, 1500)) * flutter, 0.25, 0.1)
    return layered(
        (0, snore, 0),
        (0, phrase(harp, "D5:2 B4:2 G4:5", 0.13), -13),
        (0.7, slide_whistle(0.5, 1175, 1050, 740) * curve(0.5, 0.7, 1, 0.3), -13),
        (0.68, whoosh(0.55, 2200, 1100), -16),
    )


def well() -> Signal:
    """A long fall, a plop, a splash and drips."""
    return layered(
        (0, slide_whistle(0.55, 1400, 950, 400), -7),
        (0.57, bubble(170, 0.22), 0),
        (0.58, puff(0.5, 600, 5500), -2),
        (0.7, scattered(bubble, 8, 0.5, 450, 1200), -8),
    )


def maze() -> Signal:
    """This way? That way? A whole-tone scale has no home to find."""
    return layered(
        (0, phrase(clarinet, "G4. A4. B4. C#5:2. A4. G4. F4:2. G4 B4 D#5:3", 0.085), 0),
        (0, phrase(bass, "G2:5 C#3:4 B2:4", 0.085), -3),
        (0.94, phrase(chime, "A5", 0.05), -12),
    )


def jail() -> Signal:
    """Bars rattle across, slam shut, and the key turns."""
    iron = modes(
        247, 2.2, (1, 0.5), (2.02, 0.7), (2.76, 1), (2.81, 0.7), (5.4, 0.9), (8.93, 0.7), (13.3, 0.5)
    )
    runners = scattered(lambda frequency: modes(frequency, 0.09, (1, 1), (2.76, 0.6)), 6, 0.2, 800, 1100)
    return layered(
        (0, runners, -9),
        (0.22, iron, 0),
        (0.22, thud(90), -8),
        (0.22, puff(0.06, 1200, 6000), -6),
        (0.8, knock(1600, 0.04), -10),
        (0.88, knock(1050, 0.06), -8),
    )


def death() -> Signal:
    """Dancing bones, three strokes of a broom, and a slide all the way home."""
    broom = layered(*((0.2 * stroke, whoosh(0.2, 3200, 1200 + 100 * stroke), 0) for stroke in range(3)))
    return layered(
        (0, phrase(marimba, "E5 B4 G5 E5 A#5:2", 0.065), -1),
        (0, scattered(knock, 5, 0.32, 900, 1500), -8),
        (0.33, broom, -5),
        (0.36, slide_whistle(0.65, 1320, 880, 520, 247), -6),
        (1.05, phrase(bassoon, "B2:2. E2:3", 0.09), 0),
        (1.23, thud(100), -4),
        (1.23, phrase(recorder, "E6.", 0.12), -17),
    )


EFFECTS = {
    "goose": Effect(goose),
    "bridge": Effect(bridge),
    "dice": Effect(dice),
    "inn": Effect(inn),
    "well": Effect(well, echo=1.2),
    "maze": Effect(maze),
    "jail": Effect(jail, echo=1.0),
    "death": Effect(death),
}
