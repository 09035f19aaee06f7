"""Curves and outlines. A point is a complex number, x + yj, so that it adds and turns simply."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

Line = Sequence[complex]


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def trace(points: Line) -> str:
    return "M" + "L".join(map(xy, points))


def smooth(points: Line, closed: bool = False, steps: int = 12) -> list[complex]:
    """A Catmull-Rom curve through the points, with `steps` points for each stretch."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curve = []
    for index in range(len(padded) - 3):
        a, b, c, d = padded[index : index + 4]
        for t in (step / steps for step in range(steps)):
            curve.append(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2)
    return [*curve, padded[-2]]


def spaced(line: Line, pitch: float) -> list[complex]:
    """Points at even distances along a line."""
    points, ahead = [], 0.0
    for start, end in pairwise(line):
        length = abs(end - start)
        while ahead < length:
            points.append(start + (end - start) * ahead / length)
            ahead += pitch
        ahead -= length
    return points


def heading(line: Line, index: int) -> complex:
    step = line[min(index + 1, len(line) - 1)] - line[max(index - 1, 0)]
    return step / abs(step)


def distance(point: complex, line: Line) -> float:
    return min(abs(point - other) for other in line)


def inside(point: complex, outline: Line) -> bool:
    turned = sum(cmath.phase((b - point) * (a - point).conjugate()) for a, b in pairwise(outline))
    return abs(turned) > math.pi


def ring(rng: Random, centre: complex, rx: float, ry: float, count: int, rough: float = 0.1) -> list[complex]:
    """Points clockwise round an uneven ellipse."""
    start = rng.uniform(0, math.tau)
    angles = [start + (index + rng.uniform(-0.2, 0.2)) * math.tau / count for index in range(count)]
    return [
        centre + complex(rx * math.cos(angle), ry * math.sin(angle)) * rng.uniform(1 - rough, 1 + rough)
        for angle in angles
    ]


def blob(rng: Random, centre: complex, rx: float, ry: float) -> str:
    return trace(smooth(ring(rng, centre, rx, ry, 8, 0.2), closed=True, steps=6)) + "Z"


def scallops(points: Line, bulge: float = 0.55) -> str:
    """A leafy or cloudy outline round points that run clockwise."""
    sides = pairwise([*points, points[0]])
    arcs = (f"C{xy(a - (b - a) * bulge * 1j)} {xy(b - (b - a) * bulge * 1j)} {xy(b)}" for a, b in sides)
    return f"M{xy(points[0])}{''.join(arcs)}Z"


def jitter(rng: Random, x: float, y: float) -> complex:
    return complex(rng.uniform(-x, x), rng.uniform(-y, y))
