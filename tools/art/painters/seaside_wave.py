"""The wave that sweeps the seaside's board: a wall of breakers that curl to the right."""

import math
from random import Random

from tools.art.scenery.canvas import document, fill, stroke
from tools.art.scenery.shapes import ring, scallops, smooth, trace, xy

WIDTH, HEIGHT = 520, 1100
CURLS = 5
WATER, DARK, LIGHT, FOAM, OUTLINE = "#3aa6cc", "#2377ad", "#8fe0e6", "#fbfffd", "#245f86"
# One breaker, from its tail, over its back and into its curl.
BACK = (
    -330 + 40j,
    -220 + 14j,
    -130 - 50j,
    -50 - 92j,
    24 - 88j,
    66 - 42j,
    58 + 10j,
    22 + 24j,
    2 + 2j,
    14 - 16j,
)
FADES = f"""<linearGradient id="across"><stop stop-color="#fff" stop-opacity="0"/>
<stop offset=".5" stop-color="#fff"/></linearGradient>
<linearGradient id="along" x2="0" y2="1"><stop stop-color="#fff" stop-opacity="0"/>
<stop offset=".1" stop-color="#fff"/><stop offset=".9" stop-color="#fff"/>
<stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>
<mask id="tail"><rect class="flat" width="{WIDTH}" height="{HEIGHT}" fill="url(#across)"/></mask>
<mask id="ends"><rect class="flat" width="{WIDTH}" height="{HEIGHT}" fill="url(#along)"/></mask>"""


def froth(rng: Random, puffs: list[tuple[complex, float]]) -> str:
    """Puffs of foam within one outline."""
    shapes = [scallops(ring(rng, at, radius, radius, 6), 0.36) for at, radius in puffs]
    shaded = "".join(stroke(shape, OUTLINE, 7) for shape in shapes) + "".join(
        fill(s, "#c9edf4") for s in shapes
    )
    return shaded + "".join(stroke(f"M{xy(at - 2 - 3j)}h.1", FOAM, radius * 2) for at, radius in puffs)


def breaker(rng: Random, eye: complex) -> str:
    back = smooth([eye + point * 1.2 for point in BACK], steps=5)
    body = f"{trace(back[:31])}L{xy(eye + 30j)}Q{xy(eye - 10 + 90j)} {xy(eye - 40 + 140j)}H0V{back[0].imag}Z"
    parts = [fill(body, WATER), stroke(f"M{xy(eye + 2 - 14j)}h.1", DARK, 122)]
    for drop, colour, width in ((26, LIGHT, 12), (54, DARK, 9)):
        streak = [at + drop * (1j - 0.35) for at in back[: 19 - drop // 20]]
        parts.append(stroke(trace(streak), colour, width, 0.75))
    parts.append(stroke(trace(back[:16]), FOAM, 7))
    crest = back[11:]
    puffs = [(at, 6 + 20 * math.sin(math.pi * (index / len(crest)) ** 0.7)) for index, at in enumerate(crest)]
    return "".join(parts) + froth(rng, puffs)


def drawings() -> dict[str, str]:
    rng = Random("wave")
    shares = [index / (CURLS - 1) for index in range(CURLS)]
    eyes = [complex(330 + 64 * math.sin(math.pi * share), 170 + 790 * share) for share in shares]
    front = smooth([eyes[0] - 130j - 40, *eyes, eyes[-1] + 140j - 60], steps=6)
    wall = fill(f"{trace(front)}H0V0Z", WATER) + froth(
        rng, [(at + 12, rng.uniform(16, 24)) for at in front[6:-6]]
    )
    wall += "".join(breaker(rng, eye) for eye in eyes)
    body = f'{FADES}<g mask="url(#ends)"><g mask="url(#tail)">{wall}</g></g>'
    return {"props/wave": document(WIDTH, HEIGHT, body, 3)}
