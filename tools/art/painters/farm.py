"""The landscape under the board: the path of `farm.toml` from the farmyard to the pond."""

from random import Random

from tools.art.scenery import countryside, land, plants, track, wood
from tools.art.scenery.canvas import (
    BOTTOM,
    GOLD,
    INK,
    LEFT,
    PAPER,
    RED,
    RIGHT,
    TOP,
    Scene,
    backdrop,
    fill,
    flood,
    inked,
    place,
    stroke,
)
from tools.art.scenery.shapes import Line, blob, distance, inside, jitter, smooth, spaced, trace, xy

# The yard is drawn round square 0 and the pond round square 63, as offsets from them.
YARD = (-195 - 50j, -90 - 62j, 40 - 66j, 150 - 56j, 190 + 10j, 150 + 66j, 0 + 78j, -150 + 70j, -205 + 20j)
SHORE = (-240 - 40j, -190 - 84j, -90 - 82j, 10 - 66j, 110 - 54j, 158 - 20j, 156 + 40j, 100 + 80j, 0 + 82j,
         -100 + 60j, -205 + 26j)  # fmt: skip
POND_LIFE = (
    ("lily", -88 + 34j, 1.1), ("pad", -116 + 24j, 0.8), ("lily", 96 - 28j, 1), ("pad", 124 - 24j, 0.7),
    ("lily", 92 + 60j, 1), ("pad", 120 + 50j, 0.8), ("pad", -200 - 4j, 1.3), ("frog", -200 - 3j, 1.1),
    ("swimmer", -150 - 34j, -0.85), ("duckling", -114 - 38j, -1.1), ("duckling", -92 - 44j, -1),
    ("reeds", -232 - 30j, 1), ("reeds", -216 - 52j, -0.85), ("reeds", -238 - 8j, -0.8),
    ("lily", -168 + 14j, 0.8), ("reeds", 148 - 32j, 0.8), ("reeds", 142 + 74j, 0.8),
    ("reeds", 156 + 66j, -0.7), ("rocks", -140 + 56j, 0.9), ("rocks", 50 - 60j, 0.8),
    ("reeds", -160 + 48j, 0.6),
)  # fmt: skip
FARM = (
    ("barn", 66 + 746j, 0.98), ("haystack", 160 + 728j, 0.95), ("bale", 205 + 730j, 0.8),
    ("hen", 203 + 711j, 0.95), ("bale", 34 + 800j, 0.95), ("bale", 28 + 779j, 0.8), ("chick", 48 + 850j, 1),
    ("chick", 66 + 860j, 1), ("hen", 24 + 858j, 1.15), ("signpost", 378 + 746j, 1.3),
    ("sunflower", 250 + 728j, 0.85), ("sunflower", 272 + 728j, 0.75), ("sunflower", 294 + 729j, 0.8),
)  # fmt: skip
# Small things to find. The hedge leaves a gap for any that stands in its way.
SIGHTS = (
    ("windmill", 58 + 122j, 0.7), ("cottage", 742 + 64j, 0.66), ("sheep", 650 + 46j, 0.8),
    ("grazer", 596 + 34j, -0.75), ("cow", 836 + 44j, -0.75), ("hive", 36 + 372j, 1), ("hive", 58 + 392j, 0.9),
    ("sheep", 40 + 470j, 0.95), ("grazer", 52 + 512j, -0.85), ("fox", 1312 + 872j, -1),
    ("sheep", 208 + 212j, 0.85), ("rabbit", 1196 + 196j, -1), ("pig", 1190 + 740j, 0.95),
    ("hedgehog", 716 + 754j, 1), ("snail", 486 + 174j, 1.1), ("rabbit", 1046 + 596j, 1),
    ("scarecrow", 1036 + 380j, 0.95), ("pumpkin", 1012 + 392j, 0.8), ("pumpkin", 1052 + 398j, 0.9),
    ("pumpkin", 1004 + 334j, 0.7), ("toadstools", 234 + 548j, 1), ("grazer", 630 + 626j, 0.7),
    ("toadstools", 1334 + 520j, 0.9), ("toadstools", 950 + 176j, 0.9), ("hen", 1200 + 470j, -1),
    ("chick", 1200 + 490j, 0.9), ("rocks", 1250 + 880j, 1), ("sunflower", 14 + 630j, 1),
)  # fmt: skip
SCARECROW_PATCH = 1040 + 345j
TREES = (
    (1338 + 112j, 104, plants.APPLE), (1262 + 58j, 72, plants.BLOSSOM), (26 + 300j, 100, plants.APPLE),
    (56 + 606j, 78, plants.PEAR), (172 + 56j, 66, plants.BLOSSOM), (1362 + 868j, 110, plants.OAK),
    (348 + 322j, 50, plants.BLOSSOM),
    (20 + 1000j, 110, plants.APPLE), (1890 + 1040j, 110, plants.BLOSSOM),
)  # fmt: skip
BUTTERFLIES = ((40 + 410j, GOLD), (890 + 26j, PAPER), (520 + 326j, "#f7b0b8"))


