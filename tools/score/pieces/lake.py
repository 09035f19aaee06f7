"""Figures of Eight, for the frozen lake: a waltz in which the strings glide and the bells spin."""

from tools.score.band import Figure, Piece, Section, Tune
from tools.score.instruments.blown import clarinet, horn
from tools.score.instruments.bowed import strings
from tools.score.instruments.plucked import bass, harp
from tools.score.instruments.struck import handbell, sleigh_bells

GLIDE = """
    D5:4 B5:2 | A5:3 F#5 D5:2  | E5:4 G5:2      | D5:5 r    |
    C5:4 A5:2 | F#5:3 E5 D5:2  | B4:2 D5:2 E5:2 | A4:5 r    |
    D5:4 B5:2 | A5:3 F#5 D#5:2 | E5:2 G5:2 B5:2 | C6:4 E5:2 |
    D5:3 G5 B5:2 | A5:3 E5 F#5:2 | G5:6 | r:6"""
GLINTS = """
    r:6 | r:6 | r:6 | r:2 G5 B5 D6:2 | r:6 | r:6 | r:6 | r:2 F#5 A5 D6:2 |
    r:6 | r:6 | r:6 | r:6 | r:6 | r:6 | r:2 B5:2 D6:2 | G6:2 D6:2 B5:2"""
GLIDE_BELOW = """
    B3:6 | D4:6  | C4:4 E4:2 | G4:2 D4:2 B3:2 | E4:6 | A3:4 C4:2 | D4:4 B3:2 | D4:2 E4:2 F#4:2 |
    G4:6 | F#4:6 | G4:4 E4:2 | E4:4 C4:2      | B3:6 | C4:6      | B3:4 D4:2 | G4:2 D4:2 B3:2"""
GLIDE_CHORDS = "G | Bm | C | G | Am | D7 | G | D | G | B7 | Em | C | G/D | D7 | G | G"

TWIRL = "B5:2 G5 A5 B5:2 | E6:2 B5:2 G5:2 | A5:2 E5 G5 A5:2 |"

SPIN = f"""
    {TWIRL} C6:4 r:2       | A5:2 F#5 G5 A5:2  | D6:2 A5:2 F#5:2  | G5 A5 B5 D6 B5 G5 | F#5:4 r:2 |
    {TWIRL} C6:2 E6:2 C6:2 | B5 A5 G5 F#5 E5:2 | D#5:2 F#5:2 B5:2 | E5:6              | G5:2 F5:2 D5:2"""
SPIN_BELOW = """
    G4:6 | E4:5 r | C4:6 | E4:2 A4:2 G4:2 | F#4:6 | C4:5 r | B3:6 | D#4:2 F#4:2 A4:2 |
    G4:6 | E4:5 r | C4:6 | A4:5 r         | G4:6  | F#4:6  | G4:6 | B3:5 r"""
SPIN_CHORDS = "Em | Em | Am | Am | D7 | D7 | G | B7 | Em | Em | Am | Am | Em | B7 | Em | G7"

FAR_SHORE = "E4:4 G4:2 | C5:4 A4:2 | F#4:4 B4:2 | G4:5 r | A4:4 E4:2 | G4:3 F#4 E4:2 | F#4:4 A4:2 | C5:4 r:2"
FAR_SHORE_CHORDS = "C | D7 | Bm | Em | Am | A7 | D | D7"

PUSH = Figure(bass, "R:4 r:2", level=-6)
SWAY = Figure(harp, "r:2 1+2+3:2 2+3+4:2", level=-6, pan=0.4)
SLEIGH = Figure(sleigh_bells, "r:2 x:2 x:2", level=-21, pan=-0.4)

LAKE = Piece(
    beats_a_minute=156,
    beat=2,
    bar=6,
    loudness=-25,
    quality=0.15,
    sections=(
        Section(
            GLIDE_CHORDS,
            Tune(strings, GLIDE, pan=-0.15, octave=-1),
            Tune(handbell, GLINTS, level=-4, pan=0.3),
            SWAY,
            PUSH,
        ),
        Section(
            SPIN_CHORDS,
            Tune(handbell, SPIN, pan=0.15),
            Tune(clarinet, SPIN_BELOW, level=-8, pan=-0.3),
            SWAY,
            PUSH,
            SLEIGH,
        ),
        Section(
            FAR_SHORE_CHORDS,
            Tune(horn, FAR_SHORE, pan=-0.2),
            Figure(harp, "1 3 4 5 6 4", level=-5, pan=0.4, ringing=True),
            PUSH,
        ),
        Section(
            GLIDE_CHORDS,
            Tune(strings, GLIDE, level=-1, pan=-0.15),
            Tune(handbell, GLIDE, level=-6, pan=0.3),
            Tune(horn, GLIDE_BELOW, level=-6, pan=-0.35),
            SWAY,
            PUSH,
            SLEIGH,
        ),
    ),
)
