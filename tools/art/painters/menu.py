"""The view behind the menus: a farm and a windmill on the hills, and a calm meadow for the players."""

from random import Random

from tools.art.scenery import land, plants
from tools.art.scenery.canvas import (
    BOTTOM,
    GOLD,
    LEFT,
    PAPER,
    RIGHT,
    Scene,
    backdrop,
    fill,
    flood,
    place,
    stroke,
)
from tools.art.scenery.shapes import Line, blob, inside, jitter, scallops, smooth, spaced, trace

SKY = (
    '<linearGradient id="sky" gradientUnits="userSpaceOnUse" x2="0" y1="-180" y2="370">'
    '<stop stop-color="#72b6d6"/><stop offset=".5" stop-color="#a9d9e0"/>'
    '<stop offset=".82" stop-color="#e6efd6"/><stop offset="1" stop-color="#ffecbc"/></linearGradient>'
)
CLOUDS = (
    (130 + 120j, 150), (1720 + 80j, 130), (-230 + 230j, 100), (2130 + 190j, 140), (660 + 250j, 70),
    (1400 + 236j, 92), (700 - 60j, 160), (1400 - 80j, 110), (-120 - 70j, 110), (950 + 296j, 44),
)  # fmt: skip
# From the farthest ridge to the nearest: its colours at crest and foot, and its height every 330 px.
RIDGES = (
    ("#a5c3c6", "#d5e2c8", (300, 262, 318, 290, 345, 312, 276, 250, 300)),
    ("#9dc397", "#cbdb9e", (330, 352, 322, 362, 368, 344, 362, 316, 340)),
    ("#a9c873", "#cbd985", (372, 346, 372, 408, 398, 410, 372, 350, 384)),
    ("#8fba5e", "#b4d06e", (452, 470, 462, 486, 500, 488, 452, 428, 462)),
    ("#c6d878", "#a9c966", (590, 572, 560, 552, 548, 556, 574, 590, 570)),
    ("#8db956", "#6a9f4e", (800, 850, 915, 950, 962, 950, 915, 860, 810)),
)
FIELDS = (
    ((1980 + 486j, 2280 + 490j, 2280 + 556j, 1990 + 560j), land.WHEAT),
    ((-350 + 500j, -70 + 506j, -110 + 556j, -350 + 566j), land.PUMPKINS),
)
SHORE = smooth([1490 + 742j, 1570 + 700j, 1660 + 660j, 1810 + 660j, 1950 + 680j, 2080 + 716j, 2060 + 780j,
                1930 + 806j, 1820 + 842j, 1690 + 826j, 1570 + 796j], closed=True)  # fmt: skip
PATCHES = (land.WHEAT, land.PASTURE, land.LAVENDER, land.WHEAT, land.PASTURE, land.PLOUGH)
RESIDENTS = (
    ("barn", 290 + 540j, 1.65), ("cottage", 470 + 520j, 1.05), ("haystack", 150 + 560j, 1.4),
    ("bale", 396 + 556j, 1.2), ("hen", 396 + 527j, 1.2), ("windmill", 1690 + 520j, 1.65),
    ("tower", 968 + 392j, 0.56), ("cottage", 912 + 396j, 0.36), ("cottage", 1034 + 398j, 0.4),
    ("cottage", 1076 + 394j, 0.3), ("cottage", 866 + 398j, 0.28), ("sheep", 1450 + 520j, -1.05),
    ("grazer", 1530 + 538j, 1.1), ("grazer", 1376 + 530j, -0.9), ("sheep", 1570 + 492j, 0.8),
    ("cow", 640 + 528j, 1), ("scarecrow", 2030 + 570j, 1.3), ("hen", 250 + 690j, 1.8),
    ("chick", 206 + 696j, 1.6), ("chick", 176 + 690j, 1.6), ("pig", 60 + 760j, 1.9),
    ("swimmer", 1770 + 752j, -1.7), ("duckling", 1842 + 756j, -1.9), ("duckling", 1884 + 748j, -1.8),
    ("lily", 1610 + 756j, 1.7), ("pad", 1656 + 780j, 1.4), ("lily", 1850 + 802j, 1.6),
    ("pad", 1660 + 706j, 1.7), ("frog", 1660 + 707j, 1.5), ("boat", 1990 + 750j, 1.8),
    ("reeds", 1512 + 760j, 1.7), ("reeds", 1538 + 790j, -1.4), ("reeds", 1850 + 666j, 1.4),
    ("reeds", 1824 + 662j, -1.1), ("rocks", 1610 + 816j, 1.8), ("rocks", 1730 + 654j, 1.3),
    ("rabbit", 330 + 900j, 2.2), ("hedgehog", 1640 + 990j, -2.2), ("toadstools", 1716 + 1000j, 2),
    ("snail", 250 + 960j, 2), ("hive", -90 + 720j, 2), ("hive", -160 + 735j, 2), ("fox", 2150 + 900j, -2.2),
    ("sunflower", 30 + 990j, 4), ("sunflower", 104 + 1020j, 3.3), ("sunflower", -50 + 1010j, 3.5),
    ("balloon", 1850 + 232j, 0.95),
)  # fmt: skip
TREES = (
    (30 + 640j, 330, plants.APPLE), (-220 + 680j, 260, plants.BLOSSOM), (1930 + 626j, 240, plants.BLOSSOM),
    (2170 + 690j, 330, plants.OAK), (556 + 500j, 110, plants.PEAR), (1290 + 502j, 84, plants.AMBER),
    (170 + 490j, 150, plants.LIME),
)  # fmt: skip


