"""The way over the bay: a boardwalk, four sandbanks, and the creeks between its lanes."""

import math
from random import Random

from tools.art.scenery import seaside_shore as shore
from tools.art.scenery import track
from tools.art.scenery.canvas import INK, PAPER, Scene, fill, place, stroke
from tools.art.scenery.seaside_sea import FOAM
from tools.art.scenery.shapes import Line, blob, distance, heading, jitter, smooth, spaced, trace, xy

# The first and last square of each stretch of sand.
SANDBANKS = ((22, 26), (33, 36), (46, 50), (53, 60))
# The squares on either side of each creek.
CREEKS = (((1, 8), (10, 18)), ((10, 33), (36, 56)), ((51, 55), (58, 62)), ((58, 62), (35, 41)))
PLANKS = ("#9a8578", "#a8968a", "#8c7b74", "#a08a7c", "#968c88")
HALF = 52
LAST_COIL = 46


def stretch(path: Line, first: float, last: float) -> Line:
    return path[round(first * track.STEPS) : round(last * track.STEPS) + 1]


def boardwalk(rng: Random, line: Line, half: float = HALF, planks: tuple[str, ...] = PLANKS) -> str:
    joints = spaced(line, 16)
    parts = [stroke(trace([at + 2 + 7j for at in joints[3:-3]]), "#1c7f96", 2 * half + 2, 0.4)]
    sides = []
    for index in range(len(joints) - 1):
        reach, back = half + rng.uniform(-1.5, 2), half + rng.uniform(-1.5, 2)
        here, there = heading(joints, index) * 1j, heading(joints, index + 1) * 1j
        a, b = joints[index], joints[index + 1]
        corners = [a + here * reach, b + there * reach, b - there * back, a - here * back]
        sides.append(fill(trace([corner + 4j for corner in corners]), "#57463f"))
        plank = trace(corners) + "Z"
        nails = "".join(f"M{xy((a + b) / 2 + here * side * (half - 5))}h.1" for side in (-1, 1))
        parts += [fill(plank, rng.choice(planks)), stroke(plank, INK, 1.2, 0.7), stroke(nails, INK, 1.8, 0.6)]
    return parts[0] + "".join(sides + parts[1:])


def boardwalks(rng: Random, path: Line) -> str:
    """From the green to the last stone, with ends that rest on the sandbanks."""
    starts = [0.68, *(last + 0.42 for _, last in SANDBANKS)]
    ends = [*(first - 0.38 for first, _ in SANDBANKS), 62]
    lines = [list(stretch(path, start, end)) for start, end in zip(starts, ends, strict=True)]
    lines[0].insert(0, lines[0][0] - 4)
    lines[-1].append(lines[-1][-1] + heading(path, len(path) - 1) * 58)
    return "".join(boardwalk(rng, line) for line in lines)


def bank_outline(path: Line, first: int, last: int) -> list[complex]:
    """It spreads wherever it has no other lane, nor the lagoon, for a neighbour."""
    line = stretch(path, first - 0.8, last + 0.8)[::2]
    edges: list[list[complex]] = [[], []]
    for index, at in enumerate(line):
        taper = min(1, min(index, len(line) - 1 - index) / 5)
        for edge, side in zip(edges, (1j, -1j), strict=True):
            out = heading(line, index) * side
            room = max(0, min(22, (distance(at + out * 100, path) - 62) * 0.7))
            if first >= LAST_COIL and side == 1j:
                room = 0
            point = at + out * (53 + (4 + room) * taper + math.sin(index * 0.9) * (1 + room / 7))
            # Inside a tight bend the edge would cross itself.
            if distance(point, line) > 50:
                edge.append(point)
    return smooth(_eased(edges[0] + edges[1][::-1]), closed=True, steps=2)


