"""The Goose Fair Polka, for the fairground's barrel organ, with its drum and its bells."""

from tools.score.band import Figure, Piece, Section, Tune
from tools.score.instruments.bellows import organ_bass, organ_flute, organ_reed
from tools.score.instruments.struck import chime, tabor, tambourine, woodblock

SKIP = "B4:0.5 C5:0.5 D5. G5. D5. | B5. G5. D5:2 |"

POLKA = f"""
    {SKIP} C5:0.5 D5:0.5 E5. A5. E5. | F#5. D5. A4:2 |
    A4:0.5 B4:0.5 C5. F#5. A5. | C6. A5. F#5. D5. | G5:0.5 F#5:0.5 G5:0.5 A5:0.5 B5. G5. | A5. D5. D5. r |
    {SKIP} C5:0.5 D5:0.5 E5. G5. E5. | C6. A5. E5:2 |
    D5:0.5 E5:0.5 D5. G5. B5. | A5:0.5 B5:0.5 C6. F#5. A5. | G5. B5:0.5 A5:0.5 G5. D5. | G5:2. G4:2."""
POLKA_BELOW = """
    G4:4 | D4:2 B3:2 | C4:2 E4:2 | D4:2 F#4 r | F#4:2 D4:2 | A4:2 C4:2  | B3:2 D4:2 | F#4. F#4. A4. r |
    G4:4 | D4:2 B3:2 | E4:2 C4:2 | A3:2 C4 r  | B3:2 D4:2  | F#4:2 C4:2 | B3:2 D4:2 | B3:2. B3:2."""
POLKA_CHORDS = "G | G | Am | D7 | D7 | D7 | G | D7 | G | G | C | Am | G/D | D7 | G | G"

STRONGMAN = """
    E3:1.5 F#3:0.5 G3. E3.   | B3:2 G3:2  | F#3. A3. B3:2    | r:4 |
    D#3:1.5 E3:0.5 F#3. D#3. | A3:2 F#3:2 | G3. B3. E3:2     | r:4 |
    A3:1.5 B3:0.5 C4. A3.    | E4:2 C4:2  | B3. G3. E3:2     | r:4 |
    A3:1.5 B3:0.5 C#4. A3.   | E4:2 C#4:2 | D4. A3. F#3. A3. | D3:2 r:2"""
ONLOOKERS = """
    r:4 | r:4 | r:4 | B5:0.5 A5:0.5 F#5. D#5. B4. | r:4 | r:4 | r:4 | B5:0.5 A5:0.5 G5. E5. B4. |
    r:4 | r:4 | r:4 | E5:0.5 F#5:0.5 G5. B5. G5.  | r:4 | r:4 | r:4 | r D5. E5. F#5."""
STRONGMAN_CHORDS = "Em | Em | B7 | B7 | B7 | B7 | Em | Em | Am | Am | Em | Em | A7 | A7 | D | D7"

SWINGBOATS = """
    E5+G5:3 C5+E5 | E5+G5:2 E5+C6:2 | D5+B5:3 C5+A5 | B4+G5:3 r |
    C5+F#5:3 A4+D5 | C5+F#5:2 C5+A5:2 | B4+G5. B4+D5. C5+E5. B4+D5. | D5+F5:3 r |
    E5+G5:3 C5+E5 | E5+G5:2 E5+C6:2 | D5+B5:3 C5+A5 | B4+G5:2 G4+E5:2 |
    C5+A5:3 C5+E5 | C#5+G5:2 C#5+E5:2 | D5+F#5. D5+A5. D5+F#5. A4+D5. | F#4+C5:3 r"""
SWINGBOATS_BELLS = """
    r:4 | r:4 | r:4 | r D6 B5 G6 | r:4 | r:4 | r:4 | r D6 B5 G5 |
    r:4 | r:4 | r:4 | r:4        | r:4 | r:4 | r:4 | r D6 A5 F#5"""
SWINGBOATS_CHORDS = "C | C | G | G | D7 | D7 | G | G7 | C | C | G | Em | Am | A7 | D | D7"

OOM = Figure(organ_bass, "R r F r", level=-5)
PAH = Figure(organ_flute, "r 1+2+3. r 1+2+3.", level=-7, pan=-0.35)
DRUM = Figure(tabor, "x:2 x:2", level=-15)

FAIR = Piece(
    beats_a_minute=120,
    beat=2,
    bar=4,
    loudness=-25,
    quality=0.15,
    sections=(
        Section(POLKA_CHORDS, Tune(organ_flute, POLKA, pan=0.1), PAH, OOM, DRUM),
        Section(
            STRONGMAN_CHORDS,
            Tune(organ_reed, STRONGMAN, pan=0.2),
            Tune(organ_flute, ONLOOKERS, level=-2, pan=-0.2),
            Figure(organ_flute, "r 3+4+5. r 3+4+5.", level=-9, pan=-0.35),
            Figure(organ_bass, "R r:3", level=-8),
            Figure(woodblock, "r x r x:0.5 x:0.5", level=-19, pan=0.45),
            DRUM,
        ),
        Section(
            SWINGBOATS_CHORDS,
            Tune(organ_flute, SWINGBOATS, pan=0.1),
            Tune(chime, SWINGBOATS_BELLS, level=-6, pan=0.4),
            PAH,
            OOM,
        ),
        Section(
            POLKA_CHORDS,
            Tune(organ_flute, POLKA, level=-1, pan=0.1),
            Tune(chime, POLKA, level=-10, pan=0.4, octave=1),
            Tune(organ_reed, POLKA_BELOW, level=-7, pan=0.25),
            PAH,
            OOM,
            DRUM,
            Figure(tambourine, "r x r x", level=-21, pan=-0.3),
        ),
    ),
)
