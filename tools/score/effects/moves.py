"""What happens to a peon on its way, and how the race ends."""

from functools import partial

from tools.score.effects.kit import EVENT, ROUTINE, Effect, phrase, slide_whistle, spring, whoosh
from tools.score.instruments.blown import bassoon, clarinet, horn, recorder
from tools.score.instruments.plucked import bass, harp, lute
from tools.score.instruments.struck import chime, knock, marimba, tabor, tambourine, thud
from tools.score.signals import Signal, layered

HOPS = ("G4", "A4", "B4", "C5", "D5", "E5", "F#5", "G5", "A5", "B5", "C6", "D6")


def hop(note: str) -> Signal:
    """A webbed foot, and a note to count it by."""
    return layered(
        (0, phrase(marimba, note, 0.08), 0), (0, phrase(lute, note, 0.08), -5), (0, thud(190, 0.07), -12)
    )


def jump() -> Signal:
    return layered((0, slide_whistle(0.32, 392, 660, 1175), 0), (0.33, phrase(marimba, "G5", 0.1), 0))


def bounce() -> Signal:
    return layered((0, knock(330, 0.14), -3), (0.01, spring(196, 0.6), 0))


def bump() -> Signal:
    """A bonk, and a tumble backwards."""
    return layered(
        (0, thud(140), 0), (0, knock(560, 0.2), 0), (0.12, phrase(bassoon, "D4. B3. G3. D3:2", 0.085), -4)
    )


def swap() -> Signal:
    """One whistle rises as another falls."""
    return layered(
        (0, slide_whistle(0.42, 494, 988), -3),
        (0, slide_whistle(0.42, 784, 392), -3),
        (0, whoosh(0.45, 700, 2400, 700), -7),
        (0.43, phrase(marimba, "G4 B5", 0.08), 0),
    )


def free() -> Signal:
    """A latch lifts, and out flies the bird."""
    return layered(
        (0, knock(1250, 0.05), -5),
        (0.06, knock(800), -3),
        (0.12, phrase(harp, "G4:3 B4+D5:5", 0.06), -3),
        (0.12, phrase(recorder, "D5 G5 B5 A5 B5 D6:4", 0.06), 0),
    )


def coin() -> Signal:
    """A coin drops among others."""
    clinks = ((0, "G6", -3), (0.055, "B6", -7), (0.095, "A6", -9), (0.13, "D7", -4))
    return layered(
        (0, knock(900, 0.06), -6), *((at, phrase(chime, note, 0.01), peak) for at, note, peak in clinks)
    )


def again() -> Signal:
    return layered(
        (0, phrase(recorder, "G5. G5. B5 D6:2", 0.09), 0), (0, phrase(lute, "G4+B4:3 B4+D5:3", 0.09), -2)
    )


def wait() -> Signal:
    return phrase(clarinet, "B3:1.5 G3:2", 0.1)


def fanfare() -> Signal:
    """Horns call, the jig's hook answers, and everyone holds the last chord."""
    quaver = 0.15
    horns = """
        B3+D4. B3+D4. B3+D4. B3+G4:3 | C4+E4:2 E4+G4 E4+C5:3 | D4+B4:2 G4 F#4+A4 G4+B4 F#4+A4 | B3+D4+G4:10"""
    pipe = "r:3 B4 D5 G5 | E5:2 G5 C6:3 | B5:2 G5 A5 B5 C6 | B5:0.5 C6:0.5 B5:0.5 A5:0.5 G5:8"
    strums = "r:3 G3+B3+D4:3 | G3+C4+E4:3 C4+E4+G4:3 | B3+D4+G4:3 A3+D4+F#4:3 | G3+B3+D4+G4:10"
    return layered(
        (0, phrase(horn, horns, quaver), 0),
        (0, phrase(recorder, pipe, quaver), -7),
        (0, phrase(lute, strums, quaver), -5),
        (0, phrase(bass, "G2:3 G2:3 | C3:3 C3:3 | D3:3 D2:3 | G2:10", quaver), -6),
        (0, phrase(tabor, "C2 C2 C2 C2:3 | C2:3 C2:3 | C2:3 C2 C2 C2 | C2", quaver), -9),
        (0, phrase(tambourine, "r:3 C2:6 C2:6 C2:3 " + "C2:0.5 " * 10, quaver), -18),
        (18 * quaver, phrase(chime, "G5 B5 D6 G6:8", quaver / 2), -10),
    )


def draw() -> Signal:
    """A friendly shrug: nobody has won, and the tune ends on a question."""
    return layered(
        (0, phrase(clarinet, "B4:2 G4 E4:2 G4 | A4:2. A4:2. A4:6", 0.15), 0),
        (0, phrase(bassoon, "G3:3 C4:3 | A3:2. G3:2. F#3:6", 0.15), -4),
        (0, phrase(harp, "G3+B3+D4:3 G3+C4+E4:3 | A3+C4+E4:4 D3+A3+D4+F#4:6", 0.15), -3),
    )


EFFECTS = {
    **{f"hop-{count}": Effect(partial(hop, note), ROUTINE, echo=0.3) for count, note in enumerate(HOPS, 1)},
    "jump": Effect(jump),
    "bounce": Effect(bounce),
    "bump": Effect(bump),
    "swap": Effect(swap),
    "free": Effect(free),
    "coin": Effect(coin, ROUTINE),
    "again": Effect(again),
    "wait": Effect(wait, ROUTINE, echo=0.3),
    "fanfare": Effect(fanfare, EVENT + 2, echo=1.4),
    "draw": Effect(draw, echo=1.2),
}
