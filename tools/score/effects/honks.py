"""Twelve geese. Each has its own pitch, rhythm and throat, so any one of the three tells it apart."""

from dataclasses import dataclass

import numpy as np

from tools.score.effects.kit import Effect
from tools.score.notation import pitch_of
from tools.score.signals import Signal, clock, curve, faded, hertz, layered, noise, phase_of, voiced


@dataclass(frozen=True)
class Call:
    seconds: float
    tune: tuple[float, ...]
    """The line that the voice follows, in semitones from the goose's own pitch."""
    pause: float = 0.05


@dataclass(frozen=True)
class Goose:
    pitch: str
    throat: float
    """The lowest resonance in hertz: low is hollow, high is nasal."""
    rasp: float
    calls: tuple[Call, ...]
    warble: float = 0
    """Semitones of quaver in the voice."""

    def honk(self) -> Signal:
        layers, now = [], 0.0
        for call in self.calls:
            layers.append((now, self._voice(call), 0.0))
            now += call.seconds + call.pause
        return layered(*layers)

    def _voice(self, call: Call) -> Signal:
        time = clock(call.seconds)
        # What makes it a goose: the voice cracks up into the note, is never steady, and sags off it.
        crack = -6 / (1 + np.exp((time - 0.022) / 0.004)) - 2.5 * np.exp((time - call.seconds) / 0.025)
        unsteady = 0.15 * noise(call.seconds, 25, 160, self) + self.warble * np.sin(2 * np.pi * 17 * time)
        semitones = curve(call.seconds, *call.tune) + crack + unsteady
        frequency = hertz(pitch_of(self.pitch)) * 2 ** (semitones / 12)
        buzz = voiced(frequency, (self.throat, 170), (2.1 * self.throat, 260), (3.2 * self.throat, 300))
        growl = 1 + self.rasp * (np.sin(phase_of(frequency / 2)) + 0.4 * noise(call.seconds, 40, 400, self))
        return faded(buzz * growl * curve(call.seconds, 0.8, 1, 0.9, 0.6), 0.012, 0.04)


FLAT, UP, DOWN, ARCH = (0, 0), (-1, 0, 4), (2, 0, -4), (-2, 1, 1, -2)

GEESE = {
    # The honk that everyone knows, twice.
    "red": Goose("G4", 1100, 0.3, (Call(0.16, FLAT, 0.07), Call(0.22, FLAT))),
    # One long, low foghorn.
    "blue": Goose("G3", 700, 0.15, (Call(0.55, (0, 0, 0, -1)),)),
    # Three bright steps up.
    "yellow": Goose("D5", 1500, 0.12, (Call(0.09, (-3, -3)), Call(0.09, FLAT), Call(0.16, (2, 2)))),
    # A question.
    "green": Goose("D4", 950, 0.25, (Call(0.36, (-3, -2, 0, 7)),)),
    # A dowager's sigh.
    "purple": Goose("B4", 850, 0.08, (Call(0.52, (3, 2, -1, -5)),), warble=0.9),
    # A cackle.
    "orange": Goose("E4", 1350, 0.55, tuple(Call(0.075, (step, step), 0.035) for step in (2, 1, 0, -1))),
    # A gosling's two squeaks.
    "pink": Goose("A5", 1900, 0.04, (Call(0.1, UP, 0.04), Call(0.1, UP))),
    # Ah-HONK.
    "teal": Goose("A4", 1250, 0.2, (Call(0.09, (-8, -7), 0.02), Call(0.32, ARCH))),
    # An old gander's grumble.
    "brown": Goose("D3", 560, 0.8, (Call(0.27, ARCH, 0.06), Call(0.12, DOWN), Call(0.12, DOWN))),
    # Yoo-hoo, from far above.
    "sky": Goose("E5", 1000, 0.03, (Call(0.25, (3, 3), 0.09), Call(0.3, FLAT))),
    # One sharp, buzzing squawk.
    "lime": Goose("C5", 1750, 0.7, (Call(0.2, (4, 1, -3)),)),
    # A bugle call.
    "white": Goose("B3", 1200, 0.1, (Call(0.08, FLAT, 0.04), Call(0.08, FLAT, 0.04), Call(0.34, (5, 5)))),
}

EFFECTS = {f"honk-{colour}": Effect(goose.honk, echo=0.45) for colour, goose in GEESE.items()}
