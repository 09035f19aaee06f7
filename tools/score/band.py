"""Performs a piece: phrases its notes, balances its parts and joins its end to its start."""

from dataclasses import dataclass, replace

import numpy as np

from tools.score import notation
from tools.score.loudness import overall
from tools.score.notation import Chord, Note
from tools.score.room import reverberated
from tools.score.signals import Instrument, Signal, add, chance, frames, gain, panned

_STRUM = 0.013  # Seconds from one string of a chord to the next.
_LOOSENESS = 0.004  # Seconds by which a player typically misses the beat.
_PHRASE_BARS = 4
_TAIL = 1.0  # Seconds for which a section's last notes may ring.


@dataclass(frozen=True)
class Tune:
    """A part that is written out. Its level is a loudness, in decibels from that of a lead."""

    instrument: Instrument
    text: str
    level: float = 0
    pan: float = 0
    octave: int = 0

    def notes(self, harmony: list[Chord], bar: int) -> list[Note]:
        if (self.text.count("|") + 1) * bar != harmony[-1].end:
            raise ValueError(f"This tune is not as long as its chords: {self.text}")
        return [
            replace(note, pitches=tuple(pitch + 12 * self.octave for pitch in note.pitches))
            for note in notation.tune(self.text, bar)
        ]


@dataclass(frozen=True)
class Figure:
    """A part that repeats one bar over the chords."""

    instrument: Instrument
    text: str
    level: float
    pan: float = 0
    ringing: bool = False

    def notes(self, harmony: list[Chord], bar: int) -> list[Note]:
        return notation.figure(self.text, harmony, bar, ringing=self.ringing)


class Section:
    def __init__(self, chords: str, *parts: Tune | Figure) -> None:
        self.chords = chords
        self.parts = parts
        self.bars = chords.count("|") + 1


@dataclass(frozen=True)
class Piece:
    beats_a_minute: float
    beat: int
    """Quavers in a beat."""
    bar: int
    """Quavers in a bar."""
    loudness: float
    sections: tuple[Section, ...]
    lilt: float = 0
    """The share of a quaver by which the second of each beat comes late."""
    quality: float = 0.35
    """The encoder's, from 0 to 1, which sets the size of the file."""

    def seconds(self, quavers: float) -> float:
        late = self.lilt if quavers % self.beat == 1 else 0
        return (quavers + late) * 60 / self.beats_a_minute / self.beat


def perform(piece: Piece) -> Signal:
    """One turn of the loop, in stereo. Its last notes and their echo ring on under its first."""
    bars = sum(section.bars for section in piece.sections)
    dry = np.zeros((frames(piece.seconds(bars * piece.bar)), 2))
    played = 0
    for section in piece.sections:
        harmony = notation.chords(section.chords, piece.bar)
        for part in section.parts:
            sound = _play(piece, part, harmony, chance(played, part.text))
            add(dry, sound * gain(part.level - overall(sound)), piece.seconds(played * piece.bar) - _TAIL)
        played += section.bars
    wet = reverberated(dry, seconds=1.5, decibels=-9)
    loop = wet[: len(dry)]
    add(loop, wet[len(dry) :], 0)
    return loop


def _play(piece: Piece, part: Tune | Figure, harmony: list[Chord], player: np.random.Generator) -> Signal:
    """One part of one section, with a margin at each end for early notes and ringing ones."""
    sound = np.zeros(frames(piece.seconds(harmony[-1].end) + 2 * _TAIL))
    for note in part.notes(harmony, piece.bar):
        start = piece.seconds(note.start)
        length = piece.seconds(note.start + note.length) - start
        start += _TAIL + player.normal(0, _LOOSENESS)
        stress = gain(_stress(piece, note) + player.normal(0, 0.6))
        for index, pitch in enumerate(note.pitches):
            add(sound, stress * part.instrument(pitch, 0.94 * length), start + index * _STRUM)
    return panned(sound, part.pan)


def _stress(piece: Piece, note: Note) -> float:
    """Decibels: lean on the beats, and rise and fall over each phrase."""
    metre = 0 if note.start % piece.bar == 0 else -1.2 if note.start % piece.beat == 0 else -2.8
    return metre + 2.5 * float(np.sin(np.pi * (note.start / (_PHRASE_BARS * piece.bar) % 1)))
