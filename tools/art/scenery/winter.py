"""Snow, and the pines that stand in it."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from tools.art.scenery.canvas import (
    BOTTOM,
    INK,
    LEFT,
    RIGHT,
    TOP,
    Scene,
    backdrop,
    fill,
    flood,
    inked,
    stroke,
)
from tools.art.scenery.shapes import Line, jitter, ring, scallops, smooth, trace, xy
from tools.art.scenery.wood import HEIGHT, WIDTH

SNOW, SNOW_SHADE, SNOW_INK = "#f9fcff", "#c6d8f1", "#4f74a6"
FOREST_FLOOR = "#e6eefa"
NEEDLES = ("#2f7560", "#3f8a62", "#2b6a62", "#4f9668", "#3a7f78", "#35794f")
# The far forest is rimed and has no ink, so that it stays behind all else.
RIMED = ("#7fb0b0", "#8ab9b2", "#82aebc", "#96bfc2")
# The boughs of a pine 100 tall, from the lowest: the heights of tip and hem, and half the width.
BOUGHS = ((56, 13, 36), (73, 34, 29), (88, 54, 21), (103, 73, 13))
TRUNK = "M-5 1L-3-16H3L5 1Z"
TREES_ACROSS, TREES_DOWN = 8, 6
SPREAD, SHORTEST, TALLEST = 84, 145, 190


def _bough(rng: Random, tip: float, hem: float, half: float, colour: str) -> str:
    def skirt(share: float, lobes: int, sag: float) -> str:
        drop, wide = (tip - hem) * share, half * (share * 0.65 + share**2 * 0.35)
        sides = [1 - 2 * index / lobes for index in range(lobes + 1)]
        edge = [complex(wide * side, drop - tip + 4 * (1 - side**2)) + jitter(rng, 1, 1.3) for side in sides]
        waves = "".join(f"Q{xy((a + b) / 2 + sag * 1j)} {xy(b)}" for a, b in pairwise(edge))
        waist = complex(wide * 0.42, drop * 0.62 - tip)
        return f"M0 {-tip}Q{xy(waist)} {xy(edge[0])}{waves}Q{xy(-waist.conjugate())} 0 {-tip}Z"

    green, cap = skirt(1, 6, -4), skirt(rng.uniform(0.58, 0.68), 3, 7)
    dark = f"M0 {-tip}Q{half * 0.4:.1f} {-tip * 0.4 - hem * 0.6:.1f} {half - 2} {-hem - 1}H{half / 4}Z"
    if colour in RIMED:
        return fill(green, colour) + fill(cap, "#edf5fb") + fill(dark, "#24508f", 0.13)
    return (
        fill(green, colour)
        + stroke(green, INK, 1.3, 0.85)
        + fill(cap, SNOW)
        + fill(dark, "#24508f", 0.2)
        + stroke(cap, "#2c4a56", 0.8, 0.6)
    )


def pine_parts() -> str:
    """Define `lake-pine-RRGGBB` for each colour of needles."""
    rng, parts = Random(3), []
    for colour in NEEDLES + RIMED:
        foot = '<ellipse class="lake-cast" cx="12" rx="36" ry="8"/>' + inked(TRUNK, "#8a5a38")
        if colour in RIMED:
            foot = fill(TRUNK, "#9c9aa6")
        boughs = "".join(_bough(rng, tip, hem, half, colour) for tip, hem, half in BOUGHS)
        parts.append(f'<g id="lake-pine-{colour[1:]}" stroke-width="1.3">{foot}{boughs}</g>')
    return f"<defs>{''.join(parts)}</defs>"


def pine(scene: Scene, rng: Random, at: complex, height: float, *, far: bool = False) -> None:
    colour = rng.choice(RIMED if far else NEEDLES)
    scene.put(f"lake-pine-{colour[1:]}", at, height / 100)


def bank(rng: Random, line: Line, radius: float) -> str:
    """A ridge of swept snow, heaped at each of the points."""
    heaps = [(at + jitter(rng, 1.5, 1.5), radius * rng.uniform(0.8, 1.15)) for at in line]
    layers = (("#2b62a3", 1.5, 1 + 2.5j), (SNOW_INK, 1.3, 0j), ("#b4cff0", 0, 0j), ("#e6f1fd", -3, -1 - 2.4j))
    return "".join(
        stroke(f"M{xy(at + shift)}h.1", colour, round(2 * (size + extra), 1))
        for colour, extra, shift in layers
        for at, size in heaps
    )


def drift(rng: Random, at: complex, half: float) -> str:
    """A swell in a field of snow, with its blue lee."""
    rise = half * rng.uniform(0.2, 0.3)
    crest = trace(smooth([at - half, at - half * 0.3 - rise * 1j, at + half * 0.3 - rise * 0.8j, at + half]))
    lee = f"{crest}Q{xy(at + rise * 0.5j)} {xy(at - half)}"
    return fill(lee, SNOW_SHADE, 0.5) + stroke(crest, "#ffffff", 3) + stroke(crest, SNOW_INK, 1.2, 0.3)


def holly(rng: Random, at: complex, radius: float) -> str:
    centre = at - radius * 0.7j
    leaves = scallops(ring(rng, centre, radius, radius * 0.8, 9), 0.4)
    cap = scallops(ring(rng, centre - radius * 0.55j, radius * 0.7, radius * 0.3, 6), 0.4)
    count = round(radius / 4)
    berries = "".join(
        f"M{xy(at)}h.1" for at in ring(rng, centre + 3j, radius * 0.6, radius * 0.25, count, 0.2)
    )
    return (
        fill(leaves, "#3f9260")
        + stroke(leaves, INK, 1.3, 0.85)
        + fill(cap, SNOW)
        + stroke(cap, SNOW_INK, 1)
        + stroke(berries, "#f0503a", 3 + radius / 10)
    )


def tracks(course: Line) -> str:
    """An animal's prints."""
    line = smooth(course)
    return "".join(
        stroke(trace([at + side for at in line[skip:]]), "#9db8de", 3.6, 1, "2 17")
        for skip, side in ((0, -2 - 3j), (1, 2 + 3j))
    )


