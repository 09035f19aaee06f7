"""Shallows, islands, boulders, dunes and rock pools."""

from random import Random

from tools.art.scenery.canvas import INK, Scene, fill, inked, place, stroke
from tools.art.scenery.seaside_sea import FOAM
from tools.art.scenery.shapes import Line, blob, heading, jitter, ring, smooth, spaced, trace, xy

SHALLOWS = "#56c6ca"
SAND = "#f2cd82"
TURF = "#a5c874"
SLATE = "#b4b0b8"
ROCKS = ("#a9a6b2", "#bdb8bc", "#9798a8", "#c9c2bf")
GRASSES = ("#7fb05a", "#a9cb6c", "#6aa262", "#c6d884")


def rugged(corners: Line) -> list[complex]:
    """A coast through these points, with small coves and capes."""
    rng, line = Random(len(corners)), spaced(smooth(corners, closed=True), 44)[:-1]
    capes = [at + heading(line, index) * rng.uniform(-9, 9) * 1j for index, at in enumerate(line)]
    return smooth(capes, closed=True, steps=3)


def shoals(outlines: list[Line]) -> str:
    """Water that pales by steps towards each outline."""
    steps = (("#44aac2", 190), ("#4bb7c6", 120), (SHALLOWS, 56))
    shapes = [trace(outline) + "Z" for outline in outlines]
    bands = "".join(stroke(shape, colour, width) for colour, width in steps for shape in shapes)
    return bands + "".join(fill(shape, SHALLOWS) for shape in shapes)


def island(coast: Line, top: str) -> str:
    """A shelf of rock with surf at its foot."""
    foot, edge = trace([at + 11j for at in coast]) + "Z", trace(coast) + "Z"
    return (
        stroke(foot, "#8fe0d8", 46, 0.7)
        + stroke(foot, FOAM, 22, 0.9)
        + stroke(foot, INK, 11, 0.85)
        + stroke(foot, "#8b8798", 8)
        + fill(foot, "#8b8798")
        + stroke(edge, INK, 9, 0.5)
        + stroke(edge, "#7aa85a" if top == TURF else "#cfcacb", 6.5)
        + fill(edge, top)
    )


def boulder(rng: Random, at: complex, radius: float, *, wet: bool = False) -> str:
    corners = (-1, -0.95 - 0.55j, -0.45 - 1.1j, 0.35 - 1.15j, 0.9 - 0.6j, 1.05, 0.2j)
    points = [at + (corner + jitter(rng, 0.13, 0.13)) * radius for corner in corners]
    outline = trace(smooth(points, closed=True, steps=3)) + "Z"
    middle = at + (0.35 - 0.35j) * radius
    parts = [
        fill(blob(rng, at, radius * 1.45, radius * 0.48), FOAM, 0.8) if wet else "",
        fill(outline, rng.choice(ROCKS)),
        fill(trace([points[0], middle, *points[3:]]), "#4a3a60", 0.2),
        fill(blob(rng, at - (0.25 + 0.78j) * radius, radius * 0.42, radius * 0.2), "#fffbe6", 0.45),
    ]
    if rng.random() < 0.45:
        parts.append(fill(blob(rng, at - (0.35 + 0.1j) * radius, radius * 0.55, radius * 0.22), "#6a9c56"))
    return "".join(parts) + stroke(outline, INK, 1.5, 0.85)


def outcrop(scene: Scene, rng: Random, at: complex, radius: float, *, wet: bool = True) -> None:
    """A boulder with two smaller ones."""
    side = rng.choice((-1, 1))
    for offset, share in ((0, 1), (side * 1.1 + 0.25j, 0.62), (-side + 0.3j, 0.42)):
        spot = at + offset * radius
        scene.add(spot, boulder(rng, spot, radius * share, wet=wet))


def marram(scene: Scene, rng: Random, at: complex, count: int, size: float = 1) -> None:
    for _ in range(count):
        grown = size * rng.uniform(0.7, 1.1) * rng.choice((-1, 1))
        scene.put("seaside-marram", at + jitter(rng, 4 * count, 4), grown, rng.choice(GRASSES))


def dune(rng: Random, at: complex, half: float) -> str:
    """A grassy hump with the sand showing on its sunny side."""
    shape = (-1, -0.66 - 0.22j, -0.28 - 0.54j, 0.16 - 0.56j, 0.6 - 0.24j, 1)
    ridge = smooth([at + point * half for point in shape], steps=4)
    hump = f"{trace(ridge)}Q{xy(at + half * 0.24j)} {xy(ridge[0])}Z"
    foot, waist = at + half * (0.25 + 0.11j), at + half * (0.5 - 0.2j)
    lee = f"{trace(ridge[11:])}L{xy(foot)}Q{xy(waist)} {xy(ridge[11])}"
    fringe = [point + (19 if index % 2 else 11) * 1j for index, point in enumerate(ridge[6:15])]
    ripples = "".join(
        f"M{xy(at + half * spot)}q6-4 12 0t12 0" for spot in (-0.55 - 0.06j, -0.2 - 0.16j, -0.1)
    )
    tufts = "".join(
        place("seaside-marram", ridge[index] + 7j, rng.uniform(0.8, 1.2), rng.choice(GRASSES))
        for index in (1, 6, 8, 9, 11, 12, 14, 19)
    )
    body = fill(hump, "#f1e0ac") + fill(lee, "#d3bc86") + fill(trace(ridge[5:16] + fringe[::-1]), "#7fb05a")
    return body + stroke(ripples, "#c2a468", 1.5) + stroke(trace(ridge), INK, 1.6, 0.75) + tufts


def rock_pool(scene: Scene, rng: Random, at: complex, half: float) -> str:
    """Stand rocks round a pool, and return its water and what lives in it."""
    rim = ring(rng, at, half, half * 0.48, 9)
    water = trace(smooth(rim, closed=True, steps=4)) + "Z"
    for spot in rng.sample(rim, 5):
        scene.add(spot + 5j, boulder(rng, spot + 5j, rng.uniform(6, 11)))
    scene.put("seaside-coral", at + half * (0.4 - 0.05j), 0.8)
    return (
        stroke(water, "#7f7c90", 8, 0.6)
        + inked(water, "#55bfca")
        + fill(blob(rng, at + 4j, half * 0.7, half * 0.27), "#a5ebe2", 0.7)
        + place("seaside-star", at - half * 0.35, 0.9, turn=rng.uniform(0, 70))
        + place("seaside-fish", at + half * (0.1 + 0.2j), 0.8, "#f2c14e")
    )
