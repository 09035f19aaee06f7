"""Under the Pear Tree, for the garden: a lullaby at a walking pace.

Someone may be speaking over it, so it has no drums, and its round, low tones leave the consonants clear.
"""

from tools.score.band import Figure, Piece, Section, Tune
from tools.score.instruments.blown import clarinet, horn, ocarina
from tools.score.instruments.plucked import bass, harp
from tools.score.instruments.struck import celesta

LULLABY = """
    G4:2 D4 B4:3 | A4 G4 E4 G4:3 | G4:2 E4 B4:2 D5  | B4 A4 G4 A4:2 r |
    C5:2 G4 E5:3 | D5 B4 G4 B4:3 | C5:2 E4 F#4:2 A4 | G4:5 r"""
LULLABY_BELOW = "B3:3 D4:3 | C4:3 E4:2 r | B3:3 G4:3 | D4:3 F#4:2 r | E4:3 G4:3 | D4:5 r | A3:3 C4:3 | B3:5 r"
LULLABY_CHORDS = "G | C | Em | G D | C | G/B | Am D7 | G"

SHADE = """
    B3:2 E4 G4:2 E4 | F#4:3 D4:2 r | C4:2 E4 G4:2 E4  | D4:5 r |
    E4:2 A4 C5:2 A4 | B4:3 G4:2 r  | A4 G4 E4 C4:2 E4 | D4:3 F#4:2 r"""
PETALS = "r:6 | r:4 B4 D5 | E5:3 r:3 | r:3 D5 B4 G4 | r:6 | r:4 E5 B4 | C5:3 r:3 | r:4 D5 A4"
SHADE_CHORDS = "Em | Bm | C | G | Am | Em | C | D7"

ROCK = Figure(harp, "1 2 3 4:2 2", level=-4, pan=0.35, ringing=True)
AMBLE = Figure(bass, "R:3 F:3", level=-7)

GARDEN = Piece(
    beats_a_minute=42,
    beat=3,
    bar=6,
    loudness=-26,
    quality=0.15,
    sections=(
        Section(LULLABY_CHORDS, Tune(celesta, LULLABY, pan=-0.2), ROCK, AMBLE),
        Section(
            SHADE_CHORDS,
            Tune(horn, SHADE, level=-3, pan=-0.15),
            Tune(celesta, PETALS, level=-7, pan=0.2),
            Figure(harp, "1:2 3 2:2 3", level=-4, pan=0.35, ringing=True),
            Figure(bass, "R:6", level=-7),
        ),
        Section(
            LULLABY_CHORDS,
            Tune(ocarina, LULLABY, level=-1, pan=-0.1),
            Tune(clarinet, LULLABY_BELOW, level=-10, pan=-0.35),
            ROCK,
            AMBLE,
        ),
    ),
)