def smooth_backdrop(ground: str, things: str, width: int = RIGHT - LEFT, height: int = BOTTOM - TOP) -> str:
    """Without the paper's grain, which ice does not have and which costs many bytes."""
    return backdrop(ground, things, width, height).replace("url(#grain)", "none")


def forest() -> str:
    """One repeat of the forest beyond the painting, which starts at its top left corner."""
    scene = Scene()
    for at, rng in _places(LEFT + WIDTH, TOP + HEIGHT):
        pine(scene, rng, at, rng.uniform(SHORTEST, TALLEST), far=True)
    return smooth_backdrop("", pine_parts() + flood(FOREST_FLOOR) + scene.draw(), WIDTH, HEIGHT)


def forest_edge(scene: Scene) -> str:
    """Plant those of its pines that cross the painting's edge, and return the shade under them."""
    for at, rng in _places(RIGHT, BOTTOM):
        if not (LEFT + SPREAD + 10 < at.real < RIGHT - SPREAD and TOP + TALLEST + 6 < at.imag < BOTTOM - 14):
            pine(scene, rng, at, rng.uniform(SHORTEST, TALLEST), far=True)
    edge = f"M{LEFT} {TOP}H{RIGHT}V{BOTTOM}H{LEFT}Z"
    return "".join(stroke(edge, FOREST_FLOOR, wide, min(1, 40 / wide)) for wide in range(40, 220, 30))


def _places(right: int, bottom: int) -> Iterator[tuple[complex, Random]]:
    """In staggered rows. Each pine has its own chance, so that it looks the same in every repeat."""
    across, down = WIDTH / TREES_ACROSS, HEIGHT / TREES_DOWN
    columns, rows = range(-2, int((right - LEFT) / across) + 2), range(-1, int((bottom - TOP) / down) + 4)
    for column, row in product(columns, rows):
        rng = Random(f"pine {column % TREES_ACROSS} {row % TREES_DOWN}")
        yield complex(LEFT + (column + row % 2 / 2) * across, TOP + row * down) + jitter(rng, 28, 30), rng
