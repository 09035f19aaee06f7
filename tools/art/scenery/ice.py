"""A frozen lake: its ice, the lane swept on it, and a hole of open water."""

import cmath
import math
from random import Random

from tools.art.scenery import land, track
from tools.art.scenery.canvas import INK, fill, inked, stroke
from tools.art.scenery.shapes import Line, blob, inside, jitter, ring, smooth, spaced, trace, xy
from tools.art.scenery.winter import SNOW, SNOW_INK, SNOW_SHADE

ICE, LANE, FROST = "#86c4e8", "#529bd4", "#eefaff"


def crack(rng: Random, at: complex, way: complex, steps: int) -> str:
    """The outline of a crack that forks as it runs."""
    points, forks = [at], ""
    for step in range(steps):
        points.append(points[-1] + way * cmath.rect(rng.uniform(0.6, 1.3), rng.uniform(-0.7, 0.7)))
        if step % 2 and steps > 2:
            forks += crack(rng, points[-1], way * cmath.rect(0.7, rng.choice((-1, 1))), 2)
    return trace(points) + forks


def sheet(rng: Random, shore: Line) -> str:
    """Clouded ice with glints, cracks and trapped bubbles, sunk between snowy shores."""
    outline = trace(shore) + "Z"
    spots = [at for at in (900 + 520j + jitter(rng, 1000, 500) for _ in range(190)) if inside(at, shore)]
    parts = [fill(outline, ICE)]
    for at in spots[:80]:
        colour = rng.choice(("#6db2e2", "#a6dcf0", "#7ccbe4", "#74b0e4"))
        parts.append(fill(blob(rng, at, rng.uniform(60, 170), rng.uniform(20, 55)), colour, 0.4))
    parts += [stroke(outline, "#d3eefa", wide, 0.3) for wide in (84, 54, 30)]
    glints = "".join(f"M{xy(at)}l30-20m-14 19l15-10" for at in spots[::2])
    cracks = "".join(crack(rng, at, cmath.rect(19, rng.uniform(0, math.tau)), 5) for at in spots[1::6])
    parts += [stroke(glints, FROST, 3.2, 0.45), stroke(cracks, "#3f82c0", 2.6, 0.3)]
    parts.append(stroke(cracks, FROST, 1.2, 0.85))
    for size in (3, 5, 8):
        bubbles = "".join(f"M{xy(at + 30j + jitter(rng, 12, 9))}h1" for at in spots[3::4])
        parts.append(stroke(bubbles, FROST, size, 0.45))
    parts += [stroke(trace([at + 7j for at in shore]), "#4f8fca", 12, 0.35), stroke(outline, SNOW_SHADE, 9)]
    clip = f'<clipPath id="lake-shore"><path d="{outline}"/></clipPath>'
    return f'{clip}<g clip-path="url(#lake-shore)">{"".join(parts)}</g>{stroke(outline, SNOW_INK, 1.8)}'


def island(rng: Random, centre: complex, rx: float, ry: float) -> str:
    outline = blob(rng, centre, rx, ry)
    side = f'<g transform="translate(0 7)">{stroke(outline, FROST, 30, 0.35)}{inked(outline, SNOW_SHADE)}</g>'
    return f'<g stroke="{SNOW_INK}">{side}{fill(outline, SNOW)}{stroke(outline, SNOW_INK, 1.5, 0.7)}</g>'


def lane(rng: Random, path: Line) -> str:
    """Darker where it is swept clear, and scored by skates."""
    line = trace(path)
    layers = ((FROST, 12, 0.55), ("#3672b2", 3, 1), ("#468cca", 0, 1), (LANE, -12, 1))
    parts = [stroke(line, colour, track.WIDTH + extra, opacity) for colour, extra, opacity in layers]
    for _ in range(6):
        weave = smooth([at + jitter(rng, 34, 34) for at in spaced(path, 90)], steps=5)
        parts.append(stroke(trace(weave), FROST, 1.3, 0.5, "90 50 140 30"))
    return "".join(parts)


def skate_marks(line: Line) -> str:
    beside = trace([at + 4 + 5j for at in line])
    return stroke(trace(line), FROST, 2.2, 0.9) + stroke(beside, FROST, 1.4, 0.7, "110 30 60 40")


def loops(start: complex, end: complex, count: int, radius: float) -> list[complex]:
    """The line of a skater who twirls on the way."""
    shares = [step / (count * 24) for step in range(count * 24 + 1)]
    turns = [cmath.rect(radius, share * count * math.tau) * 1j for share in shares]
    return [
        start + (end - start) * share + complex(turn.real, (turn.imag - radius) * 0.6)
        for share, turn in zip(shares, turns, strict=True)
    ]


def open_water(rng: Random, centre: complex, rx: float, ry: float) -> str:
    """A round hole, in a collar of sawn blocks."""

    def rim(share: float, extra: float) -> complex:
        return centre + complex((rx + extra) * math.cos(share), (ry + extra) * math.sin(share))

    edge = [rim(step * math.tau / 48, 0) for step in range(49)]
    parts = [fill(trace(edge), "#1c5590")]
    parts.append(fill(trace([centre + 7j + (at - centre) * 0.88 for at in edge]), "#2770ae"))
    parts.append(land.ripples(rng, ring(rng, centre + 4j, rx * 0.76, ry * 0.7, 11, 0.06)))
    for drop, colour in ((6j, "#9fd0ee"), (0j, FROST)):
        for index in range(24):
            first, last = index * math.tau / 24, (index + 1) * math.tau / 24
            thick = 11 + index * 7 % 3
            corners = (rim(first, 0), rim(last, 0), rim(last, thick), rim(first, thick))
            parts.append(inked(trace([at + drop for at in corners]) + "Z", colour))
    return f'<g stroke="#35608f" stroke-width="1.5">{"".join(parts)}</g>'


def planks(corner: complex, count: int, wide: float, long: float) -> str:
    """A deck of boards side by side, on stumps."""
    span, front = count * wide, corner + long * 1j
    parts = [fill(f"M{xy(corner + 5 + 12j)}h{span}v{long + 2}h{-span}Z", "#1c4a86", 0.3)]
    for index in range(0, count, 3):
        parts.append(inked(f"M{xy(front + index * wide + 2)}v11q4 3 8 0v-11Z", "#7c5234"))
    parts.append(inked(f"M{xy(front - 2j)}h{span}v7h{-span}Z", "#96663e"))
    for index in range(count):
        at, colour = corner + index * wide + index % 2 * 1j, ("#d39c60", "#dfae72", "#c78f55")[index * 5 % 3]
        parts.append(f'<g stroke-width="1.2">{inked(f"M{xy(at)}h{wide}v{long}h{-wide}Z", colour)}</g>')
        nails = f"M{xy(at + wide / 2 + 6j)}h.1m0 {long - 12}h.1"
        grain = f"M{xy(at + wide / 3 + long * (2 + index * 3 % 5) * 0.1j)}v{long / 6:.0f}"
        parts += [stroke(nails, INK, 2.2, 0.6), stroke(grain, INK, 1, 0.3)]
    return "".join(parts)
