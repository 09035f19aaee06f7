"""The dice and the reels."""

from tools.score.effects.kit import ROUTINE, TICK, Effect, phrase, scattered
from tools.score.instruments.blown import horn
from tools.score.instruments.struck import chime, knock, marimba, thud
from tools.score.signals import Signal, layered


def dice_roll() -> Signal:
    """Two dice against each other, and against the cup."""
    dice = scattered(lambda frequency: knock(frequency, 0.04), 19, 0.47, 1500, 2700)
    cup = scattered(lambda frequency: knock(frequency, 0.08), 8, 0.46, 480, 640)
    return layered((0, dice, 0), (0.005, cup, -3))


def dice_land() -> Signal:
    """Each bounce is sooner and softer than the last."""
    bounces = ((0, 1150, 0), (0.03, 1420, -2), (0.105, 1230, -5), (0.15, 1520, -8), (0.185, 1300, -13))
    table = (0.0, thud(170, 0.2), -2.0)
    return layered(table, *((start, knock(frequency), peak) for start, frequency, peak in bounces))


def reel_stop() -> Signal:
    return layered((0, knock(1100, 0.04), -6), (0.02, knock(390, 0.2), 0), (0.02, thud(130, 0.28), -1))


def big_moment() -> Signal:
    """A drum roll into a horn call that is left hanging."""
    roll = layered(*((0.04 * stroke, thud(123, 0.2), stroke - 11.0) for stroke in range(11)))
    return layered(
        (0, roll, -5),
        (0.12, phrase(horn, "E3+B3:2. G3+E4:2. B3+D#4+F#4:7", 0.085), 0),
        (0.46, thud(92, 0.6), -3),
        (0.46, phrase(chime, "B5", 0.5), -11),
    )


def countdown() -> Signal:
    return layered((0, knock(988, 0.09), -2), (0, phrase(marimba, "B4", 0.01), 0))


EFFECTS = {
    "dice-roll": Effect(dice_roll, ROUTINE, echo=0.15),
    "dice-land": Effect(dice_land, ROUTINE, echo=0.3),
    # Over before the next, at fifteen a second.
    "reel-tick": Effect(lambda: knock(1350, 0.035), TICK - 4, echo=0.03),
    "reel-stop": Effect(reel_stop, ROUTINE, echo=0.3),
    "big-moment": Effect(big_moment),
    "countdown": Effect(countdown, TICK + 2, echo=0.2),
}
