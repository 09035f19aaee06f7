"""The islands round the board, and all who live on and between them."""

from random import Random

from tools.art.scenery import land, plants
from tools.art.scenery import seaside_shore as shore
from tools.art.scenery.canvas import GOLD, INK, Scene, fill, place, stroke
from tools.art.scenery.seaside_sea import FOAM
from tools.art.scenery.shapes import Line, blob, distance, inside, jitter, smooth, spaced, trace, xy

CORAL, BLUE, GREEN, PINK = "#d9573b", "#4d8fc4", "#4fa68c", "#ee93a6"
MAINLAND = shore.rugged([
    -250 + 380j, -256 + 150j, -220 - 50j, -40 - 112j, 240 - 92j, 500 - 116j, 740 - 84j, 1120 - 116j,
    1360 - 82j, 1720 - 112j, 2020 - 70j, 2170 + 80j, 2150 + 300j, 2080 + 500j, 1950 + 590j, 1820 + 550j,
    1800 + 440j, 1720 + 350j, 1560 + 320j, 1440 + 240j, 1400 + 110j, 1310 + 36j, 1180 + 28j, 1000 + 54j,
    850 + 50j, 680 + 34j, 530 + 48j, 440 + 84j, 412 + 150j, 392 + 212j, 250 + 218j, 110 + 236j, 44 + 300j,
    20 + 400j, -40 + 500j, -160 + 500j,
])  # fmt: skip
GREEN_ISLES = (
    MAINLAND,
    shore.rugged([1600 + 950j, 1700 + 860j, 1840 + 880j, 1960 + 846j, 2080 + 900j, 2110 + 1020j, 1980 + 1110j,
                  1800 + 1076j, 1670 + 1060j]),
    shore.rugged([-220 + 880j, -130 + 810j, -10 + 806j, 90 + 828j, 146 + 890j, 120 + 970j, 10 + 1030j,
                  -160 + 1000j]),
)  # fmt: skip
SKERRIES = (
    shore.rugged([330 + 1020j, 400 + 962j, 540 + 970j, 680 + 984j, 730 + 1050j, 620 + 1104j, 380 + 1084j]),
    shore.rugged([1440 + 700j, 1500 + 660j, 1600 + 664j, 1660 + 710j, 1600 + 756j, 1490 + 752j]),
)
BEACH = smooth([1470 + 262j, 1540 + 210j, 1680 + 206j, 1810 + 260j, 1856 + 360j, 1808 + 452j, 1716 + 392j,
                1560 + 356j], closed=True, steps=6)  # fmt: skip
