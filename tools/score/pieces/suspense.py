"""On Tiptoe, for the big moment of the reels. It creeps upwards and never comes to rest."""

from tools.score.band import Figure, Piece, Section, Tune
from tools.score.instruments.blown import clarinet, horn
from tools.score.instruments.plucked import bass, lute
from tools.score.instruments.struck import tabor, woodblock

TIPTOE = """
    E4:2. G4:2. B4:2. A#4 B4 | G4:2. E4:2. r:4 | E4:2. G4:2. C5:2. B4 C5 | B4:2. F#4:2. r:4 |
    G4:2. B4:2. E5:2. D#5 E5 | C5:2. A4:2. r:4 | C5:2. E5:2. G5:2. F#5 E5 | D#5:4 F#5:2. r:2"""
CREEPING = "B3:8 | B3:7 r | C4:8 | D#4:7 r | E4:8 | E4:7 r | E4:8 | F#4:7 r"
CHORDS = "Em | Em | C | B7 | Em | Am | C | B7"

SUSPENSE = Piece(
    beats_a_minute=132,
    beat=2,
    bar=8,
    loudness=-25,
    sections=(
        Section(
            CHORDS,
            Tune(clarinet, TIPTOE, level=-1, pan=0.2),
            Tune(horn, CREEPING, level=-8, pan=-0.3),
            Figure(lute, "1:0.5 3:0.5 " * 8, level=-6, pan=-0.45),
            Figure(bass, "R. R. R. R. R. R. F. R.", level=-4),
            Figure(tabor, "x x:3 x x:3", level=-9),
            Figure(woodblock, "r:2 x:4 x:2", level=-18, pan=0.5),
        ),
    ),
)
