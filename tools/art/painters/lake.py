"""The frozen lake: the skating lane of `lake.toml`, from the landing stage to a hole of open water."""

from random import Random

from tools.art.scenery import ice, plants, track, winter
from tools.art.scenery.canvas import GOLD, RED, Scene, flood, place
from tools.art.scenery.shapes import Line, distance, inside, jitter, smooth, spaced

SHORE = (
    12 + 215j, 60 + 120j, 250 + 104j, 400 + 62j, 560 + 46j, 760 + 48j, 950 + 44j, 1100 + 60j, 1200 + 128j,
    1290 + 168j, 1400 + 168j, 1500 + 232j, 1660 + 250j, 1810 + 330j, 1885 + 490j, 1840 + 650j, 1868 + 800j,
    1740 + 935j, 1530 + 955j, 1320 + 1005j, 1060 + 975j, 800 + 1000j, 560 + 958j, 340 + 930j, 200 + 862j,
    112 + 780j, 30 + 700j, -70 + 640j, -120 + 500j, -60 + 400j, 22 + 340j,
)  # fmt: skip
ISLAND = 1650 + 560j
BLUE = "#3f78b8"
# Small things to find. The snowbanks grow nothing in front of any.
SIGHTS = (
    ("cabin", 1258 + 122j, 0.86), ("hut", 392 + 572j, 0.9), ("angler", 432 + 616j, 0.85),
    ("pail", 366 + 604j, 0.9), ("stag", 66 + 846j, 1), ("fawn", 136 + 872j, -0.85),
    ("skater", 1290 + 842j, -1.15), ("hare", 640 + 42j, 0.9), ("hare", 688 + 40j, -0.75),
    ("fox", 900 + 40j, -0.9), ("doe", 1096 + 56j, -0.66), ("robin", 606 + 190j, 1),
    ("robin", 1212 + 520j, -1), ("robin", 770 + 766j, 1), ("robin", 196 + 500j, 1),
    ("robin", 850 + 326j, -1), ("hare", 868 + 484j, 0.9), ("hare", 1040 + 758j, -0.8),
    ("hare", 452 + 770j, 0.8), ("squirrel", 920 + 192j, -0.9), ("squirrel", 440 + 348j, 0.9),
    ("mitten", 800 + 628j, 1), ("curling", 34 + 560j, 1), ("curling", 48 + 592j, 0.9),
    ("feeder", 18 + 136j, 0.9), ("skis", 396 + 54j, 0.85), ("bench", 258 + 62j, 1), ("logs", 1172 + 70j, 0.8),
    ("fish", 560 + 616j, 0.8), ("robin", 104 + 300j, 1.1),
    ("cabin", 1650 + 190j, 1.35), ("logs", 1520 + 176j, 1.1), ("skis", 1776 + 214j, 1.2),
    ("bench", 1440 + 140j, 1.1), ("hut", 1490 + 410j, 1.1), ("angler", 1570 + 420j, 1.1),
    ("pail", 1425 + 424j, 1.1), ("skater", 1680 + 800j, 1.4), ("curling", 1470 + 640j, 1.2),
    ("curling", 1506 + 668j, 1.2), ("curling", 1420 + 566j, 1.2), ("fox", 1700 + 580j, -1.1),
    ("stag", 1560 + 1046j, -1.25), ("doe", 1450 + 1066j, 1.1), ("fawn", 1372 + 1062j, 1),
    ("hare", 700 + 1050j, 1.2), ("hare", 764 + 1062j, -1), ("boat", 480 + 1010j, 1.2),
    ("fire", 1040 + 1050j, 1.2), ("bench", 968 + 1040j, 1.1), ("logs", 1112 + 1052j, 0.9),
    ("cabin", -150 + 250j, -1.1), ("doe", -130 + 790j, 1.1), ("feeder", 1880 + 960j, 1.3),
    ("hut", -40 + 520j, 0.8), ("stag", 2010 + 620j, -1.1), ("squirrel", 250 + 1010j, 1.3),
    ("fox", 2000 + 330j, -1.2), ("robin", 1600 + 586j, 1.3), ("skater", 900 + 966j, 0.9),
    ("stall", 1790 + 716j, 1.05),
)  # fmt: skip
PINES = (
    (1346 + 112j, 112), (1160 + 34j, 70), (1392 + 70j, 120), (88 + 62j, 84), (140 + 50j, 66),
    (330 + 48j, 70), (186 + 40j, 76), (450 + 38j, 56), (492 + 30j, 66), (560 + 30j, 50), (770 + 34j, 58),
    (812 + 30j, 70), (980 + 30j, 62), (1024 + 34j, 50), (14 + 790j, 104), (-4 + 330j, 92),
    (1630 + 548j, 130), (1684 + 540j, 96), (1586 + 556j, 72), (20 + 950j, 90), (1830 + 250j, 130),
    (850 + 1110j, 104), (1200 + 1104j, 96), (1262 + 1126j, 116), (606 + 1108j, 90), (-210 + 640j, 120),
)  # fmt: skip
REEDS = (
    46 + 282j, 36 + 366j, 40 + 700j, 226 + 904j, 1300 + 182j, 1420 + 186j, 1740 + 296j,
    1866 + 470j, 1866 + 770j, 1770 + 918j, 1280 + 1000j, 640 + 972j, 360 + 938j, -96 + 590j,
)  # fmt: skip
TRACKS = (
    (1640 + 200j, 1570 + 212j, 1490 + 196j), (700 + 1056j, 620 + 1030j, 560 + 1070j, 400 + 1060j),
    (1580 + 1050j, 1700 + 1010j, 1800 + 1040j, 1960 + 980j), (-130 + 800j, -60 + 870j, 40 + 860j),
    (2000 + 340j, 1950 + 430j, 1990 + 520j), (120 + 890j, 170 + 950j, 250 + 1020j),
)  # fmt: skip
TWIRLS = (
    (1400 + 880j, 1676 + 798j, 3, 52), (1380 + 290j, 1790 + 420j, 3, 44), (560 + 925j, 896 + 964j, 4, 24),
    (1440 + 750j, 1294 + 842j, 1, 30), (1000 + 936j, 1380 + 940j, 3, 30), (1400 + 470j, 1560 + 500j, 2, 22),
)  # fmt: skip
MIDDLE, REACH = 960 + 540j, (1300, 720)


