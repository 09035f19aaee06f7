"""The winners' podium and the bunting."""

from random import Random

from tools.art.scenery import plants
from tools.art.scenery.canvas import GOLD, INK, PAPER, cutout, fill, inked, place, stroke
from tools.art.scenery.shapes import jitter, xy

FLAGS = ("#cf4d33", GOLD, "#5ba3b8", PAPER, "#7fb256", "#ee9c9c")
# Each step's place, left edge, standing height and medal.
STEPS = ((2, 0, 110, "#dfe3e8"), (3, 600, 160, "#e3a46a"), (1, 300, 30, "#f9d05a"))
FLOOR = 288


def flag(at: complex, size: float, colour: str, slope: float, pattern: int) -> str:
    contrast = "#cf4d33" if colour == PAPER else PAPER
    marks = (
        stroke("M-13 14h.1M0 12h.1M13 14h.1M-7 28h.1M7 28h.1M0 43h.1", contrast, 6.5),
        stroke("M-19 14H19M-12 30H12", contrast, 5),
        place("daisy", 39j, 2.1, contrast),
    )
    return (
        f'<g transform="translate({xy(at)}) rotate({slope:.1f}) scale({size})" '
        f'stroke-width="{2.8 / size**0.6:.1f}">{inked("M-28 0H28Q16 36 0 64Q-16 36-28 0Z", colour)}'
        f'{marks[pattern % 3]}<path class="shade" d="M-27 1H27L25 7H-25Z"/></g>'
    )


def swag(left: complex, width: float, sag: float, count: int, size: float, first: int = 0) -> str:
    cord = f"M{xy(left)}q{width / 2} {sag * 2} {width} 0"
    parts = []
    for index in range(count):
        share = (index + 0.5) / count
        at = left + complex(width * share, 4 * sag * share * (1 - share))
        slope = 229 * sag * (1 - 2 * share) / width
        parts.append(flag(at, size, FLAGS[(first + index) % len(FLAGS)], slope, first + index))
    return "".join(parts) + stroke(cord, INK, 2 + 4 * size) + stroke(cord, "#ecd09a", 2.2 * size)


def rosette(at: complex, rank: int, medal: str, size: float) -> str:
    return (
        f'<g transform="translate({xy(at)}) scale({size})">'
        + inked("M-22 20L-38 62L-22 57L-13 70L0 30L13 70L22 57L38 62L22 20Z", "#b8402c")
        + '<circle class="line" r="38" stroke-width="21" stroke-dasharray=".1 14.82"/>'
        '<circle class="line" r="38" stroke="#d9573b" stroke-width="15.5" stroke-dasharray=".1 14.82"/>'
        f'<circle r="35" fill="{medal}"/><circle class="faint" r="30" stroke-width="1.5"/>'
        f'<text class="flat" y="18" font-family="Goose Display" font-size="52" text-anchor="middle" '
        f'fill="{INK}">{rank}</text></g>'
    )


def step(rng: Random, rank: int, left: int, top: int, medal: str) -> str:
    x, front = left + 8, top + 12
    parts = []
    for index in range(6):
        plank = x + 4 + index * 46
        colour = rng.choice(("#d9a566", "#e0b074", "#d09a5c"))
        parts.append(inked(f"M{plank} {front}h46V{FLOOR}h-46Z", colour))
        for _ in range((FLOOR - top) // 40):
            grain = complex(plank + rng.uniform(8, 38), rng.uniform(front + 20, FLOOR - 40))
            parts.append(stroke(f"M{xy(grain)}q3 12 0 {rng.randint(18, 34)}", "#96663e", 1.8, 0.5))
    parts += [
        fill(f"M{x + 4} {front}h276v26h-276Z", INK, 0.22),
        swag(complex(x + 6, front + 16), 272, 9, 7, 0.58, rank),
        inked(f"M{x - 4} {front}l12-24h268l12 24Z", "#f6dca4"),
        stroke(f"M{x + 2} {top}h280", "#96663e", 1.6, 0.5),
        inked(f"M{x - 4} {front}h292v14h-292Z", "#b97c44"),
        stroke(f"M{x + 8} {front + 7}h.1m268 0h.1", INK, 4),
    ]
    for _ in range(46):
        root = complex(x + 142, FLOOR + 2) + jitter(rng, 128, 2)
        straw = f"M{xy(root)}l{xy(jitter(rng, 11, 7) - 14j)}"
        parts.append(stroke(straw, "#a87a30", 4.6) + stroke(straw, "#f6d46a", 2.6))
    for edge in (x + 26, x + 258):
        parts.append(plants.bush(rng, complex(edge, FLOOR + 1), 21, plants.ROSE if rank == 1 else plants.MAY))
    size = {1: 1.35, 2: 1.0, 3: 0.88}[rank]
    return "".join(parts) + rosette(complex(left + 150, (top + FLOOR) / 2 + 6), rank, medal, size)


def drawings() -> dict[str, str]:
    rng = Random(3)
    # The swags beyond each end carry the cord across the seam.
    swags = "".join(swag(complex(480 * index, 9), 480, 32, 6, 1.1, index % 2 * 2) for index in range(-1, 3))
    return {
        "props/podium": cutout(900, 300, "".join(step(rng, *each) for each in STEPS)),
        "props/bunting": cutout(960, 120, swags),
        "props/podium-of-two": cutout(900, 300, "".join(step(rng, *each) for each in STEPS if each[0] < 3)),
    }
