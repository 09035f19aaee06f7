"""The hill on which the fair stands, with all that is pitched round the track."""

from random import Random

from tools.art.scenery import plants
from tools.art.scenery.canvas import INK, Scene, fill, place, stroke
from tools.art.scenery.fair_night import AMBER, AQUA, LILAC, ROSE, bulbs, festoon, firework, glow, reflection
from tools.art.scenery.fair_rides import big_wheel, stall, tent
from tools.art.scenery.shapes import blob, jitter, ring, smooth, spaced, trace

RED, TEAL, PLUM, BLUE, ORANGE = "#d4504c", "#35969f", "#9458b8", "#4f70c8", "#e58a3c"
FIR = plants.Leaves("#1e3760", "#284e74", "#3b6f88")
DAMSON = plants.Leaves("#34286c", "#4a3a8a", "#6c55a8")
CREST = (-270 + 480j, -190 + 345j, -40 + 275j, 100 + 244j, 200 + 140j, 340 + 56j, 520 + 34j, 760 + 32j,
         1000 + 34j, 1170 + 72j, 1300 + 190j, 1430 + 320j, 1660 + 372j, 1900 + 380j, 2100 + 450j)  # fmt: skip
SHORE = (2195 + 620j, 2170 + 850j, 2070 + 1060j, 1800 + 1140j, 1400 + 1128j, 900 + 1146j, 400 + 1134j,
         0 + 1116j, -200 + 970j, -275 + 730j)  # fmt: skip