def crest(heights: tuple[int, ...]) -> list[complex]:
    return smooth([complex(LEFT - 20 + 330 * index, y) for index, y in enumerate(heights)])


def cloud(rng: Random, at: complex, width: float) -> str:
    puffs = (-1, -0.76 - 0.2j, -0.42 - 0.36j, 0.02 - 0.5j, 0.42 - 0.33j, 0.74 - 0.17j, 1)
    way = rng.choice((-1, 1))
    top = [at + (complex(puff.real, puff.imag * (1 + way * puff.real / 2)) + jitter(rng, 0.05, 0.03)) * width
           for puff in puffs]  # fmt: skip
    outline = scallops(top, 0.5).rpartition("C")[0] + f"q{-width} {width / 6} {-2 * width} 0Z"
    belly = blob(rng, at - width * 0.04j + width * 0.1, width * 0.7, width * 0.075)
    return fill(outline, "#fffcf2", 0.95) + fill(belly, "#d8dfe8", 0.6) + stroke(outline, "#7c9fb4", 1.6, 0.5)


def sky(rng: Random) -> str:
    sun = (
        '<circle class="flat" cx="470" cy="270" r="260" fill="url(#glow)"/>'
        '<circle cx="470" cy="270" r="52" fill="#ffe28a" stroke="#eab04c" stroke-opacity=".6"/>'
    )
    wisps = [complex(rng.uniform(LEFT, RIGHT), rng.uniform(-170, 300)) for _ in range(30)]
    haze = "".join(fill(blob(rng, at, rng.uniform(90, 240), 12), "#fffcf2", 0.13) for at in wisps)
    return SKY + flood("url(#sky)") + haze + sun + "".join(cloud(rng, *each) for each in CLOUDS)


def patchwork(rng: Random) -> str:
    """Strips of field that fan out from the third ridge, their feet hidden by the fourth."""
    line, parts = crest(RIDGES[2][2]), []

    def down(at: complex) -> complex:
        return at + complex((at.real - 960) * 0.3, 150)

    for index, first in enumerate(range(0, len(line) - 1, 5)):
        top = [at + 9j for at in line[first : first + 6]]
        crop = PATCHES[index % len(PATCHES)]
        rows = "".join(trace([at, down(at)]) for at in spaced(top, 11))
        parts += [
            fill(trace([*top, down(top[-1]), down(top[0])]) + "Z", crop.soil, 0.9),
            stroke(rows, crop.row, 5, 0.75),
        ]
        for at in spaced([top[0], down(top[0])], 7):
            parts.append(fill(blob(rng, at, 7, 5), rng.choice(("#6f9f58", "#84b060"))))
    return "".join(parts)


def hills(rng: Random) -> str:
    parts = []
    for index, (top, foot, heights) in enumerate(RIDGES):
        line, depth = crest(heights), 120 if index < 4 else 400
        parts += [
            f'<linearGradient id="ridge{index}" gradientUnits="userSpaceOnUse" x2="0" y1="{min(heights)}" '
            f'y2="{min(heights) + depth}"><stop stop-color="{top}"/><stop offset="1" stop-color="{foot}"/>'
            "</linearGradient>",
            fill(f"{trace(line)}V{BOTTOM + 20}H{LEFT - 20}Z", f"url(#ridge{index})"),
            stroke(trace(line), "#55703f", 1.6, 0.12 + index * 0.06),
        ]
        if index == 2:
            parts.append(patchwork(rng))
    for _ in range(70):
        at = complex(rng.uniform(LEFT, RIGHT), rng.uniform(610, BOTTOM))
        colour = rng.choice(("#d0de84", "#80b058"))
        parts.append(fill(blob(rng, at, rng.uniform(70, 220), rng.uniform(8, 22)), colour, 0.25))
    return "".join(parts)


