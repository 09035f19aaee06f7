"""The cottage, lawn and kitchen garden round the garden's path."""

from random import Random

from tools.art.scenery import land, plants
from tools.art.scenery.canvas import BOTTOM, INK, LEFT, RIGHT, TOP, Scene, fill, flood, inked, place, stroke
from tools.art.scenery.shapes import Line, blob, jitter, smooth, spaced, trace, xy

PINK, WHITE, LILAC, CORAL, YELLOW = "#f7a3b8", "#fffaf0", "#b79ae6", "#ee6a50", "#fbd95a"
PETALS = (PINK, WHITE, LILAC, CORAL, YELLOW)
COTTAGE = 1640 + 330j
WALK = smooth([COTTAGE + 26j, 1625 + 440j, 1690 + 570j, 1830 + 640j, 1900 + 790j, 1840 + 960j, 1880 + 1200j])
# Each raised bed's top left corner and width, and its crop with that crop's size.
BEDS = (
    (90 + 945j, 300, "cabbage", 2.3), (450 + 945j, 300, "garden-carrot", 1.1),
    (810 + 945j, 300, "pumpkin", 2.3), (1170 + 945j, 300, "garden-strawberries", 0.6),
    (-260 + 600j, 220, "garden-carrot", 1.1),
)  # fmt: skip
BED_DEPTH = 104
THINGS = (
    ("garden-cottage", COTTAGE, 1), ("garden-boots", COTTAGE + 70 + 34j, 0.7),
    ("garden-washing", 1905 + 520j, 0.95), ("garden-picnic", 1550 + 720j, 1.15),
    ("garden-can", 1730 + 815j, -1.2), ("garden-bench", 1470 + 520j, 1), ("garden-shed", -140 + 250j, 1.15),
    ("garden-pot", -240 + 285j, 1), ("garden-pot", -45 + 280j, 0.9), ("garden-hive", -200 + 470j, 1.1),
    ("garden-hive", -100 + 500j, 1), ("garden-bee", -135 + 395j, 1), ("garden-bee", -55 + 420j, -0.9),
    ("garden-swing", 2112 + 842j, 1), ("hen", 1560 + 960j, 2), ("chick", 1610 + 966j, 2),
    ("chick", 1648 + 956j, 2), ("scarecrow", 10 + 1040j, 1.9), ("rabbit", 1740 + 1050j, -2),
    ("toadstools", 1985 + 900j, 2), ("toadstools", -70 + 900j, 2), ("garden-bath", 2090 + 380j, 1.1),
)  # fmt: skip
TREES = (
    (1410 + 190j, 190, plants.BLOSSOM), (1930 + 230j, 230, plants.APPLE), (2050 + 840j, 270, plants.OAK),
    (-190 + 960j, 210, plants.PEAR), (2130 + 170j, 170, plants.BLOSSOM), (2040 + 1110j, 170, plants.APPLE),
)  # fmt: skip
DRIFTS = (
    1500 + 362j, 1555 + 358j, 1775 + 362j, 1410 + 330j, 1400 + 620j, 1430 + 860j, 1770 + 915j, 1560 + 430j,
    2120 + 560j, 1740 + 690j, -250 + 100j, -240 + 560j, -70 + 800j, 250 + 1125j, 600 + 1125j, 960 + 1125j,
    1320 + 1125j, 1600 + 1090j, 1885 + 610j, 1990 + 330j,
)  # fmt: skip


def lawn(rng: Random) -> str:
    """Mown in broad stripes."""
    stripes = "".join(f"M{x} {TOP - 60}l-420 {BOTTOM - TOP + 120}" for x in range(LEFT, RIGHT + 500, 220))
    spots = [complex(rng.uniform(LEFT, RIGHT), rng.uniform(TOP, BOTTOM)) for _ in range(50)]
    patches = (fill(blob(rng, at, 150, 55), rng.choice(("#c8dc7e", "#94c262")), 0.25) for at in spots)
    return flood("#a5cb6a") + stroke(stripes, "#bfdb80", 105, 0.6) + "".join(patches)


def drift(scene: Scene, rng: Random, at: complex, count: int = 3, size: float = 1) -> None:
    """A clump of one flower in one colour."""
    part, colour = rng.choice(("garden-bloom", "garden-bloom", "garden-tulip")), rng.choice(PETALS)
    for index in range(count):
        offset = complex((index - (count - 1) / 2) * 21, index % 2 * 11) * size
        scene.put(part, at + offset + jitter(rng, 2, 2), size * rng.uniform(0.88, 1.05), colour)


def raised_bed(rng: Random, corner: complex, width: int, crop: str, size: float) -> str:
    parts = [
        inked(f"M{xy(corner)}h{width}v{BED_DEPTH + 16}h{-width}Z", "#c98f52"),
        inked(f"M{xy(corner)}h{width}v{BED_DEPTH}h{-width}Z", "#e4b77a"),
        inked(f"M{xy(corner + 8 + 8j)}h{width - 16}v{BED_DEPTH - 16}h{16 - width}Z", "#96683f"),
    ]
    columns = width // 66
    for row in (42j, 88j):
        parts.append(stroke(f"M{xy(corner + row + 20 - 3j)}h{width - 40}", "#7c5232", 10, 0.7))
        for column in range(columns):
            at = corner + row + 14 + (column + 0.5) * (width - 28) / columns
            parts.append(place(crop, at + jitter(rng, 4, 2), size * rng.uniform(0.92, 1.08)))
    return "".join(parts)


def floor(rng: Random) -> str:
    slabs = [blob(rng, at, 29, 17) for at in spaced(WALK, 54)]
    beds = "".join(raised_bed(rng, *bed) for bed in BEDS)
    return fill("".join(slabs), "#e3d2ae") + stroke("".join(slabs), INK, 1.5, 0.6) + beds


def daisies(scene: Scene, rng: Random, bare: Line) -> str:
    """Daisies and tufts in the lawn, except within reach of the points in `bare`."""
    parts = []
    for index in range(600):
        at = complex(rng.uniform(LEFT, RIGHT), rng.uniform(TOP, BOTTOM))
        if any(abs(at - point) < 92 for point in bare) or not scene.is_clear(at, 26):
            continue
        parts.append(land.tuft(rng, at, 1.5) if index % 3 else place("daisy", at, 1.4, WHITE))
    return "".join(parts)


def picket_fence(scene: Scene, line: Line) -> None:
    rails = "".join(trace([at - rise for at in line]) for rise in (12j, 32j))
    pickets = "".join(f"M{xy(at - 8)}v-42l8-10l8 10v42Z" for at in spaced(line, 32))
    fence = stroke(rails, INK, 8.4) + stroke(rails, "#ecdcbc", 5.4) + inked(pickets, "#fff3da")
    scene.add(sum(line) / len(line), stroke(trace(line), "#25401f", 9, 0.2) + fence)


def settle(scene: Scene, rng: Random) -> None:
    picket_fence(scene, smooth([-340 + 0j, 100 + 44j, 700 + 34j, 1300 + 42j, 1800 + 30j, 2260 + 0j]))
    for part, at, size in THINGS:
        scene.put(part, at, size, PINK)
    for at, height, leaves in TREES:
        scene.add(at + 4j, plants.tree(rng, at, height, leaves))
    for offset, radius in ((-165 + 10j, 36), (170 + 10j, 38), (-48 + 8j, 19), (-205 + 22j, 24)):
        scene.add(COTTAGE + offset, plants.bush(rng, COTTAGE + offset, radius, plants.ROSE))
    for at in DRIFTS:
        drift(scene, rng, at, 3, 1.15)