HILL = smooth([*CREST, *SHORE], closed=True, steps=6)
FAR_HILLS = (
    ("#34307a", (-262 + 470j, -255 + 370j, -195 + 260j, -90 + 190j, 60 + 215j, 250 + 170j, 700 + 200j,
                 1250 + 200j, 1480 + 235j, 1700 + 300j, 1960 + 250j, 2100 + 320j, 2160 + 440j,
                 2170 + 560j)),
    ("#292868", (-262 + 480j, -235 + 370j, -170 + 295j, 0 + 250j, 300 + 230j, 1300 + 250j, 1500 + 295j,
                 1760 + 315j, 2000 + 335j, 2120 + 410j, 2170 + 560j)),
)  # fmt: skip
LANES = (
    smooth([1320 + 830j, 1480 + 822j, 1620 + 770j, 1660 + 640j]),
    smooth([1480 + 822j, 1700 + 850j, 1900 + 860j, 2050 + 770j, 2070 + 660j]),
    smooth([1700 + 850j, 1690 + 980j, 1500 + 1060j, 1100 + 1066j, 700 + 1074j, 300 + 1062j, 20 + 1000j,
            -110 + 850j, -130 + 640j]),
)  # fmt: skip
TENTS = (
    (1660 + 650j, 178, RED), (1900 + 560j, 74, TEAL), (1432 + 480j, 58, PLUM), (72 + 852j, 68, PLUM),
    (2075 + 665j, 76, ORANGE), (-130 + 640j, 84, RED), (1860 + 1030j, 84, BLUE), (850 + 1044j, 70, TEAL),
    (-70 + 420j, 52, BLUE), (32 + 706j, 36, TEAL), (590 + 50j, 25, BLUE), (642 + 50j, 19, TEAL),
    (900 + 50j, 24, PLUM), (388 + 62j, 23, BLUE), (1036 + 55j, 21, ORANGE),
)  # fmt: skip
STALLS = (
    (1462 + 768j, 1, TEAL, "fair-floss"), (1815 + 812j, 1.08, PLUM, "fair-teddy"),
    (1955 + 790j, 0.95, RED, "fair-apple"), (1500 + 1020j, 1, ORANGE, "fair-coconut"),
    (1120 + 1036j, 0.95, BLUE, "fair-apple"), (560 + 1040j, 0.95, RED, "fair-teddy"),
    (270 + 1024j, 0.95, PLUM, "fair-floss"), (1296 + 750j, 0.6, BLUE, "fair-apple"),
)  # fmt: skip
SIGHTS = (
    ("fair-striker", 1362 + 1040j, 1), ("fair-tub", 700 + 1024j, 1.1), ("fair-cart", 990 + 1036j, 1),
    ("fair-wagon", 90 + 990j, 1), ("fair-wagon", 2010 + 965j, -0.95), ("fair-fire", -170 + 850j, 1),
    ("fair-cart", 1420 + 612j, 0.9), ("fair-tub", 1612 + 936j, 1), ("bale", 410 + 1020j, 1),
    ("pumpkin", 408 + 998j, 1.3), ("pumpkin", 444 + 1030j, 1.1), ("pumpkin", 378 + 1034j, 0.9),
    ("sheep", 1640 + 730j, 1.15), ("pig", 1690 + 700j, -1.15), ("rabbit", 1610 + 790j, 1.2),
    ("fox", 1790 + 866j, 1.2), ("hedgehog", 1850 + 862j, -1.2), ("cow", 1260 + 1076j, 1),
    ("pig", 640 + 1076j, 1.15), ("hen", 1060 + 1074j, 1.2), ("chick", 1036 + 1076j, 1.1),
    ("sheep", 200 + 1060j, 1.1), ("rabbit", 1560 + 1052j, -1.2), ("fox", -110 + 850j, -1.1),
    ("fair-cat", 34 + 482j, 1.1), ("rabbit", 178 + 862j, -1), ("pumpkin", 208 + 878j, 0.9),
    ("sheep", 2040 + 760j, 1.1), ("boat", 560 + 1196j, 1.3), ("boat", 1560 + 1200j, -1.3),
    ("fair-lantern", 584 + 1170j, 0.7), ("fair-lantern", 1536 + 1174j, 0.7), ("fair-lamp", 34 + 424j, 0.9),
    ("fair-lamp", 36 + 618j, 0.9), ("toadstools", 44 + 526j, 0.9), ("fair-lamp", 1356 + 640j, 1),
    ("fair-lamp", 1570 + 735j, 1.2), ("fair-lamp", 1735 + 745j, 1.2), ("fair-lamp", 1368 + 800j, 1.1),
)  # fmt: skip
TREES = (
    (-190 + 480j, 125), (-225 + 590j, 110), (-215 + 770j, 120), (-130 + 370j, 90), (-20 + 560j, 96),
    (-90 + 1030j, 115), (-20 + 1085j, 100), (2020 + 470j, 125), (2120 + 540j, 120), (1830 + 420j, 95),
    (2140 + 820j, 115), (2090 + 1000j, 100), (1990 + 1075j, 110), (1735 + 1110j, 90), (1510 + 400j, 90),
    (1385 + 370j, 84), (1940 + 420j, 80), (470 + 50j, 44), (720 + 48j, 40), (810 + 48j, 44), (305 + 92j, 44),
    (1110 + 66j, 42),
)  # fmt: skip
FESTOONS = (
    (64, (180 + 985j, 350 + 972j, 480 + 976j, 645 + 972j, 770 + 976j, 935 + 972j, 1050 + 976j, 1215 + 985j,
          1420 + 990j)),
    (70, (1850 + 690j, 1985 + 650j)), (66, (-60 + 790j, -190 + 780j)),
    (24, (500 + 48j, 562 + 46j)), (24, (668 + 46j, 765 + 46j, 870 + 46j)), (24, (930 + 46j, 1010 + 48j)),
)  # fmt: skip
FIREWORKS = (
    (1530 + 105j, 112, ROSE, AMBER), (1790 + 130j, 128, AMBER, AQUA), (1665 + 10j, 62, AQUA, LILAC),
    (2010 + 40j, 84, LILAC, ROSE), (282 + 22j, 52, AMBER, ROSE), (-150 + 20j, 92, AQUA, AMBER),
    (1160 + 8j, 42, ROSE, AQUA), (620 - 74j, 62, LILAC, AMBER), (940 - 70j, 66, AMBER, ROSE),
    (2120 + 190j, 48, AMBER, AMBER),
)  # fmt: skip


