"""The fair's night: stars, fireworks, lights, and the lake that mirrors them."""

import cmath
import math
from itertools import pairwise, product
from random import Random

from tools.art.scenery.canvas import (
    INK,
    LEFT,
    PAPER,
    SCENERY_INK,
    TOP,
    Scene,
    document,
    fill,
    flood,
    place,
    stroke,
)
from tools.art.scenery.shapes import Line, jitter, spaced, trace, xy
from tools.art.scenery.wood import HEIGHT, WIDTH

NIGHT = "#1d2055"
NIGHT_INK = "#251838"
AMBER, ROSE, AQUA, LILAC = "#ffd36e", "#ff8fa8", "#86e3e0", "#c9a8ff"
FLAGS = ("#e2594c", "#f2b84e", "#4fb0b0", "#f6e0bd", "#b57ad6")


def picture(width: int, height: int, body: str) -> str:
    """A backdrop in a darker ink, and without the paper's grain, which would grey the night."""
    whole = f'<g transform="translate({-LEFT} {-TOP})"><g filter="url(#wobble)">{body}</g></g>'
    return document(width, height, whole, SCENERY_INK).replace(INK, NIGHT_INK)


def glow(at: complex, rx: float, ry: float, opacity: float = 1, light: str = "lamp") -> str:
    return (
        f'<ellipse class="flat" cx="{at.real:.1f}" cy="{at.imag:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" '
        f'fill="url(#fair-{light}light)" opacity="{opacity}"/>'
    )


def dots(points: Line, colour: str, size: float, opacity: float = 1) -> str:
    return stroke("".join(f"M{xy(at)}h.1" for at in points), colour, size, opacity) if points else ""


def bulbs(points: Line, size: float = 5.5, colours: tuple[str, ...] = (AMBER,), halo: float = 0.8) -> str:
    halos = "".join(glow(at, size * 2.5, size * 2.5, halo) for at in points)
    glass = "".join(dots(points[index :: len(colours)], colour, size) for index, colour in enumerate(colours))
    return halos + glass + dots(points, "#fffbe6", size * 0.5)


def swag(start: complex, end: complex, sag: float) -> list[complex]:
    return [start + (end - start) * t + sag * 4j * t * (1 - t) for t in (step / 12 for step in range(13))]


def bunting(cord: Line, size: float = 13) -> str:
    flags = "".join(
        f'<path d="M{xy(a)}L{xy(b)}L{xy((a + b) / 2 + size * 1.05j)}Z" fill="{FLAGS[index % len(FLAGS)]}" '
        'stroke-width="1"/>'
        for index, (a, b) in enumerate(pairwise(spaced(cord, size)))
    )
    return flags + stroke(trace(cord), "#d9b48f", 1.2)


def festoon(scene: Scene, feet: Line, height: float) -> None:
    """Striped poles, with lights and flags hung between them by turns."""
    for at in feet:
        pole = f"M{xy(at)}v{-height}"
        stripes = stroke(pole, INK, 6.5) + stroke(pole, PAPER, 3.6) + stroke(pole, FLAGS[0], 3.6, 1, "4 11")
        scene.add(at, glow(at, 60, 22, 0.4) + stripes + bulbs([at - (height + 3) * 1j], 9))
    for index, (a, b) in enumerate(pairwise(feet)):
        cord = swag(a - height * 1j, b - height * 1j, height / 3.6)
        lights = stroke(trace(cord), INK, 1.5) + bulbs(spaced(cord, 19)[1:], 6.5, (AMBER, ROSE, AMBER, AQUA))
        scene.add(complex(a.real, max(a.imag, b.imag) - 1), bunting(cord, 15) if index % 3 == 1 else lights)


def heavens(across: int, down: int) -> str:
    """Stars, mist and paper lanterns, which pass for sky and for still water. They repeat."""
    rng, parts = Random(9), []
    for column, row in product(range(13), range(9)):
        at = complex(column * WIDTH / 13, row * HEIGHT / 9) + jitter(rng, 36, 36)
        colour = rng.choice(("#fff1c4", "#b9c0ff", "#b9c0ff"))
        parts.append(dots([at + jitter(rng, 40, 40)], colour, rng.uniform(1.8, 3.6), 0.7))
        if rng.random() < 0.36:
            parts.append(place("fair-spark", at, rng.uniform(0.45, 1), colour))
    for at in (130 + 90j, 700 + 330j, 330 + 600j, 900 + 660j):
        parts.append(stroke(f"M{xy(at)}h130m-90 13h150m-210 13h110", "#282b68", 14))
    for at, size in ((90 + 330j, 1), (135 + 290j, 0.6), (560 + 90j, 0.8), (800 + 560j, 0.9)):
        parts.append(place("fair-lantern", at, size, "#f7a94e"))
    corners = product(range(-1, across + 1), range(-1, down + 1))
    repeats = "".join(
        f'<use href="#stars" x="{LEFT + x * WIDTH}" y="{TOP + y * HEIGHT}"/>' for x, y in corners
    )
    return f'{flood(NIGHT)}<defs><g id="stars">{"".join(parts)}</g></defs>{repeats}'


def firework(rng: Random, at: complex, radius: float, outer: str, inner: str) -> str:
    """Rings of tapering sparks that droop as they fly."""
    parts = [glow(at, radius * 1.35, radius * 1.35, 0.55, "violet"), glow(at, radius / 3, radius / 3)]
    count, half = round(9 + radius / 9), 1.3 + radius / 55
    for near, far, colour, shift in ((0.42, 0.9, outer, 0), (0.14, 0.6, inner, 0.5), (0.06, 0.3, PAPER, 0)):
        tips = []
        for index in range(count):
            way = cmath.rect(1, (index + shift) * math.tau / count + radius)
            reach = far * rng.uniform(0.9, 1.06)
            root, bend, tip, spark = (
                at + radius * (way * share + 0.14j * share**2)
                for share in (near, (near + reach) / 2, reach, reach + 0.12)
            )
            side = way * 1j * half * far**0.5
            bend -= radius * 0.02j
            head = f"Q{xy(tip + way * half * 2)} {xy(tip - side)}"
            parts.append(
                fill(f"M{xy(root)}Q{xy(bend)} {xy(tip + side)}{head}Q{xy(bend)} {xy(root)}Z", colour)
            )
            tips.append(spark)
        if colour != PAPER:
            parts.append(dots(tips, PAPER, half * 1.3, 0.9))
    return "".join(parts)


def reflection(rng: Random, at: complex, colour: str) -> str:
    """A light's broken streak on the water."""
    widths = [rng.uniform(14, 44) * (1 - row / 9) for row in range(7)]
    return "".join(
        stroke(f"M{xy(at + row * 9j - wide / 2 + jitter(rng, 6, 0))}h{wide:.1f}", colour, 3.2, 0.8 - row / 10)
        for row, wide in enumerate(widths)
    )
