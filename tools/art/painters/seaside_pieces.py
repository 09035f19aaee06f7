"""The seaside's stones, its heap of sand, and the rides and props of its scenes."""

from random import Random

from tools.art.figures.ink import inked
from tools.art.figures.sheets import assemble, read_sheets
from tools.art.painters.squares import stone
from tools.art.scenery.canvas import cutout, fill, place, stroke
from tools.art.scenery.shapes import jitter, smooth, trace, xy

STONES = (("#f6fafa", "#b9cdd8"), ("#ecf2fa", "#a9c3d6"), ("#f1f4f5", "#b8c3ce"))
HEAP = (52 + 7j, 76 + 12j, 92 + 30j, 98 + 54j, 107 + 76j, 96 + 94j, 72 + 98j, 50 + 104j, 26 + 97j, 6 + 86j,
        11 + 62j, 15 + 38j, 29 + 17j)  # fmt: skip
FOLDERS = {"prop": "props", "ride": "rides"}
INK_WIDTH = 3.2


def sand() -> str:
    rng, centre = Random("sand"), 56 + 56j
    foot = smooth(HEAP, closed=True, steps=6)
    edge = trace(foot) + "Z"
    slope, top = (trace([centre - 3 - 5j + (at - centre) * share for at in foot]) for share in (0.88, 0.7))
    ripples = "M36 24q8-6 16-2t18-1M16 80q9-5 18 0t18 1t18 0M30 91q8-4 16 0t18 0M80 32q6 2 8 8"
    parts = [fill(edge, "#e6bf80"), fill(slope, "#f5dba4"), fill(top, "#fae7bc")]
    parts += [stroke(ripples, "#fff6df", 4.4, 0.7), stroke(ripples, "#d0a364", 2)]
    for colour in ("#b98c52", "#c9a068", "#fffaf0"):
        spots = (centre + (at - centre) * rng.uniform(0.6, 0.95) + jitter(rng, 2, 2) for at in foot)
        parts.append(stroke("".join(f"M{xy(at)}h.1" for at in spots), colour, 1.3, 0.8))
    parts.append(stroke(edge, "#966636", 2.2, dashes="70 5 .1 5 38 5 .1 4 .1 5"))
    parts.append(stroke("M8 52h.1M5 66h.1M104 54h.1M101 42h.1M22 103h.1M74 105h.1M18 22h.1", "#e6bf80", 3))
    parts.append(place("seaside-star", 88 + 85j, 0.95, turn=18))
    return cutout(112, 112, "".join(parts))


def drawings() -> dict[str, str]:
    # `stone` leaves the beaded border off a name that starts with "plain".
    found = {f"tiles/seaside-{n}": stone(f"plain-seaside-{n}", *colours) for n, colours in enumerate(STONES)}
    parts = read_sheets("seaside")
    for name, part in parts.items():
        if part.tag == "svg":
            kind, _, title = name.partition("-")
            found[f"{FOLDERS[kind]}/{title}"] = inked(assemble(part, parts, {}), INK_WIDTH)
    return found | {"tiles/sand": sand()}
