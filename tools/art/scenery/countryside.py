"""The farms, woods and river round the board, most of which show only on wide or tall screens."""

from random import Random

from tools.art.scenery import land, plants
from tools.art.scenery.canvas import Scene
from tools.art.scenery.shapes import jitter, smooth, spaced

RIVER = smooth([1480 - 220j, 1560 - 60j, 1760 + 30j, 1890 + 190j, 1900 + 420j, 1975 + 620j, 1900 + 860j,
                1760 + 1060j, 1500 + 1130j, 1380 + 1300j])  # fmt: skip
LANE = smooth([120 + 830j, -20 + 850j, -110 + 790j, -150 + 640j, -250 + 560j, -370 + 570j])
FIELDS = (
    ((-350 + 40j, -70 + 20j, -40 + 215j, -350 + 250j), land.WHEAT),
    ((-350 + 900j, -70 + 915j, -50 + 1050j, -350 + 1060j), land.LAVENDER),
    ((-340 + 660j, -215 + 660j, -175 + 830j, -340 + 840j), land.CABBAGES),
    ((150 - 170j, 560 - 160j, 545 + 12j, 190 + 8j), land.WHEAT),
    ((930 - 150j, 1300 - 170j, 1290 + 6j, 960 + 10j), land.LAVENDER),
    ((60 + 985j, 480 + 965j, 510 + 1170j, 40 + 1190j), land.WHEAT),
    ((580 + 960j, 900 + 960j, 890 + 1110j, 600 + 1120j), land.PUMPKINS),
    ((985 + 950j, 1370 + 945j, 1340 + 1090j, 975 + 1105j), land.TULIPS),
    ((2030 + 330j, 2280 + 310j, 2280 + 520j, 2070 + 520j), land.TULIPS),
    ((2020 + 900j, 2280 + 870j, 2280 + 1090j, 1950 + 1090j), land.WHEAT),
    ((1450 + 330j, 1760 + 310j, 1790 + 520j, 1440 + 540j), land.WHEAT),
)
# Each wood's centre, half width and half height.
WOODS = (
    (-220 - 90j, 130, 70), (2110 + 10j, 160, 170), (1850 - 110j, 90, 40), (-200 + 1230j, 150, 40),
    (2000 + 1230j, 260, 50), (900 + 1255j, 330, 25), (750 - 110j, 120, 40), (1500 + 190j, 70, 60),
)  # fmt: skip
ORCHARDS = (-290 + 370j, 1460 + 730j)
RESIDENTS = (
    ("scarecrow", -170 + 150j, 1.3), ("scarecrow", 300 + 1180j, 1.3), ("haystack", 2080 + 1000j, 1.1),
    ("haystack", 2170 + 1030j, 1.3), ("haystack", 420 - 50j, 1), ("cottage", 2150 + 660j, 1.1),
    ("tower", 2130 + 830j, 1.1), ("cottage", 1700 + 230j, 1), ("cottage", 1640 + 1240j, 1),
    ("cottage", -90 + 600j, 1), ("boat", 1960 + 680j, 1), ("duckling", 1893 + 330j, 1.2),
    ("duckling", 1890 + 356j, 1.2), ("swimmer", 1896 + 300j, 0.8), ("cow", 2060 + 260j, 1.1),
    ("cow", 1500 + 1010j, 1.1), ("cow", 1620 + 980j, -1.1), ("sheep", 1700 + 640j, 1),
    ("grazer", 1770 + 690j, -1), ("sheep", 700 + 1185j, 1), ("grazer", 790 + 1175j, -1),
    ("fox", 30 - 50j, 1.2), ("pig", -80 + 740j, 1.2), ("hen", -40 + 880j, 1.1),
    ("hive", -30 + 300j, 1.1), ("rabbit", 1400 - 40j, -1.1),
)  # fmt: skip


def ground(rng: Random) -> str:
    return land.lane(LANE, 40) + land.river(rng, RIVER, 64)


def crops(rng: Random) -> str:
    return "".join(land.field(rng, corners, crop) for corners, crop in FIELDS)


def settle(scene: Scene, rng: Random) -> None:
    for part, at, size in RESIDENTS:
        scene.put(part, at, size, rng.choice(("#d0684a", "#dcae58")))
    for centre, across, down in WOODS:
        for row in range(-down, down + 1, 55):
            for column in range(-across, across + 1, 80):
                at = centre + complex(column, row) + jitter(rng, 26, 18)
                leaves = rng.choice((plants.OAK, plants.OAK, plants.LIME, plants.BOX, plants.AMBER))
                grow = plants.poplar if rng.random() < 0.2 else plants.tree
                scene.add(at, grow(rng, at, rng.uniform(95, 135), leaves))
    for corner in ORCHARDS:
        for offset in (0, 100, 200, 45 + 80j, 145 + 80j, 245 + 70j, -10 + 160j, 95 + 160j):
            at = corner + offset + jitter(rng, 6, 6)
            scene.add(at, plants.tree(rng, at, 92, rng.choice((plants.APPLE, plants.APPLE, plants.PEAR))))
    for (_, _, right, left), _ in FIELDS[::2]:
        if left.imag > 100:
            plants.hedge(scene, rng, [left + 20j, right + 20j], 15, (plants.BOX, plants.OAK, plants.MAY))
    for at in spaced(RIVER, 85):
        scene.put(rng.choice(("reeds", "reeds", "rocks")), at + rng.choice((-46 + 30j, 46 - 20j)), 0.9)
