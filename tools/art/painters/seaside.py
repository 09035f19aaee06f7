"""The bay under the board: the path of `seaside.toml` from the beach huts to the lagoon."""

from random import Random

from tools.art.scenery import land, track
from tools.art.scenery import seaside_bay as bay
from tools.art.scenery import seaside_sea as sea
from tools.art.scenery import seaside_shore as shore
from tools.art.scenery import seaside_walk as walk
from tools.art.scenery.canvas import BOTTOM, INK, LEFT, RIGHT, TOP, Scene, fill, flood, place, stroke
from tools.art.scenery.shapes import Line, blob, distance, inside, jitter, smooth, spaced, trace

SHALLOWS = smooth([
    -120 + 300j, 300 + 60j, 1300 + 40j, 1720 + 300j, 1720 + 520j, 1480 + 620j, 1380 + 860j, 1060 + 905j,
    760 + 900j, 520 + 960j, 100 + 900j, -30 + 680j,
], closed=True, steps=6)  # fmt: skip
# The green is drawn round square 0 and the lagoon round square 63, as offsets from them.
GREEN = (-160 - 40j, -110 - 72j, 20 - 78j, 150 - 70j, 186 - 10j, 160 + 52j, 10 + 56j, -120 + 62j, -166 + 20j)
LAGOON = (-196 - 30j, -150 - 62j, -50 - 72j, 40 - 96j, 130 - 98j, 170 - 60j, 172 + 10j, 130 + 56j, 30 + 72j,
          -80 + 70j, -164 + 36j)  # fmt: skip
JETTY = ("#d9a566", "#e4b77a", "#cf9a5c")
LAGOON_LIFE = (
    ("seal", -140 - 2j, 1), ("coral", -100 + 56j, 1), ("coral", 100 - 62j, -0.9), ("turtle", 112 + 34j, -0.8),
    ("star", -152 + 14j, 0.7), ("coral", 122 - 70j, 0.7), ("fish", -104 - 44j, 1), ("fish", -122 - 52j, 0.8),
    ("fish", 70 + 54j, -0.9),
)  # fmt: skip


def lagoon(scene: Scene, rng: Random, goal: complex) -> str:
    """Still, pale water inside a reef."""
    reef = smooth([goal + offset for offset in LAGOON], closed=True, steps=5)
    water = trace(reef) + "Z"
    for at in spaced(reef, 26):
        if at.real < goal.real + 150 and (at.imag > goal.imag or at.real > goal.real + 80):
            if rng.random() < 0.6:
                scene.add(at + 4j, shore.boulder(rng, at + 4j, rng.uniform(7, 11)))
            else:
                shore.marram(scene, rng, at + 4j, 2, 0.8)
    scene.add(goal - 140 - 3j, shore.boulder(rng, goal - 140 + 16j, 23, wet=True))
    for part, offset, size in LAGOON_LIFE:
        scene.put(f"seaside-{part}", goal + offset, size, "#f08a4a")
    scene.put("seaside-arch", goal + 4j)
    inner = trace([goal + (at - goal) * 0.86 for at in reef]) + "Z"
    return fill(water, "#62d0d2") + fill(inner, "#8ce2de") + stroke(inner, sea.FOAM, 2, 0.8, "36 14 8 20")


def shallows(rng: Random, path: Line) -> str:
    """Light, weed and ripples in the water that the path leaves free."""
    parts, road = [], path[::3]
    for _ in range(900):
        at = complex(rng.uniform(-100, 1760), rng.uniform(40, 980))
        if distance(at, road) < 76 or not inside(at, SHALLOWS[::2]):
            continue
        parts.append(fill(blob(rng, at, rng.uniform(20, 46), rng.uniform(6, 13)), "#93e4da", 0.3))
        kind = rng.random()
        if kind < 0.4:
            parts.append(land.ripples(rng, [at]))
        elif kind < 0.55:
            parts.append(place("seaside-weed", at, rng.uniform(0.7, 1.1)))
    return "".join(parts)


def lawn(rng: Random, centre: complex, green: Line) -> str:
    outline = trace(green) + "Z"
    daisies = "".join(place("daisy", centre + jitter(rng, 150, 48), 0.7, "#fffaf0") for _ in range(14))
    return (
        fill(outline, "#c4dc8e")
        + stroke(outline, INK, 7, 0.5, ".1 13")
        + stroke(outline, "#eeeae4", 5, 1, ".1 13")
        + daisies
    )


def drawings() -> dict[str, str]:
    rng, scene = Random(63), Scene()
    squares = track.read_squares("seaside")
    start, goal = squares[0], squares[-1]
    path = track.course(squares)
    green = smooth([start + offset for offset in GREEN], closed=True, steps=4)
    coasts: list[Line] = [SHALLOWS, *bay.GREEN_ISLES, *bay.SKERRIES]
    rims = [at for coast in coasts for at in spaced(coast, 40)]

    def is_open(at: complex) -> bool:
        if not (LEFT + 30 < at.real < RIGHT - 30 and TOP + 20 < at.imag < BOTTOM - 30):
            return True
        return distance(at, rims) > 70 and not any(inside(at, coast[::3]) for coast in coasts)

    ground = flood(sea.DEEP) + shore.shoals(coasts) + shallows(rng, path) + bay.ground(rng)
    ground += lagoon(scene, rng, goal) + walk.sandbanks(rng, path)
    flat = bay.settle(scene, rng, path[::3], green) + lawn(rng, start, green)
    flat += walk.boardwalk(
        rng, [goal + 40, complex(squares[-2].real, goal.imag - 6)], 19, JETTY
    ) + walk.boardwalks(rng, path)
    flat += walk.creeks(scene, rng, path) + place("seaside-deck", goal + 4j)
    things = flat + scene.draw() + walk.arrows(squares) + bay.gulls()
    return {
        "backdrops/seaside": sea.surround(ground, things, is_open),
        "backdrops/seaside-beyond": sea.whole(),
    }
