"""The Gander's Jig, for the menus. Its hook is a waddle and two honks."""

from tools.score.band import Figure, Piece, Section, Tune
from tools.score.instruments.blown import bassoon, clarinet, horn, recorder
from tools.score.instruments.plucked import bass, harp, lute
from tools.score.instruments.struck import shaker, tabor, tambourine

HOOK = "B4:2 D5 G5:2 D5 | E5:3. E5:3. | D5:2 B4 G4 A4 B4 | A4:3. A4:3. |"
HOOK_BELOW = "D4:3 B3:3 | r:2 G3 C4:2. G3 | B3:3 D4:3 | r:2 D4 F#4:2. D4 |"

CALL = HOOK + "B4:2 D5 G5:2 F#5 | E5 F#5 G5 A5:2 G5 | F#5:2 E5 E5 D5 C#5 | D5:4 r C5"
CALL_BELOW = HOOK_BELOW + "D4:3 B3:3 | C4:3 E4:3 | A3:3 G3:3 | F#3:3 A3:3"
CALL_CHORDS = "G | C | G | D | G | C | D A7 | D D7"

ANSWER = HOOK + "B4:2 D5 G5:2 A5 | B5:2 G5 E5 F#5 G5 | A5:2 E5 F#5 G5 A5 | G5:4 r:2"
ANSWER_BELOW = HOOK_BELOW + "D4:3 B3:3 | G3:3 B3:3 | C4:3 A3:2 C4 | B3:4 r:2"
ANSWER_CHORDS = "G | C | G | D | G | Em | Am D7 | G"

TAKING_WING = "E5:3 G5:2 A5 | B5:3 F#5:3 | G5:2 A5 G5 F#5 E5 | D5:4 r B4 |"

AWAY = TAKING_WING + "C5:3 E5:2 F#5 | G5:3 B4:3 | C5:2 D5 E5 D5 C5 | B4:4 r:2"
AWAY_CHORDS = "Em | Bm | C | G | Am | Em | Am | B7"

HOME = TAKING_WING + "C5:3 E5:2 G5 | B5:3 G5:3 | A5:2 G5 E5 F#5 G5 | F#5:2 E5 D5:2 C5"
HOME_BELOW = "G4:6 | F#4:3 D4:3 | E4:6 | D4:3 B3:2 r | E4:6 | D4:6 | C#4:6 | D4:3 F#4:2 r"
HOME_CHORDS = "Em | Bm | C | G | C | G | A7 | D7"

STEP = Figure(bass, "R:2 r F:2 r", level=-5)
STRUM = Figure(lute, "1+2+3:2 3+2 2+3+4:2 3+2", level=-5, pan=-0.45)
RIPPLE = Figure(harp, "1 3 4 5 4 3", level=-5, pan=0.45, ringing=True)
DRUM = Figure(tabor, "x:3 x:2 x", level=-14, pan=0.1)
SHAKE = Figure(shaker, "x:2 x x:2 x", level=-21, pan=0.55)
JINGLE = Figure(tambourine, "r:3 x:3", level=-19, pan=-0.3)

MENU = Piece(
    beats_a_minute=100,
    beat=3,
    bar=6,
    lilt=0.1,
    loudness=-24,
    sections=(
        Section(CALL_CHORDS, Tune(recorder, CALL), STRUM, STEP, SHAKE),
        Section(
            ANSWER_CHORDS, Tune(recorder, ANSWER), Tune(bassoon, ANSWER_BELOW, -6, 0.35), STRUM, STEP, DRUM
        ),
        Section(AWAY_CHORDS, Tune(clarinet, AWAY, octave=-1, pan=-0.15), RIPPLE, STEP),
        Section(HOME_CHORDS, Tune(recorder, HOME), Tune(horn, HOME_BELOW, -6, -0.35), RIPPLE, STEP, SHAKE),
        Section(
            CALL_CHORDS,
            Tune(lute, CALL, level=-1, pan=-0.2),
            Tune(bassoon, CALL_BELOW, level=-5, pan=0.35),
            Figure(harp, "r:2 1+2+3 r:2 1+2+3", level=-8, pan=0.45),
            STEP,
            DRUM,
        ),
        Section(
            ANSWER_CHORDS,
            Tune(recorder, ANSWER, level=-1),
            Tune(clarinet, ANSWER, level=-6, pan=-0.25, octave=-1),
            Tune(bassoon, ANSWER_BELOW, level=-7, pan=0.35),
            STRUM,
            STEP,
            DRUM,
            JINGLE,
        ),
    ),
)