def snowfield(rng: Random) -> str:
    drifts = [winter.drift(rng, MIDDLE + jitter(rng, *REACH), rng.uniform(40, 110)) for _ in range(170)]
    return flood("#eff5fc") + "".join(drifts)


def woods(scene: Scene, rng: Random, shore: Line) -> None:
    """Pines and birches thicken away from the shore, and hide neither it nor any sight."""
    for at, tall in PINES:
        winter.pine(scene, rng, at, tall)
    sights = [at for _, at, _ in SIGHTS]
    for _ in range(700):
        at, height = MIDDLE + jitter(rng, REACH[0] - 130, REACH[1] - 90), rng.uniform(80, 140)
        body = (at, at - height * 0.45j, at - height * 0.85j)
        if (
            not -10 < at.imag < 1110
            or not scene.is_clear(at, 66)
            or min(distance(part, sights) for part in body) < 78
        ):
            continue
        if inside(at, shore[::3]) or min(distance(part, shore) for part in body) < 40:
            continue
        kind = rng.random()
        if kind < 0.1:
            scene.put("lake-birch", at, height / 100 * rng.choice((-1, 1)))
        elif kind < 0.22:
            scene.add(at, winter.holly(rng, at, height / 5))
        else:
            winter.pine(scene, rng, at, height)


