"""The fair at night: the lamplit ring of `fair.toml`, its stones, and its rides."""

from itertools import pairwise, takewhile
from random import Random

from tools.art.figures.ink import inked
from tools.art.figures.sheets import assemble, read_sheets
from tools.art.painters.squares import stone
from tools.art.scenery import fair_grounds, fair_night, fair_rides, plants, track, wood
from tools.art.scenery.canvas import BOTTOM, INK, LEFT, RIGHT, TOP, Scene, fill, place, stroke
from tools.art.scenery.fair_grounds import BLUE, DAMSON, FIR, ORANGE, PLUM, TEAL
from tools.art.scenery.fair_night import AMBER, AQUA, ROSE, bulbs, bunting, dots, glow, swag
from tools.art.scenery.shapes import Line, distance, inside, jitter, smooth, spaced, trace

STONES = (("#f7f3ff", "#c3b6e6"), ("#ece9fd", "#aeaade"), ("#fdf8f4", "#cbb8dc"))
SAWDUST = "#e0a970"
# The yard is drawn round square 0 and the pond round square 63, as offsets from them.
YARD = (-170 - 16j, -130 - 32j, -20 - 38j, 120 - 44j, 160 + 0j, 135 + 60j, 0 + 70j, -135 + 62j, -170 + 30j)
SHORE = (-102 - 40j, -72 - 84j, 40 - 94j, 150 - 90j, 208 - 54j, 220 + 4j, 204 + 58j, 130 + 78j, 20 + 78j,
         -72 + 70j, -104 + 24j)  # fmt: skip
POND_LIFE = (
    ("fair-fountain", 142 + 34j, 1), ("duckling", 70 + 58j, 1.1), ("duckling", 94 + 66j, 1),
    ("duckling", -58 + 60j, 1), ("duckling", 88 - 52j, -1),
)  # fmt: skip
# Small things to find. The hedge leaves a gap for any that stands in its way.
SIGHTS = (
    ("hedgehog", 640 + 766j, -1), ("fair-cat", 872 + 196j, 0.8), ("rabbit", 1211 + 486j, -0.9),
    ("fair-teddy", 850 + 634j, 0.85), ("toadstools", 194 + 540j, 0.85), ("snail", 560 + 627j, 1.1),
    ("frog", 690 + 326j, 1.1), ("fox", 716 + 494j, 0.95),
)  # fmt: skip
BEHIND_YARD, HEDGE_END = (1232 + 722j, 1170 + 746j, 1080 + 757j), 760 + 319j
TINY_TENTS = (
    (548 + 490j, 25, ORANGE),
    (604 + 492j, 24, TEAL),
    (660 + 492j, 24, PLUM),
    (500 + 486j, 17, BLUE),
)


def lamplit_path(rng: Random, path: Line, yard: Line) -> str:
    line, floor = trace(path), trace(yard) + "Z"
    spill = [("#d98a78", extra, 0.075) for extra in (40, 20)]
    layers = [*spill, (INK, 4, 0.9), ("#bf7f62", 0, 1), (SAWDUST, -9, 1)]
    parts = [
        stroke(line + floor, colour, 20 + extra, opacity) + stroke(line, colour, track.WIDTH + extra, opacity)
        for colour, extra, opacity in layers
    ]
    centre = sum(yard) / len(yard)
    parts += [fill(floor, SAWDUST), glow(centre, 170, 66, 0.9)]
    for colour in fair_night.FLAGS:
        parts.append(dots([centre + jitter(rng, 145, 50) for _ in range(14)], colour, 3.4, 0.8))
    return "".join(parts)