def sandbanks(rng: Random, path: Line) -> str:
    shapes = [trace(bank_outline(path, *bank)) + "Z" for bank in SANDBANKS]
    parts = [stroke(shape, FOAM, 9, 0.9) for shape in shapes]
    for shape, (first, last) in zip(shapes, SANDBANKS, strict=True):
        parts += [fill(shape, shore.SAND), stroke(shape, "#cf9f58", 2.6)]
        line = stretch(path, first - 0.3, last + 0.3)
        shore_line = spaced(bank_outline(path, first, last), 26)
        for index, at in enumerate(shore_line):
            spot = at + (min(line, key=lambda other: abs(other - at)) - at) * 0.17
            if distance(at, line) > 70 and distance(at, (line[0], line[-1])) > 84:
                turn = _bearing(shore_line, index)
                parts.append(place("seaside-ripple" if index % 4 else "seaside-shell", spot, 0.8, turn=turn))
        for colour in ("#bd8a48", "#fff1c8"):
            grains = "".join(f"M{xy(at + jitter(rng, 40, 50))}h.4" for at in spaced(line, 5))
            parts.append(stroke(grains, colour, 2.2, 0.75))
    return "".join(parts)


def creek(path: Line, near: tuple[int, int], far: tuple[int, int]) -> list[complex]:
    others = stretch(path, *far)
    middles = []
    for at in stretch(path, *near):
        gap = min((other - at for other in others), key=abs)
        middles.append(at + gap / 2)
    return [sum(middles[index : index + 5]) / 5 for index in range(len(middles) - 4)]


def floats(line: Line) -> str:
    """A rope of cork floats, as marks off a swimming lane."""
    parts = [stroke(trace(line), PAPER, 1.6)]
    for index, at in enumerate(spaced(line, 15)):
        dot = f"M{xy(at)}h.1"
        parts += [stroke(dot, INK, 8.6, 0.8), stroke(dot, PAPER if index % 2 else "#e8704e", 6.4)]
    return "".join(parts)


def creeks(scene: Scene, rng: Random, path: Line) -> str:
    """Grassy reefs, ropes and open water take turns. Beside sand there is only water."""
    sand = [at for first, last in SANDBANKS for at in stretch(path, first, last)]
    parts, turn = [], 0
    for near, far in CREEKS:
        points = spaced(creek(path, near, far), 17)
        for start in range(0, len(points) - 3, 7):
            run = [at + 2j for at in points[start : start + 6] if distance(at, sand) > 84]
            turn += len(run) > 3
            if len(run) <= 3:
                at = points[start + 2]
                parts.append(place("seaside-fish", at, 0.75, "#f08a4a", _bearing(points, start + 2)))
            elif turn % 3 == 0:
                parts.append(floats(run))
                for end in (run[0], run[-1]):
                    scene.put("seaside-post", end + 6j)
            else:
                parts.append(_reef(scene, rng, run))
    return "".join(parts)


def arrows(squares: Line) -> str:
    """On the outside of each bend, where there is room. Mirrored, `track.arrows` takes the other side."""
    mirrored = [at.conjugate() for at in squares]
    left = track.arrows(mirrored[:15]) + track.arrows(mirrored[41:])
    both = f'<g transform="scale(1 -1)">{left}</g>{track.arrows(squares[12:44])}'
    return f'<g class="seaside-halo">{both}</g>{both}'


def _eased(outline: list[complex]) -> list[complex]:
    return [(outline[index - 2] + 2 * outline[index - 1] + at) / 4 for index, at in enumerate(outline)]


def _bearing(line: Line, index: int) -> float:
    way = heading(line, index)
    return math.degrees(math.atan2(way.imag, way.real))


def _reef(scene: Scene, rng: Random, run: Line) -> str:
    for at in run[1:-1]:
        if rng.random() < 0.3:
            scene.put("seaside-thrift", at + 7j, 0.95, "#f49ab8")
        else:
            shore.marram(scene, rng, at + 6j, 2, 0.85)
    for at in (run[0], run[-1]):
        scene.add(at + 6j, shore.boulder(rng, at + 6j, rng.uniform(8, 11), wet=True))
    turf = trace([at + 2j for at in run[1:-1]])
    wash = "".join(fill(blob(rng, at + 3j, 14, 9), FOAM, 0.6) for at in run)
    return wash + stroke(turf, INK, 15, 0.7) + stroke(turf, "#7fb05a", 12.5)