def meadow(rng: Random) -> str:
    patches = [flood("#a3c468")]
    for _ in range(150):
        at = complex(rng.uniform(LEFT, RIGHT), rng.uniform(TOP, BOTTOM))
        colour = rng.choice(("#c3d67a", "#8db85c", "#b5d072", "#84b364"))
        patches.append(fill(blob(rng, at, rng.uniform(60, 190), rng.uniform(24, 70)), colour, 0.45))
    return "".join(patches)


def wild_things(scene: Scene, rng: Random, path: Line, bare: tuple[Line, ...]) -> str:
    """Sow flowers wherever there is meadow, and return the tufts of grass between them."""
    tufts, road, water = [], path[::2], spaced(countryside.RIVER, 20) + spaced(countryside.LANE, 20)
    rims = [point for outline in bare for point in outline]
    fields = [[*corners, corners[0]] for corners, _ in countryside.FIELDS]
    for index in range(5200):
        at = complex(rng.uniform(LEFT, RIGHT), rng.uniform(TOP, BOTTOM))
        if distance(at, road) < 62 or distance(at, water) < 52:
            continue
        if any(inside(at, outline) for outline in (*fields, *bare)):
            continue
        if index % 4 or distance(at, road) < 72 or distance(at, rims) < 28 or not scene.is_clear(at, 30):
            tufts.append(land.tuft(rng, at))
        else:
            plants.flowers(scene, rng, at, 12, rng.randint(2, 4))
    return "".join(tufts)