def hedge_of_lights(scene: Scene, rng: Random, path: Line) -> str:
    """Plant a dark hedge between the coils, and return the lights and flags that are strung along it."""
    line = [*BEHIND_YARD, *takewhile(lambda at: abs(at - HEDGE_END) > 20, track.band(path)[8:])]
    sights = [at - 10j for _, at, _ in SIGHTS]
    for index, point in enumerate(spaced(line, 15)):
        if distance(point, sights) > 24:
            radius = rng.uniform(11.5, 14.5)
            at = point + radius * 0.7j + jitter(rng, 1, 1)
            scene.add(at, plants.bush(rng, at, radius, (FIR, DAMSON)[index // 22 % 2]))
    parts = []
    for index, (a, b) in enumerate(pairwise(spaced(line, 66))):
        level = abs((b - a).imag) < 22
        cord = swag(a - 8j, b - 8j, 11) if level else swag(a - 3j, b - 3j, 3)
        if level and index % 3 == 1 and distance((a + b) / 2, sights) > 44:
            parts.append(bunting(swag(a - 8j, b - 8j, 4), 13))
        else:
            lights = [at for at in spaced(cord, 17.2)[1:4] if distance(at, sights) > 18]
            wire = stroke(trace(cord), "#b08c8a", 1.1) if len(lights) == 3 else ""
            parts.append(wire + bulbs(lights, 6, (ROSE, AMBER, AQUA) if index % 2 else (AMBER,), 0.4))
        if distance(a, sights) > 24:
            parts.append(place("fair-lantern", a + 6j, 0.66, ("#f7a94e", "#f4806c")[index % 2]))
    return "".join(parts)


def grass(scene: Scene, rng: Random, path: Line, yard: Line) -> str:
    """Tufts, moonlit daisies and fireflies, wherever there is turf."""
    lanes = [at for lane in fair_grounds.LANES for at in spaced(lane, 20)] + list(yard)
    parts, road, hill = [], path[::3], fair_grounds.HILL[::2]
    for index in range(1500):
        at = complex(rng.uniform(LEFT, RIGHT), rng.uniform(TOP, BOTTOM))
        if distance(at, road) < 72 or distance(at, lanes) < 36 or inside(at, yard) or inside(at, road[-110:]):
            continue
        if not inside(at - 14j, hill) or not inside(at + 8j, hill):
            continue
        if index % 7 == 0 and scene.is_clear(at, 30):
            parts += [place("daisy", at + jitter(rng, 12, 6), 0.9, "#a9a4e6") for _ in range(3)]
        elif index % 7 == 1:
            parts.append(bulbs([at], 3, ("#e9f58c",)))
        else:
            parts.append(place("tuft", at, rng.uniform(0.8, 1.3), rng.choice(("#4d6c9e", "#222a5c"))))
    return "".join(parts)


def arrows(squares: Line) -> str:
    """This track runs clockwise, so its arrows are laid in a mirror to fall on the outer side."""
    return f'<g transform="scale(1 -1)">{track.arrows([at.conjugate() for at in squares])}</g>'


def landscape() -> str:
    rng, scene = Random(63), Scene()
    squares = track.read_squares("fair")
    start, goal, path = squares[0], squares[-1], track.course(squares)
    yard = smooth([start + offset for offset in YARD], closed=True, steps=5)
    shore = smooth([goal + offset for offset in SHORE], closed=True, steps=5)

    fair_grounds.pitch(scene, rng)
    lights = hedge_of_lights(scene, rng, path)
    scene.add(goal, fair_rides.deck(goal, squares[-2]))
    for part, offset, size in POND_LIFE:
        scene.put(part, goal + offset, size)
    for part, at, size in SIGHTS:
        scene.put(part, at, size)
    for at, half, colour in TINY_TENTS:
        scene.add(at, fair_rides.tent(at, half, colour))
    ground = fair_night.heavens(3, 2) + fair_grounds.distance_view(rng) + fair_grounds.turf(rng)
    ground += grass(scene, rng, path, yard) + lamplit_path(rng, path, yard) + fair_rides.pond(rng, shore)
    return fair_night.picture(RIGHT - LEFT, BOTTOM - TOP, ground + scene.draw() + lights + arrows(squares))


def drawings() -> dict[str, str]:
    found = {
        "backdrops/fair": landscape(),
        "backdrops/fair-beyond": fair_night.picture(wood.WIDTH, wood.HEIGHT, fair_night.heavens(1, 1)),
    }
    for index, colours in enumerate(STONES):
        found[f"tiles/fair-{index}"] = stone(f"plain-{index}", *colours)
    parts = read_sheets("fair-rides")
    for name, part in parts.items():
        if part.tag == "svg":
            found[name.replace("-", "/", 1)] = inked(assemble(part, parts, {}), 3.2)
    return found