def farm_track() -> str:
    """From the barn door towards the viewer, widening as it nears."""
    middle = smooth([290 + 538j, 330 + 590j, 250 + 670j, 130 + 770j, -60 + 850j, -380 + 900j])
    widths = [complex(34 + index * 1.3, index * 0.55) for index in range(len(middle))]
    near = [at + width for at, width in zip(middle, widths, strict=True)]
    far = [at - width for at, width in zip(middle, widths, strict=True)]
    outline = trace(near + far[::-1]) + "Z"
    prints = "".join(
        place("footprint", at + (6 + 5j) * (-1) ** index, 0.7 + index * 0.03, turn=140)
        for index, at in enumerate(spaced(middle, 28)[1:])
    )
    return stroke(outline, "#9c8a50", 3.5, 0.7) + fill(outline, "#ecd6a0") + prints


def distant_trees(scene: Scene, rng: Random) -> None:
    hazy = plants.Leaves("#7fab84", "#93ba8c", "#b0cc98")
    for ridge, height, kinds in ((1, 24, (hazy,)), (2, 46, (plants.OAK, plants.LIME, plants.LIME))):
        for copse in spaced(crest(RIDGES[ridge][2]), 130):
            if 820 < copse.real < 1110:
                continue
            for _ in range(rng.randint(1, 4)):
                at = copse + 12j + jitter(rng, 42, 5)
                tall, leaves = height * rng.uniform(0.8, 1.25), rng.choice(kinds)
                if ridge == 1:
                    scene.add(at, plants.foliage(rng, at - 8j, tall * 0.6, tall * 0.45, leaves, 0.3))
                else:
                    scene.add(
                        at, (plants.poplar if rng.random() < 0.35 else plants.tree)(rng, at, tall, leaves)
                    )
    plants.hedge(scene, rng, crest(RIDGES[3][2]), 11, (plants.BOX, plants.OAK, plants.OAK, plants.LIME))


def meadow(scene: Scene, rng: Random, bare: Line) -> str:
    """Grass and flowers, larger as they near, and thin in the middle where the players stand."""
    tufts = []
    for index in range(1500):
        at = complex(rng.uniform(LEFT, RIGHT), rng.uniform(585, BOTTOM))
        size, calm = 0.7 + (at.imag - 560) / 420, 380 < at.real < 1500 and at.imag < 1030
        on_track = at.real < 420 and abs(at.imag - min(880, 830 - at.real * 0.62)) < 85
        if inside(at, bare) or on_track or (calm and rng.random() < 0.55):
            continue
        if index % 5 or not scene.is_clear(at, 60):
            tufts.append(land.tuft(rng, at, size))
        else:
            plants.flowers(scene, rng, at, 16 * size, 2 if calm else 4, size * 0.85)
    for at in spaced([LEFT + 1085j, 200 + 1075j, 960 + 1125j, 1720 + 1075j, RIGHT + 1040j], 23):
        part = rng.choice(("tulip", "lupin", "daisy"))
        colour = rng.choice(("#8670bd", "#e98aa6") if part == "lupin" else plants.PETALS)
        scene.put(part, at + jitter(rng, 10, 26), rng.uniform(2, 3), colour)
    for at in (-280 + 1000j, 1890 + 1010j, 1990 + 980j, 1812 + 1030j, 2220 + 1200j, -200 + 1230j):
        scene.add(at, plants.bush(rng, at, rng.uniform(48, 70), rng.choice((plants.ROSE, plants.MAY))))
    return "".join(tufts)


def drawings() -> dict[str, str]:
    rng, scene = Random(7), Scene()
    ground = sky(rng) + hills(rng) + farm_track() + land.pond(rng, SHORE)
    flat = "".join(land.field(rng, corners, crop, 11, 0.55) for corners, crop in FIELDS)
    distant_trees(scene, rng)
    plants.fence(scene, smooth([400 + 580j, 480 + 572j, 590 + 562j]), 34)
    plants.fence(scene, smooth([-350 + 612j, -50 + 596j, 230 + 586j]), 38)
    plants.fence(scene, smooth([1400 + 566j, 1640 + 582j, 1950 + 598j, 2280 + 584j]), 34, "#d9ae74")
    for part, at, size in RESIDENTS:
        scene.put(part, at, size, "#dcae58" if size > 1 else "#d0684a")
    for at, height, leaves in TREES:
        scene.add(at, plants.tree(rng, at, height, leaves))
    flat += meadow(scene, rng, SHORE)
    air = [place("flier", at, size) for at, size in ((350 + 190j, 1.1), (280 + 226j, 0.9), (205 + 208j, 0.8))]
    air += [place("butterfly", at, 1.6, tint, 20) for at, tint in ((200 + 890j, GOLD), (1760 + 900j, PAPER))]
    return {"backdrops/menu": backdrop(ground, flat + scene.draw() + "".join(air))}