def snowbanks(scene: Scene, rng: Random, path: Line) -> str:
    """One ridge winds in with the lane, and small evergreens grow along it."""
    lead_in = smooth([96 + 300j, 170 + 262j, 260 + 232j, 380 + 208j, 470 + 196j])
    band = track.band(path)
    end = min(range(len(band) // 2, len(band)), key=lambda index: abs(band[index] - (724 + 620j)))
    ridges = (lead_in + band[1:end], smooth([730 + 462j, 810 + 468j, 905 + 472j]))
    sights = [at for _, at, _ in SIGHTS]
    for index, at in enumerate(point for ridge in ridges for point in spaced(ridge, 23)):
        if distance(at, sights) < 30 or index % 7 > 3 or index < 14:
            continue
        if index // 7 % 3 == 1:
            scene.add(at + 8j, winter.holly(rng, at + 8j, rng.uniform(11.5, 14)))
        elif index // 7 % 6 == 5:
            scene.put("lake-reeds", at + 10j, rng.uniform(0.55, 0.7))
        else:
            scene.put(
                "lake-fir", at + 13j, rng.uniform(0.82, 1.08), rng.choice(("#3f9260", "#2f8068", "#56a468"))
            )
    return "".join(winter.bank(rng, spaced(ridge, 11), 10.5) for ridge in ridges)


def finish(rng: Random, goal: complex) -> str:
    water = ice.open_water(rng, goal - 3j, 106, 79)
    return water + ice.planks(goal + 52 - 18j, 7, 12, 40) + place("lake-deck", goal + 4j)


def landing_stage(scene: Scene, rng: Random, start: complex) -> str:
    corner = start - 171 - 62j
    plants.fence(scene, [corner + 2 - 2j, corner + 330 - 2j], 24, "#c9503a")
    snow = winter.bank(rng, spaced([corner + 70j, corner, corner + 335], 10), 7)
    return ice.planks(corner, 19, 18, 122) + snow


def curling_rings(at: complex) -> str:
    rings = ((56, "#e8654a"), (38, ice.FROST), (24, BLUE), (10, ice.FROST))
    return "".join(
        f'<ellipse class="flat" cx="{at.real}" cy="{at.imag}" rx="{size}" ry="{size * 0.6:.0f}" '
        f'fill="{colour}" opacity=".9"/>'
        for size, colour in rings
    )


def arrows(squares: Line) -> str:
    """This lane runs clockwise, so they are mirrored to keep to its outer side."""
    mirrored = track.arrows([at.conjugate() for at in squares]).replace(RED, GOLD)
    return f'<g transform="scale(1 -1)">{mirrored}</g>'


def drawings() -> dict[str, str]:
    rng, scene = Random(63), Scene()
    squares = track.read_squares("lake")
    path = track.course(squares)[track.STEPS // 2 :]
    shore = smooth([at + jitter(rng, 5, 5) for at in spaced(smooth(SHORE, closed=True), 44)], True, 3)

    ground = snowfield(rng) + ice.sheet(rng, shore) + curling_rings(1480 + 650j)
    ground += "".join(ice.skate_marks(ice.loops(*twirl)) for twirl in TWIRLS)
    ground += ice.lane(rng, path)
    flat = winter.forest_edge(scene) + ice.island(rng, ISLAND, 100, 42) + "".join(map(winter.tracks, TRACKS))
    flat += snowbanks(scene, rng, path) + landing_stage(scene, rng, squares[0]) + finish(rng, squares[-1])
    scene.put("lake-arch", squares[-1])
    for index, (part, at, size) in enumerate(SIGHTS):
        scene.put(f"lake-{part}", at, size, ("#3f9a8a", "#d4482f", "#e9a53a")[index % 3])
    for at in REEDS:
        for offset in (-13 - 3j, 3j, 14 - 2j):
            scene.put("lake-reeds", at + offset, rng.uniform(0.75, 1.1) * rng.choice((-1, 1)))
    woods(scene, rng, shore)
    things = winter.pine_parts() + flat + scene.draw() + arrows(squares)
    painting = winter.smooth_backdrop(ground, things)
    return {"backdrops/lake": painting, "backdrops/lake-beyond": winter.forest()}
