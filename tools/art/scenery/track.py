"""The spiral path of a board, its arrows, and the green band between its coils."""

import cmath
import math
import tomllib
from itertools import pairwise
from random import Random

from goose_arcade.resources import RESOURCES
from tools.art.scenery.canvas import INK, RED, stroke
from tools.art.scenery.shapes import Line, heading, jitter, smooth, spaced, trace, xy

WIDTH = 108
SAND = "#e2c284"
STEPS = 10


def read_squares(board: str) -> list[complex]:
    layout = tomllib.loads((RESOURCES / "boards" / f"{board}.toml").read_text("utf-8"))
    return [complex(x, y) for x, y, _ in layout["squares"]]


def course(squares: Line) -> list[complex]:
    """The middle of the path, from the farmyard to the last stone."""
    return smooth(squares[:-1], steps=STEPS)


def band(path: Line) -> list[complex]:
    """The line half-way between each coil and the next one in, from the first square to the pond."""
    middles = []
    for index in range(STEPS // 2, len(path) - 15 * STEPS):
        gaps = [other - path[index] for other in path[index + 12 * STEPS :]]
        middles.append(path[index] + min(gaps, key=abs) / 2)
    return [sum(middles[index : index + 5]) / 5 for index in range(len(middles) - 4)]


def sand(rng: Random, path: Line, yard: Line) -> str:
    line, floor = trace(path), trace(yard) + "Z"
    layers = [("#5f9147", 18, 0.35), ("#8a7040", 3.5, 1), ("#cfa969", 0, 1), (SAND, -9, 1)]
    parts = [
        stroke(line, colour, WIDTH + extra, opacity) + stroke(floor, colour, 20 + extra, opacity)
        for colour, extra, opacity in layers
    ]
    parts.append(f'<path class="flat" d="{floor}" fill="{SAND}"/>')
    for colour in ("#b58f55", "#f8e8bc"):
        grit = "".join(f"M{xy(at + jitter(rng, 38, 38))}h{rng.uniform(0.1, 2):.1f}" for at in spaced(path, 7))
        parts.append(stroke(grit, colour, 2.2, 0.7))
    return "".join(parts)


def arrows(squares: Line) -> str:
    """An arrowhead in the notch between each pair of stones, on the outer side, where it is widest."""
    path, parts = course(squares), []
    for index, (here, there) in enumerate(pairwise(squares[1:-1]), start=1):
        way = heading(path, index * STEPS + STEPS // 2)
        at = (here + there) / 2 + way * 46j
        parts.append(
            f'<path d="M-6-7L8 0L-6 7L-3 0Z" fill="{RED}" stroke="{INK}" stroke-width=".8" '
            f'transform="translate({xy(at)}) rotate({math.degrees(cmath.phase(way)):.0f})"/>'
        )
    return "".join(parts)
