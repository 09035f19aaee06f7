"""The show round the race: praise, suspense, the onlookers and the prizes."""

from dataclasses import replace

from tools.score.effects.honks import ARCH, GEESE, UP, Call
from tools.score.effects.kit import ROUTINE, TICK, Effect, bubble, phrase, puff, scattered, spring, whoosh
from tools.score.instruments.blown import clarinet, horn, recorder
from tools.score.instruments.plucked import harp, lute
from tools.score.instruments.struck import celesta, chime, handbell, knock, marimba, tambourine, thud
from tools.score.signals import Signal, layered


def flock(*entries: tuple[float, str], calls: tuple[Call, ...]) -> Signal:
    """Geese make the same calls, each in its own voice and from its own moment."""
    return layered(*((start, replace(GEESE[colour], calls=calls).honk(), 0) for start, colour in entries))


def spot_on() -> Signal:
    """A bull's-eye, and two bells going up."""
    return layered(
        (0, knock(1175, 0.06), -6),
        (0, phrase(chime, "D6 G6+B6:3", 0.09), 0),
        (0.09, phrase(lute, "G4+B4+D5+G5:4", 0.09), -3),
    )


def so_close() -> Signal:
    """A run that stops one note short of home, and sags."""
    return layered(
        (0, phrase(clarinet, "D5 E5 F#5:2 F5:3", 0.08), 0), (0, phrase(marimba, "D4 E4 F#4:2 F4", 0.08), -6)
    )


def crown() -> Signal:
    """A herald's short call, and a glint."""
    return layered(
        (0, phrase(horn, "B3+D4. B3+D4. D4+G4:4", 0.09), 0),
        (0.18, phrase(chime, "G5 B5 D6 G6:2", 0.05), -7),
    )


def drumroll() -> Signal:
    """It swells for a second and has no last beat, which is left to whatever comes next."""
    strokes = [(0.04 * stroke, 0.55 * stroke - 14 - 1.5 * (stroke % 2)) for stroke in range(25)]
    return layered(
        *((start, thud(165, 0.14), peak) for start, peak in strokes),
        *((start, puff(0.07, 1500 + 400 * start, 6500), peak - 5) for start, peak in strokes),
    )


def gasp() -> Signal:
    """A sharp breath in, and every voice goes up."""
    geese = flock(
        (0, "green"), (0.03, "teal"), (0.07, "sky"), (0.1, "white"), calls=(Call(0.3, (-4, -2, 2, 7)),)
    )
    return layered((0, whoosh(0.3, 900, 2600), -7), (0.06, geese, 0))


def cheer() -> Signal:
    """Hip, hip, hooray, and wings for applause."""
    hooray = Call(0.09, UP), Call(0.09, UP), Call(0.42, ARCH)
    geese = flock((0, "red"), (0.05, "yellow"), (0.13, "white"), (0.22, "pink"), (0.3, "green"), calls=hooray)
    wings = scattered(lambda frequency: puff(0.08, frequency, 5 * frequency), 16, 1.1, 300, 700)
    return layered((0, geese, 0), (0.05, wings, -8))


def splash() -> Signal:
    """A belly-flop in the pond, and the drops coming down."""
    return layered(
        (0, bubble(210, 0.16), -2),
        (0.01, puff(0.55, 500, 6500), 0),
        (0.16, scattered(bubble, 12, 0.6, 600, 1600), -8),
    )


def leap() -> Signal:
    """A spring off the ground, and rushing air."""
    return layered(
        (0, spring(294, 0.3), 0),
        (0.03, whoosh(0.45, 600, 1500, 3400), -4),
        (0.05, phrase(harp, "G4 B4 D5 G5:3", 0.06), -6),
    )


def award() -> Signal:
    """Ta-da."""
    return layered(
        (0, phrase(recorder, "D5. G5+B5:5", 0.11), 0),
        (0, phrase(lute, "D4+F#4+A4 G3+D4+G4+B4:5", 0.11), -2),
        (0.11, phrase(tambourine, "C2", 0.11), -10),
        (0.11, phrase(chime, "G6", 0.11), -10),
    )


def tally() -> Signal:
    """One point counted."""
    return layered((0, knock(1568, 0.06), 0), (0, bubble(784, 0.06), -2))


def shutter() -> Signal:
    """Ker-chick: the blades open, the spring whirrs, and they snap shut."""
    whirr = scattered(lambda frequency: knock(frequency, 0.025), 8, 0.09, 2200, 3000)
    return layered(
        (0, knock(1150, 0.06), -1),
        (0, puff(0.07, 1200, 6000), -1),
        (0.02, whirr, -10),
        (0.11, knock(1750, 0.06), -1),
        (0.11, knock(480, 0.08), -6),
        (0.11, puff(0.1, 1800, 8000), 0),
    )


def sticker() -> Signal:
    """The glue lets go, ever faster and higher, and the sticker sparkles."""
    peel = layered(
        *(
            (0.085 * step**0.45, puff(0.02, 900 + 70 * step, 3000 + 160 * step), step / 4)
            for step in range(24)
        )
    )
    return layered(
        (0, peel, -3),
        (0.02, whoosh(0.38, 1200, 2200, 4500), -8),
        (0.38, bubble(700, 0.06), -5),
        (0.42, phrase(chime, "D6 G6 B6 A6 D7 G7", 0.055), 0),
    )


def right() -> Signal:
    """Ding-ding, upwards."""
    return layered((0, phrase(handbell, "B5 G6:2", 0.11), 0), (0.11, phrase(harp, "G4+B4+D5:5", 0.1), -6))


def wrong() -> Signal:
    """Never mind: two soft notes step down, onto a warm chord that leaves the way open."""
    return layered((0, phrase(celesta, "B4 G4:2", 0.2), 0), (0.2, phrase(harp, "C3+G3+E4:3", 0.18), -5))


EFFECTS = {
    "spot-on": Effect(spot_on),
    "so-close": Effect(so_close, ROUTINE, echo=0.3),
    "crown": Effect(crown),
    "drumroll": Effect(drumroll, ROUTINE, echo=0.15),
    "gasp": Effect(gasp, ROUTINE, echo=0.45),
    "cheer": Effect(cheer),
    "splash": Effect(splash),
    "leap": Effect(leap, ROUTINE, echo=0.3),
    "award": Effect(award),
    "tally": Effect(tally, TICK + 2, echo=0.03),
    "shutter": Effect(shutter, echo=0.2),
    "sticker": Effect(sticker),
    "right": Effect(right),
    "wrong": Effect(wrong),
}
