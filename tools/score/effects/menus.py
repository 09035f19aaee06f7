"""The sounds of the menus: small, wooden and quick."""

from tools.score.effects.kit import ROUTINE, TICK, Effect, phrase, puff, scattered, whoosh
from tools.score.instruments.blown import bassoon
from tools.score.instruments.plucked import harp, lute
from tools.score.instruments.struck import chime, knock, marimba
from tools.score.signals import Signal, layered


def move() -> Signal:
    return layered((0, phrase(marimba, "D5", 0.01), 0), (0, knock(1175, 0.04), -12))


def confirm() -> Signal:
    return layered((0, phrase(lute, "D5 G5:2", 0.07), 0), (0.07, phrase(marimba, "G5", 0.1), -5))


def back() -> Signal:
    return layered((0, phrase(lute, "D5 G4:2", 0.07), 0), (0.07, phrase(marimba, "G4", 0.05), -6))


def refuse() -> Signal:
    return phrase(bassoon, "F#3:2. D#3:2", 0.07)


def type_letter() -> Signal:
    return layered((0, knock(1500, 0.035), 0), (0.012, knock(520, 0.05), -4))


def shuffle() -> Signal:
    """A riffle of cards, and the pack tapped square."""
    cards = scattered(lambda frequency: puff(0.035, frequency, 3 * frequency), 15, 0.42, 900, 2000)
    return layered((0, cards, 0), (0.02, phrase(harp, "G4 D5 B4 G5 E5 B5", 0.07), -6), (0.48, knock(480), -2))


def toast() -> Signal:
    return phrase(chime, "B5 D6", 0.1)


def undo() -> Signal:
    """A strum, backwards."""
    rewind = phrase(lute, "G4+B4+D5", 0.18)[::-1]
    return layered((0, rewind, 0), (0, whoosh(0.26, 2500, 600), -10), (0.25, phrase(marimba, "D4", 0.03), -3))


EFFECTS = {
    "move": Effect(move, TICK + 4, echo=0.2),
    "confirm": Effect(confirm, ROUTINE, echo=0.4),
    "back": Effect(back, ROUTINE, echo=0.4),
    "refuse": Effect(refuse, ROUTINE, echo=0.3),
    "type": Effect(type_letter, TICK, echo=0.1),
    "shuffle": Effect(shuffle, ROUTINE, echo=0.3),
    "toast": Effect(toast, ROUTINE),
    "undo": Effect(undo, ROUTINE, echo=0.4),
}
