"""Reads the score.

A tune is notes between bar lines, timed in quavers: in `B4:2 D5 r G5:2. | ...` the B lasts two, the D
one, `r` is a rest, and the dot makes the G staccato. `G4+B4` sounds both.

Chords are symbols between bar lines, which share a bar evenly: `G | Am D7 | G/B`.

A figure is one bar of accompaniment, written like a tune but fitted to each chord: `R` is the bass
note, `F` the fifth, 1, 2, 3, 4 and so on the chord's notes upwards, and `x` a drum stroke.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
_CHORD = re.compile(r"([A-G][#b]?)(m|7|)(?:/([A-G][#b]?))?")
_STACCATO = 0.5

# Each chord is voiced upwards from the same floor, so that its notes move by small steps.
_BASS_FLOOR = 40
_CHORD_FLOOR = 54


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    pitches: tuple[int, ...]


@dataclass(frozen=True)
class Chord:
    start: float
    end: float
    root: int
    bass: int
    intervals: tuple[int, ...]

    def pitch(self, degree: str) -> int:
        """The pitch that a symbol in a figure stands for."""
        if degree in ("R", "x"):
            return _above(_BASS_FLOOR, self.bass)
        if degree == "F":
            return _above(_BASS_FLOOR, self.root + 7)
        voicing = sorted(_above(_CHORD_FLOOR, self.root + interval) for interval in self.intervals)
        octave, index = divmod(int(degree) - 1, len(voicing))
        return voicing[index] + 12 * octave


def pitch_of(name: str) -> int:
    """The MIDI number of a note: 60 for C4."""
    return _pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def tune(text: str, bar: int | None = None) -> list[Note]:
    """The notes of a tune. Given a bar's length, raises ValueError for a bar that does not add up."""
    return [Note(start, length, tuple(map(pitch_of, names))) for start, length, names in _read(text, bar)]


def chords(text: str, bar: int) -> list[Chord]:
    found = []
    for number, symbols in enumerate(measure.split() for measure in text.split("|")):
        length = bar / len(symbols)
        for index, symbol in enumerate(symbols):
            if not (match := _CHORD.fullmatch(symbol)):
                raise ValueError(f"Not a chord: {symbol}")
            root, quality, bass = match.groups()
            start = number * bar + index * length
            classes = _pitch_class(root), _pitch_class(bass or root)
            found.append(Chord(start, start + length, *classes, _QUALITIES[quality]))
    return found


def figure(text: str, harmony: list[Chord], bar: int, *, ringing: bool = False) -> list[Note]:
    """A figure played in every bar. Ringing notes are held until the chord changes."""
    notes = []
    for bar_start in range(0, round(harmony[-1].end), bar):
        for offset, length, degrees in _read(text, bar):
            start = bar_start + offset
            chord = next(chord for chord in harmony if start < chord.end)
            # A new chord is announced by its bass note, even where the figure has the fifth.
            wanted = ["R"] if degrees == ["F"] and start == chord.start else degrees
            room = chord.end - start
            notes.append(Note(start, room if ringing else min(length, room), tuple(map(chord.pitch, wanted))))
    return notes


def _read(text: str, bar: int | None) -> Iterator[tuple[float, float, list[str]]]:
    now = 0.0
    for number, measure in enumerate(text.split("|"), start=1):
        for token in measure.split():
            names, _, written = token.removesuffix(".").partition(":")
            length = float(written or 1)
            if names != "r":
                yield now, length * (_STACCATO if token.endswith(".") else 1), names.split("+")
            now += length
        if bar is not None and now != number * bar:
            raise ValueError(f"This bar is not {bar} quavers long: {measure.strip()}")


def _pitch_class(name: str) -> int:
    return _SEMITONES[name[0]] + _ACCIDENTALS[name[1:]]


def _above(floor: int, pitch_class: int) -> int:
    return floor + (pitch_class - floor) % 12