LANE = smooth([
    60 + 150j, -40 + 130j, -90 + 30j, 20 - 50j, 300 - 34j, 520 - 48j, 760 - 26j, 1040 - 36j, 1340 - 30j,
    1560 + 40j, 1820 + 84j, 1970 + 220j, 1990 + 400j, 1890 + 536j,
])  # fmt: skip
POOLS = ((440 + 1024j, 56), (620 + 1046j, 62), (1584 + 716j, 44), (1780 + 1010j, 58), (-70 + 950j, 54))
DUNES = (
    (-170 + 110j, 72), (-150 + 330j, 84), (-70 + 410j, 66), (-170 - 10j, 56), (170 - 62j, 48),
    (490 - 76j, 54), (960 - 62j, 52), (1140 - 66j, 62), (1480 + 130j, 62), (1540 - 40j, 76),
    (2070 + 200j, 70), (2060 + 380j, 58), (1990 + 1030j, 78), (1900 + 920j, 70), (-140 + 880j, 56),
    (1900 + 270j, 50),
)  # fmt: skip
HUTS = (
    (40 + 104j, 1), (104 + 66j, 0.92), (170 + 60j, 0.92), (236 + 58j, 0.92), (302 + 60j, 0.92),
    (368 + 66j, 0.92), (510 + 42j, 0.62), (556 + 36j, 0.62), (816 + 42j, 0.62), (862 + 46j, 0.62),
    (908 + 48j, 0.62), (1570 + 196j, 1), (1636 + 188j, 1), (1702 + 194j, 1), (1768 + 214j, 1),
)  # fmt: skip
ASHORE = (
    ("lighthouse", 52 + 852j, 0.88, CORAL), ("lighthouse", 1868 + 530j, 1.4, CORAL),
    ("cart", 440 + 62j, 0.72, ""), ("parasol", 1590 + 290j, 1.1, CORAL), ("parasol", 1790 + 340j, -1, BLUE),
    ("castle", 1690 + 322j, 1.1, ""), ("pail", 1738 + 346j, 1, BLUE), ("ball", 1650 + 262j, 1, ""),
    ("chair", 1724 + 268j, 1.1, GREEN), ("chair", 1520 + 272j, 1, PINK), ("shell", 1800 + 408j, 1.1, ""),
    ("star", 1636 + 344j, 1, ""), ("pot", 34 + 214j, 1, ""), ("pot", 28 + 196j, 0.85, ""),
    ("ring", 36 + 262j, 1.1, CORAL), ("chair", 980 + 46j, 1, BLUE), ("chair", 1024 + 42j, 1, CORAL),
    ("ball", 1062 + 36j, 0.9, ""), ("puffin", 650 + 30j, 0.95, ""), ("puffin", 680 + 28j, -0.9, ""),
    ("pot", 1170 + 24j, 0.9, ""), ("kite", 1400 + 60j, 1, ""), ("puffin", 104 + 866j, -1, ""),
    ("puffin", 12 + 350j, 1, ""), ("seal", 530 + 1010j, 1.3, ""), ("seal", 510 + 1072j, -0.85, ""),
    ("seal", 1496 + 708j, 1.3, ""), ("seal", 1524 + 742j, -0.75, ""), ("octopus", 680 + 1016j, 1.1, ""),
    ("chest", 1890 + 1010j, 1.3, ""), ("puffin", 1690 + 930j, 1.3, ""), ("puffin", 1724 + 912j, -1.2, ""),
    ("puffin", 1668 + 976j, 1.2, ""), ("puffin", 1764 + 926j, 1.1, ""), ("pail", 40 + 970j, 1.2, CORAL),
    ("pot", 2010 + 500j, 1.1, ""),
)  # fmt: skip
AFLOAT = (
    ("yacht", 1470 + 560j, 1, CORAL), ("yacht", 1330 + 1090j, -1.1, GOLD), ("yacht", -190 + 690j, 1, BLUE),
    ("yacht", 2110 + 740j, -0.9, GREEN), ("trawler", 1000 + 1050j, 1.15, "#3f6f9c"),
    ("wreck", 1840 + 760j, 1, ""), ("trawler", 1670 + 520j, -0.8, CORAL), ("buoy", 1420 + 500j, 0.95, GREEN),
    ("buoy", 1345 + 620j, 0.95, CORAL), ("buoy", 640 + 948j, 0.9, CORAL), ("bobber", 24 + 590j, 1.1, ""),
    ("bobber", 1310 + 330j, -1.1, ""), ("bobber", 800 + 1010j, 1.1, ""), ("bobber", 1400 + 790j, 1, ""),
    ("dolphin", 1480 + 960j, 1, ""), ("dolphin", 200 + 1150j, 1.1, ""), ("dolphin", 290 + 1180j, 0.8, ""),
    ("turtle", 260 + 930j, 1.2, ""), ("turtle", 1390 + 600j, -0.9, ""), ("bottle", 770 + 884j, 1, ""),
    ("ring", 1560 + 420j, 1.3, PINK), ("bottle", 30 + 650j, 0.9, ""), ("octopus", 178 + 858j, 0.9, ""),
)  # fmt: skip
COTTAGES = (
    (1700 + 10j, 0.95, CORAL), (1840 + 10j, 0.85, "#6a8496"), (1990 + 80j, 1, CORAL),
    (-160 + 230j, 0.95, "#6a8496"),
)  # fmt: skip
GULLS = (
    (1262 + 14j, -0.85), (1420 + 380j, 1), (1480 + 350j, 0.75), (1120 + 950j, -1), (900 + 950j, 0.8),
    (-60 + 620j, 1), (2020 + 300j, -1), (1980 + 680j, 0.9), (-6 + 520j, 0.8), (720 - 30j, 0.9),
    (800 + 1150j, 1),
)  # fmt: skip
FRY = (-70 + 720j, 480 + 916j, 1180 + 1000j, 1400 + 880j, 1700 + 620j, 1590 + 470j, 220 + 1020j, 880 + 910j)