def distance_view(rng: Random) -> str:
    """What is seen behind the hill and mirrored before it."""
    parts = [glow(at, 520, 370, 0.8, "violet") for at in (190 + 200j, 760 + 190j, 1280 + 200j, 1740 + 280j)]
    parts += [firework(rng, *burst) for burst in FIREWORKS]
    parts.append(place("fair-moon", 1276 + 68j))
    for colour, ridge in FAR_HILLS:
        line = smooth(ridge)
        parts.append(fill(trace(line) + "Z", colour))
        for at in spaced(line, 17)[9:-12]:
            if rng.random() < 0.55:
                parts.append(place("fair-fir", at + 6j, rng.uniform(0.6, 1.2), colour))
    parts += [
        place("fair-house", at) for at in (1462 + 268j, 1500 + 276j, 1930 + 292j, 1975 + 286j, 2010 + 304j)
    ]
    for index, at in enumerate(spaced(smooth(SHORE[2:-1]), 92)):
        parts.append(reflection(rng, at + 36j + jitter(rng, 26, 8), (AMBER, ROSE, AMBER, AQUA)[index % 4]))
    return "".join(parts)


def turf(rng: Random) -> str:
    outline = trace(HILL) + "Z"
    parts = [fill(outline, "#2f4078")]
    for _ in range(120):
        at = 960 + 600j + jitter(rng, 1240, 580)
        colour = rng.choice(("#3c4088", "#2a4c78", "#433b86", "#293668"))
        parts.append(fill(blob(rng, at, rng.uniform(60, 190), rng.uniform(24, 60)), colour, 0.5))
    for colour, width in (("#272a62", 54), ("#765a92", 48), ("#8c6996", 32)):
        parts += [stroke(trace(lane), colour, width) for lane in LANES]
    water = smooth([CREST[-1], *SHORE, CREST[0]])
    return (
        stroke(trace([at + 14j for at in water]), "#5a64b4", 2.4, 0.8, "70 26 24 40")
        + stroke(trace([at + 4j for at in water]), "#564a8c", 12)
        + f'<clipPath id="hill"><path d="{outline}"/></clipPath>'
        + f'<g clip-path="url(#hill)"><g filter="url(#wash)">{"".join(parts)}</g></g>'
        + stroke(outline, INK, 2, 0.8)
    )


def pitch(scene: Scene, rng: Random) -> None:
    scene.add(86 + 290j, big_wheel(72 + 104j, 104))
    scene.put("fair-roost", 1352 + 272j)
    for at, rx, ry in ((1384 - 4j, 52, 36), (1422 + 42j, 44, 30), (1366 + 34j, 34, 24)):
        scene.add(at + 300j, plants.foliage(rng, at, rx, ry, FIR))
    for at, half, colour in TENTS:
        scene.add(at, tent(at, half, colour))
    for at, size, colour, wares in STALLS:
        scene.add(at, stall(at, size, colour, wares))
    for part, at, size in SIGHTS:
        scene.put(part, at, size, ORANGE)
    for index, (at, height) in enumerate(TREES):
        tree = plants.tree(rng, at, height, (FIR, DAMSON)[index % 2]).replace("#96663e", "#5d4468")
        lights = ring(rng, at - height * 0.64j, height * 0.27, height * 0.17, height // 14, 0.4)
        scene.add(at, tree + bulbs(lights, 4.4))
    for height, feet in FESTOONS:
        festoon(scene, feet, height)
    for point in spaced(smooth(SHORE), 46):
        if rng.random() < 0.6:
            at = point + jitter(rng, 10, 4)
            scene.add(at, plants.bush(rng, at, rng.uniform(13, 22), rng.choice((FIR, FIR, DAMSON))))
