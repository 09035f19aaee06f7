"""The Long Way Round, for play: a stroll in which the tune changes hands and often rests.

It is heard for a whole evening, so it is slow, low and thin, and leaves the treble to the effects.
"""

from tools.score.band import Figure, Piece, Section, Tune
from tools.score.instruments.blown import bassoon, clarinet, horn, recorder
from tools.score.instruments.plucked import bass, harp, lute
from tools.score.instruments.struck import shaker, tabor, woodblock

LANE = "D4:2 G4 A4 B4:3 A4 | G4:2 E4:2. E4:3 r | E4:2 G4 A4 C5:3 B4 | A4:6 r:2 |"

LANE_OUT = LANE + "D4:2 G4 A4 B4:3 C5 | D5:2 B4:2. F#4:3 r | E4 G4 C5 B4 A4:2 G4:2 | F#4:2 A4:4 r:2"
LANE_OUT_CHORDS = "G | Em | C | D | G | Bm | C A7 | D"

LANE_BACK = LANE + "B4:2 D5 B4 E5:3 D5 | C5:2 A4:2. E4:3 G4 | B4 A4 G4 E4 F#4:2 A4:2 | G4:6 r:2"
LANE_BACK_BELOW = """
    B3:4 D4:4 | B3:4 G3:2 B3:2 | C4:4 E4:4 | D4:2 r F#3 A3 B3 C4:2 |
    D4:4 C4:4 | A3:4 C4:3 r    | B3:4 C4:4 | B3:6 r:2"""
LANE_BACK_CHORDS = "G | Em | C | D | G C | Am | Em D7 | G"

POND = """
    E5:3 G5 E5:2 C5:2 | D5:3 G5 D5:2 B4:2 | C5 B4 A4 B4 C5:2 E5:2 | B4:6 r:2 |
    E5:3 G5 A5:2 G5:2 | D5:3 G5 B5:2 G5:2 | A5 G5 E5 C5 E5:2 G5:2 | F#5:4 D5:2 r:2"""
POND_BELOW = "G4:8 | G4:4 D4:3 r | E4:8 | G4:4 E4:3 r | G4:4 E4:4 | G4:4 D4:3 r | C4:4 E4:4 | D4:4 F#4:2 r:2"
POND_CHORDS = "C | G/B | Am | Em | C | G/B | Am | D"

FARMYARD = """
    G3:2. B3:2. D4. B3. G3:2 | A3:2. F#3:2. D3:3 r   | G3. A3. B3. C4. D4:2 B3:2.     | E4:2. C4:2. G3:3 r |
    r:2 D4. D4. B3:2. G3:2.  | r:2 E4. E4. B3:2. G3:2. | A3. B3. C4. A3. F#3:2. D3:2. | G3:3 r:5"""
FARMYARD_REPLY = (
    "r:8 | r:5 A5. F#5. D5. | r:8 | r:5 G5. E5. C5. | D5:2. r:6 | E5:2. r:6 | r:8 | r:3 D5 G5:2. r:2"
)
FARMYARD_CHORDS = "G | D | G | C | G | Em | Am D | G"

DUSK = """
    B3:4 E4:3 G4 | F#4:4 D4:3 r | E4:3 D4 C4:2 E4:2   | B3:6 r:2 |
    A3:4 C4:3 E4 | G4:4 E4:3 r  | E4:2 G4:2 A4:2 G4:2 | F#4:6 r:2"""
DUSK_CHORDS = "Em | D | C | Bm | Am | Em | C | D7"

WALK = Figure(bass, "R:3 r F:3 r", level=-5)
LINGER = Figure(bass, "R:8", level=-7)
PICK = Figure(lute, "1 3 2 4 1 3 2 3", level=-5, pan=-0.45, ringing=True)
AFTERBEAT = Figure(lute, "r:2 1+2+3:2. r:2 2+3+4:2.", level=-6, pan=-0.45)
RIPPLE = Figure(harp, "1 2 3 4 5:2 3:2", level=-4, pan=0.45, ringing=True)
BRUSH = Figure(shaker, "r:2 x x r:2 x:2", level=-23, pan=0.55)

PLAY = Piece(
    beats_a_minute=92,
    beat=2,
    bar=8,
    lilt=0.14,
    loudness=-26,
    sections=(
        Section(LANE_OUT_CHORDS, Tune(clarinet, LANE_OUT, level=-1, pan=0.15), PICK, WALK),
        Section(
            LANE_BACK_CHORDS,
            Tune(recorder, LANE_BACK, level=-2, octave=1),
            Tune(bassoon, LANE_BACK_BELOW, level=-7, pan=0.35),
            PICK,
            WALK,
            BRUSH,
        ),
        Section(POND_CHORDS, Tune(harp, POND, level=-1, pan=0.25), PICK, LINGER),
        Section(
            FARMYARD_CHORDS,
            Tune(bassoon, FARMYARD, level=-1, pan=0.25),
            Tune(recorder, FARMYARD_REPLY, level=-6, pan=-0.25),
            AFTERBEAT,
            WALK,
            Figure(woodblock, "r:2 x:4 x x", level=-20, pan=0.5),
        ),
        Section("G | C | Am | B7", Figure(harp, "1 2 3 4 5 4 3 2", -2, 0.3, ringing=True), LINGER),
        Section(DUSK_CHORDS, Tune(horn, DUSK, level=-1, pan=-0.2), RIPPLE, LINGER),
        Section(
            LANE_BACK_CHORDS,
            Tune(lute, LANE_BACK, level=-1, pan=-0.25),
            Tune(clarinet, LANE_BACK_BELOW, level=-7, pan=0.3),
            Figure(harp, "r:2 1+2+3:2 r:2 1+2+3:2", level=-8, pan=0.45),
            WALK,
            BRUSH,
            Figure(tabor, "x:3 x x:4", level=-17),
        ),
        Section(
            POND_CHORDS,
            Tune(recorder, POND, level=-2),
            Tune(horn, POND_BELOW, level=-8, pan=-0.35),
            RIPPLE,
            WALK,
        ),
    ),
)