def ground(rng: Random) -> str:
    parts = [shore.island(coast, shore.TURF) for coast in GREEN_ISLES]
    parts += [shore.island(coast, shore.SLATE) for coast in SKERRIES]
    for coast in GREEN_ISLES:
        for at in _inland(rng, coast, 500, 46):
            colour = rng.choice(("#c3d884", "#8ab866"))
            parts.append(fill(blob(rng, at, rng.uniform(26, 42), rng.uniform(10, 20)), colour, 0.35))
    beach = trace(BEACH) + "Z"
    parts += [stroke(trace(BEACH[32:]), FOAM, 20), fill(beach, "#f5dfa8"), stroke(beach, "#cfae72", 2)]
    for coast in SKERRIES:
        for at in _inland(rng, coast, 70, 12):
            parts.append(fill(blob(rng, at, 16, 6), rng.choice(("#d4d0d0", "#9795a6", "#8fae78")), 0.7))
            parts.append(stroke(f"M{xy(at + jitter(rng, 6, 4))}l7-2l5 3", INK, 1.2, 0.35))
    parts.append(stroke(trace(LANE), "#c9d898", 26))
    for at in spaced(LANE, 19):
        flag = blob(rng, at + jitter(rng, 2, 4), 8, 6)
        parts += [fill(flag, rng.choice(("#e6e0d4", "#d2ccc6"))), stroke(flag, INK, 1.1, 0.45)]
    return "".join(parts)


def settle(scene: Scene, rng: Random, path: Line, green: Line) -> str:
    """Stand everything in the scene, and return what lies flat."""
    for index, (at, size) in enumerate(HUTS):
        scene.put("seaside-hut", at, size, (CORAL, BLUE, GOLD, GREEN, PINK)[index % 5])
    for part, at, size, colour in ASHORE + AFLOAT:
        scene.put(f"seaside-{part}", at, size, colour or CORAL)
    for at, size, colour in COTTAGES:
        scene.put("cottage", at, size, colour)
    scene.put("boat", 1470 + 430j, 1.1)
    plants.fence(scene, smooth([1850 + 130j, 1900 + 160j, 1930 + 200j]), 20)
    for at, half in DUNES:
        scene.add(at, shore.dune(rng, at, half))
    flat = [shore.rock_pool(scene, rng, at, half) for at, half in POOLS]
    for coast in (*GREEN_ISLES, *SKERRIES):
        for at in spaced(coast, 46):
            crowded = distance(at, path) < 92 or distance(at, BEACH) < 30 or not scene.is_clear(at, 34)
            if not crowded and at.imag > -70 and rng.random() < 0.7:
                shore.outcrop(scene, rng, at + 17j, rng.uniform(12, 23), wet=False)
    for coast in GREEN_ISLES:
        spots = _inland(rng, coast, 0.85 * len(coast) ** 1.3, 12)
        flat += [_sow(scene, rng, at, path, green) for at in spots]
    for at in FRY:
        flat += [place("seaside-fry", at + jitter(rng, 40, 16), rng.uniform(0.7, 1.1)) for _ in range(7)]
    return "".join(flat)


def gulls() -> str:
    return "".join(place("seaside-gull", at, size) for at, size in GULLS)


def _inland(rng: Random, coast: Line, tries: float, margin: float) -> list[complex]:
    xs, ys = [at.real for at in coast], [at.imag for at in coast]
    spots = [complex(rng.uniform(min(xs), max(xs)), rng.uniform(min(ys), max(ys))) for _ in range(int(tries))]
    rim = spaced(coast, 20)
    return [at for at in spots if inside(at, coast[::3]) and distance(at, rim) > margin]


def _sow(scene: Scene, rng: Random, at: complex, path: Line, green: Line) -> str:
    bare = inside(at, green) or inside(at, BEACH) or any(abs(at - pool) < half for pool, half in POOLS)
    bare = bare or any(abs(at - foot) < half for foot, half in DUNES)
    if bare or distance(at, path) < 60 or distance(at, LANE) < 18:
        return ""
    kind = rng.random()
    if kind < 0.35 or not scene.is_clear(at, 27) or not scene.is_clear(at + 30j, 30):
        return land.tuft(rng, at)
    if kind < 0.68:
        shore.marram(scene, rng, at, 3)
    elif kind < 0.9:
        scene.put("seaside-thrift", at, 1.1, rng.choice(("#f49ab8", "#f49ab8", "#fffaf0")))
    else:
        scene.add(at, plants.bush(rng, at, rng.uniform(14, 20), plants.LIME))
    return ""