def hedgerow(scene: Scene, rng: Random, path: Line) -> None:
    """One hedge winds in with the path, and flowers differently as it goes."""
    kinds = (plants.ROSE, plants.BOX, plants.MAY, plants.OAK, plants.APPLE, plants.BOX, plants.PEAR)
    sights = [at - 10j for _, at, _ in SIGHTS + FARM]
    last_bend = smooth([760 + 468j, 820 + 466j, 880 + 460j, 915 + 460j])
    for index, point in enumerate(spaced(track.band(path), 15) + spaced(last_bend, 15)):
        if distance(point, sights) < 30 or abs(point - SCARECROW_PATCH) < 45:
            continue
        room = distance(point, path) - track.WIDTH / 2
        at = point + jitter(rng, 2, 2)
        if index % 26 < 20:
            radius = min(16, room * 0.45 + 6) * rng.uniform(0.8, 1.25)
            at += radius * 0.65j
            scene.add(at, plants.bush(rng, at, radius, kinds[index // 26 % len(kinds)]))
            continue
        part, colours = (("tulip", ("#e2553a", GOLD)), ("lupin", ("#8670bd", "#e98aa6")))[index // 26 % 2]
        for offset in (-5 + 6j, 4 + 14j):
            scene.put(part, at + offset, rng.uniform(0.8, 1), rng.choice(colours))


def jetty(centre: complex, land_end: complex) -> str:
    """Planks from the last stone to a round deck, garlanded for the winner."""
    x, y, end = centre.real, centre.imag + 4, land_end.real
    parts = [fill(f"M{x} {y}H{end - 50}v30H{x}Z", "#2f6f8c", 0.35)]
    for left in range(int(x) + 50, int(end) - 44, 13):
        colour = ("#d9a566", "#e4b77a", "#cf9a5c")[left % 3]
        parts.append(inked(f"M{left} {y - 21 + left % 3}h13v42h-13Z", colour))
    for post in (88 - 20j, 140 - 20j, 88 + 27j, 140 + 27j):
        parts.append(inked(f"M{xy(centre + post + 4j)}v-13q4-4 8 0v13q-4 3-8 0Z", "#96663e"))
    parts.append(
        f'<g transform="translate({x} {y})"><ellipse class="flat" rx="120" ry="74" fill="url(#glow)" '
        'opacity=".8"/><ellipse class="line" cy="9" rx="75" ry="43" stroke="#f2fdf8" '
        'stroke-dasharray="30 12"/><ellipse cy="8" rx="66" ry="37" fill="#96663e"/>'
        f'<ellipse rx="66" ry="37" fill="{GOLD}"/><ellipse rx="53" ry="27" fill="#fdeab4"/>'
        f'<ellipse class="line" rx="59.5" ry="32" stroke="{RED}" stroke-width="4" '
        'stroke-dasharray=".1 10.4"/></g>'
    )
    return "".join(parts)


def winners_arch(centre: complex) -> str:
    left, right = centre - 62 - 4j, centre + 62 - 4j
    poles = f"M{xy(left)}v-74M{xy(right)}v-74"
    cord = smooth([left - 70j, centre - 31 - 62j, centre - 58j, centre + 31 - 62j, right - 70j])
    parts = [stroke(poles, INK, 7), stroke(poles, PAPER, 4), stroke(poles, RED, 4, dashes="3 10")]
    for index, at in enumerate(spaced(cord, 16)[1:]):
        parts.append(inked(f"M{xy(at - 7)}h14l-7 15Z", (RED, GOLD, PAPER)[index % 3]))
    parts.append(stroke(trace(cord), INK, 1.6))
    parts += [f'<circle cx="{at.real}" cy="{at.imag - 77}" r="5" fill="{GOLD}"/>' for at in (left, right)]
    return "".join(parts)


def farmyard_floor(rng: Random, centre: complex) -> str:
    straws = "".join(
        f"M{xy(centre - 20 + jitter(rng, 170, 58))}l{xy(7 + jitter(rng, 3, 5))}" for _ in range(70)
    )
    trail = smooth(
        [centre - 130 - 40j, centre - 70 + 20j, centre + 30 + 36j, centre + 110 + 4j, centre + 190]
    )
    steps = spaced(trail, 19)
    prints = "".join(place("footprint", at + (6j if index % 2 else -6j)) for index, at in enumerate(steps))
    return stroke(straws, "#f8e08a", 1.8) + prints


def drawings() -> dict[str, str]:
    rng, scene = Random(63), Scene()
    squares = track.read_squares("farm")
    start, goal = squares[0], squares[-1]
    path = track.course(squares)
    yard = smooth([start + offset for offset in YARD], closed=True, steps=5)
    shore = smooth([goal + offset for offset in SHORE], closed=True, steps=5)

    ground = meadow(rng) + countryside.ground(rng) + track.sand(rng, path, yard) + land.pond(rng, shore)
    countryside.settle(scene, rng)
    hedgerow(scene, rng, path)
    plants.fence(scene, smooth([130 + 738j, 240 + 732j, 300 + 732j, 356 + 736j]), 24)
    scene.add(goal, winners_arch(goal))
    for part, offset, size in POND_LIFE:
        scene.put(part, goal + offset, size)
    for part, at, size in FARM + SIGHTS:
        scene.put(part, at, size, "#d0684a")
    for at, height, leaves in TREES:
        scene.add(at, plants.tree(rng, at, height, leaves))
    flat = countryside.crops(rng) + wild_things(scene, rng, path, (yard, shore))
    flat += farmyard_floor(rng, start) + jetty(goal, squares[-2])
    air = "".join(place("butterfly", at, 0.9, colour, rng.uniform(-30, 30)) for at, colour in BUTTERFLIES)
    things = flat + scene.draw() + track.arrows(squares) + air + wood.fringe()
    return {"backdrops/farm": backdrop(ground, things), "backdrops/farm-beyond": wood.whole()}
