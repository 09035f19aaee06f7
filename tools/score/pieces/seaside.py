"""Webbed Feet on Deck, for the seaside: a hornpipe on the squeezebox, with a shanty in the middle."""

from tools.score.band import Figure, Piece, Section, Tune
from tools.score.instruments.bellows import squeezebox
from tools.score.instruments.blown import bassoon, horn, recorder
from tools.score.instruments.plucked import bass, harp, lute
from tools.score.instruments.struck import shaker, tabor, tambourine, woodblock

DECK = """
    D5:2 B4 D5 E5 D5 B4 G4 | E5:2. G5:2. D5:3 B4 | C5:2 A4 C5 E5 D5 C5 A4 | F#4 G4 A4 B4 A4:2. B4 C5 |"""

CAST_OFF = f"""{DECK}
    D5:2 B4 D5 E5 D5 B4 G4 | E5:2. G5:2. B5:3 G5 | A5 G5 E5 C#5 A4 C#5 E5 G5 | F#5:2. D5:2. D5:2. B4 C5"""
CAST_OFF_CHORDS = "G | C G | Am | D | G | Em | A7 | D"

HARBOUR = f"""{DECK}
    D5:2 B4 D5 G5 F5 D5 B4 | C5 E5 G5:2 A5:3 G5 | D5 G5 B5 G5 A5 F#5 D5 F#5 | G5:2. G4:2. G4:2. r:2"""
HARBOUR_BELOW = """
    G3:4 B3:4 | C4:2. E4:2. B3:3 r | E4:4 C4:4 | A3:2 D4:2 F#3:2. r:2 |
    G3:4 B3:4 | E4:4 C4:3 r        | B3:4 C4:4 | B3:2. D4:2. B3:2. r:2"""
HARBOUR_CHORDS = "G | C G | Am | D | G G7 | C | G/D D7 | G"

SHANTYMAN = """
    E4:2 B4:3 A4 G4 A4 | B4:2 E5:2 B4:3 r | r:8 | r:6 E4 F#4 |
    G4:2 C5:3 B4 A4 G4 | A4:2 C5:2 E5:3 r | r:8 | r:6 E5 F#5"""
CREW = """
    r:8 | r:8 | D4+F#4:3 D4+F#4 F#4+A4:2 D4+F#4:2 | E4+G4:2. B3+E4:2. B3+E4:2 r:2 |
    r:8 | r:8 | G4+B4:3 E4+G4 D#4+A4:2 D#4+F#4:2  | E4+G4:2. B3+E4:2. B3+E4:2 r:2"""
SHANTY_CHORDS = "Em | Em | D | Em | C | Am | Em B7 | Em"

BREEZE = """
    G5:4 E5:2 G5 A5     | B5:3 A5 G5:2 D5:2 | E5:4 C5:2 E5 F#5   | G5:3 F#5 E5:2 B4:2 |
    C5:2 E5:2 G5:2 C6:2 | B5:3 A5 G5:2 B5:2 | A5:3 G5 E5:2 C#5:2 | D5:4 r:2 B4 C5"""
BREEZE_BELOW = "E4:8 | D4:4 B3:3 r | C4:4 A4:4 | B4:4 G4:3 r | E4:8 | D4:4 G4:3 r | C#4:4 E4:4 | F#4:6 r:2"
BREEZE_CHORDS = "C | G | Am | Em | C | G | A7 | D7"

ROLL = Figure(bass, "R:3 r F:3 r", level=-5)
PUMP = Figure(squeezebox, "r:2 1+2+3:2. r:2 1+2+3:2.", level=-9, pan=0.3)
STRUM = Figure(lute, "r:2 1+2+3 3+2 r:2 2+3+4 3+2", level=-6, pan=-0.45)
CLOGS = Figure(woodblock, "r:2 x x r:2 x:2", level=-20, pan=0.5)

SEASIDE = Piece(
    beats_a_minute=148,
    beat=2,
    bar=8,
    lilt=0.26,
    loudness=-25,
    quality=0.15,
    sections=(
        Section(CAST_OFF_CHORDS, Tune(squeezebox, CAST_OFF, pan=0.1), STRUM, ROLL),
        Section(
            HARBOUR_CHORDS,
            Tune(squeezebox, HARBOUR, pan=0.1),
            Tune(bassoon, HARBOUR_BELOW, level=-7, pan=0.35),
            STRUM,
            ROLL,
            CLOGS,
        ),
        Section(
            SHANTY_CHORDS,
            Tune(squeezebox, SHANTYMAN, pan=0.2),
            Tune(horn, CREW, pan=-0.25),
            Figure(lute, "1+2+3:4 1+2+3:4", level=-8, pan=-0.45),
            ROLL,
            Figure(tabor, "x:4 x:3 x", level=-10),
        ),
        Section(
            BREEZE_CHORDS,
            Tune(recorder, BREEZE, level=-1, pan=-0.1),
            Tune(squeezebox, BREEZE_BELOW, level=-7, pan=0.3),
            Figure(harp, "1 2 3 4 5 4 3 2", level=-5, pan=-0.4, ringing=True),
            ROLL,
            Figure(shaker, "r:2 x x r:2 x x", level=-22, pan=0.55),
        ),
        Section(
            HARBOUR_CHORDS,
            Tune(recorder, HARBOUR, level=-2, pan=-0.2),
            Tune(squeezebox, HARBOUR, level=-2, pan=0.15, octave=-1),
            PUMP,
            STRUM,
            ROLL,
            Figure(tabor, "x:4 x:4", level=-14),
            Figure(tambourine, "r:2 x:4 x:2", level=-20, pan=-0.3),
        ),
    ),
)
