"""The fair's tents, stalls, big wheel and fountain pond."""

import cmath
import math
from itertools import pairwise
from random import Random

from tools.art.scenery import land
from tools.art.scenery.canvas import GOLD, INK, PAPER, fill, inked, place, stroke
from tools.art.scenery.fair_night import AMBER, AQUA, FLAGS, ROSE, bulbs, bunting, glow, swag
from tools.art.scenery.shapes import Line, jitter, spaced, trace, xy

CANVAS = "#f6e0bd"
SHADE = "#33206b"


def _valance(edge: Line, colours: tuple[str, str], drop: float) -> str:
    return "".join(
        inked(f"M{xy(a)}L{xy(b)}C{xy(b + drop * 1j)} {xy(a + drop * 1j)} {xy(a)}Z", colours[index % 2])
        for index, (a, b) in enumerate(pairwise(edge))
    )


def tent(at: complex, half: float, colour: str, pale: str = CANVAS) -> str:
    """A round tent, lit from within."""
    count = 13 if half > 100 else 9 if half > 35 else 5
    turns = [math.pi * (0.08 + 0.84 * index / count) for index in range(count + 1)]
    rim = [complex(-math.cos(turn), 0.16 * (math.sin(turn) - 1)) * half for turn in turns]
    feet = [at + point for point in rim]
    eaves = [at + point * 1.06 - half * 0.58j for point in rim]
    peak, colours = at - half * 1.5j, (colour, pale)
    bends = [at + (eave - at).real * 0.3 - half * 1.0j for eave in eaves]

    def wall(a: int, b: int) -> str:
        return trace([feet[a], *(eave - (eave - at).real * 0.1 for eave in eaves[a : b + 1]), *feet[b:a:-1]])

    def roof(a: int, b: int) -> str:
        hem = "L".join(map(xy, eaves[a : b + 1]))
        return f"M{xy(peak)}Q{xy(bends[a])} {hem}Q{xy(bends[b])} {xy(peak)}Z"

    dusk = count * 2 // 3
    parts = [fill(trace([*feet, feet[-1] + half * 0.2, at + half * (0.7 + 0.08j), at + 4j]), "#191540", 0.4)]
    parts += [glow(at + half * 0.1j, half * 1.2, half * 0.42, 0.75)]
    parts += [fill(wall(index, index + 1), colours[index % 2]) for index in range(count)]
    parts += [fill(wall(0, count), SHADE, 0.16), fill(wall(dusk, count), SHADE, 0.24)]
    parts += [stroke(wall(0, count) + "Z", INK, 1.8), place("fair-door", at, half / 100, colour)]
    parts += [fill(roof(index, index + 1), colours[index % 2]) for index in range(count)]
    parts += [fill(roof(dusk, count), SHADE, 0.26), stroke(roof(0, count), INK, 1.8)]
    parts += [_valance(eaves, (GOLD, colour), half * 0.17), place("fair-flag", peak + 2j, (half / 80) ** 0.7)]
    if half > 100:
        for index in (0, 4, count - 4, count):
            shares = [step / 9 for step in range(2, 9)]
            seam = [
                peak * (1 - t) ** 2 + bends[index] * 2 * t * (1 - t) + eaves[index] * t**2 for t in shares
            ]
            parts.append(bulbs(seam, 6.5))
    return "".join(parts) + bulbs(eaves, 2.6 + half / 32)


def stall(at: complex, size: float, colour: str, wares: str) -> str:
    """A booth with a striped awning and three of something on its counter."""
    hem = [complex(x, -88) for x in range(-63, 64, 18)]
    awning = "".join(
        fill(trace([a, a.real * 0.78 - 116j, b.real * 0.78 - 116j, b]), (colour, CANVAS)[index % 2])
        for index, (a, b) in enumerate(pairwise(hem))
    )
    goods = "".join(place(wares, x - 35j, 1.05, FLAGS[x % 3]) for x in (-31, 0, 31))
    return (
        f'<g transform="translate({xy(at)}) scale({size})">{glow(8j, 105, 38, 0.8)}'
        f"{place('fair-booth', 0, 1, colour)}{goods}{awning}{fill('M21-116H49L63-88H27Z', SHADE, 0.2)}"
        f"{stroke('M-63-88L-49-116H49L63-88', INK, 1.7)}{_valance(hem, (colour, CANVAS), 14)}"
        f"{bulbs(hem, 5)}{place('fair-spark', -124j, 1.3, GOLD)}</g>"
    )


def big_wheel(hub: complex, radius: float) -> str:
    def circle(share: float, count: int) -> list[complex]:
        return [
            hub + cmath.rect(radius * share, 0.3 + index * math.tau / count) for index in range(count + 1)
        ]

    foot = hub + radius * 1.56j
    spokes = "".join(f"M{xy(hub)}L{xy(end)}" for end in circle(1, 10))
    lattice = trace([circle(0.84 if index % 2 else 1, 40)[index] for index in range(41)])
    rims = "".join(trace(circle(share, 40)) for share in (1, 0.84, 0.42))
    legs = trace([foot - radius * 0.42, hub, foot + radius * 0.42])
    legs += f"M{xy(foot - radius * (0.36 + 0.16j))}h{radius * 0.72}"
    parts = [glow(hub, radius * 1.7, radius * 1.7, 0.9, "violet"), glow(hub, radius, radius, 0.55)]
    parts += [stroke(spokes, INK, 5), stroke(spokes, "#e9c9d8", 2.4), stroke(lattice, "#e9c9d8", 1.5)]
    parts += [stroke(rims, INK, 6.5), stroke(rims, "#ec7f96", 3.8), bulbs(circle(1, 30)[1:], 5)]
    parts += [bulbs(circle(0.42, 10)[1:] + circle(0.64, 10)[1:], 5), stroke(legs, INK, 10)]
    parts += [stroke(legs, "#58b5b8", 6.5), place("fair-boards", foot + 8j, radius / 125)]
    for index, at in enumerate(circle(1, 10)[1:]):
        parts.append(place("fair-cabin", at, radius / 112, FLAGS[(0, 1, 2, 4, 1)[index % 5]]))
    return "".join(parts) + place("fair-hub", hub, radius / 110)


def pond(rng: Random, shore: Line) -> str:
    """Lit water within a stone kerb."""
    outline, centre = trace(shore) + "Z", sum(shore) / len(shore)
    kerb = (
        stroke(trace([at + 4j for at in shore]), "#4a4088", 15)
        + stroke(outline, INK, 14)
        + stroke(outline, "#7f74b8", 11)
        + stroke(outline, "#bdb0de", 9, 1, "13 11")
    )
    ripples = land.ripples(rng, [centre + jitter(rng, 125, 66) for _ in range(22)])
    return fill(outline, "url(#fair-water)") + ripples + kerb + bulbs(spaced(shore, 48), 5.5)


def deck(centre: complex, land_end: complex) -> str:
    """Planks from the last stone to the winner's round deck, under an arch of lights."""
    planks = "".join(
        inked(
            f"M{left} {centre.imag - 34 + left % 3}h13v44h-13Z", ("#d9a566", "#e4b77a", "#cf9a5c")[left % 3]
        )
        for left in range(int(land_end.real) + 44, int(centre.real) - 40, 13)
    )
    left, right = centre - 64 - 2j, centre + 64 - 2j
    poles, bow = f"M{xy(left)}v-70M{xy(right)}v-70", swag(left - 64j, right - 64j, -24)
    return (
        planks
        + place("fair-deck", centre + 3j)
        + bunting(swag(left - 62j, right - 60j, 7), 12.8)
        + stroke(poles + trace(bow), INK, 7.5)
        + stroke(poles, PAPER, 4.4)
        + stroke(poles, FLAGS[0], 4.4, 1, "3 10")
        + stroke(trace(bow), GOLD, 4.4)
        + bulbs(bow[1:-1], 5.5, (AMBER, ROSE, AQUA))
        + bulbs([left - 75j, right - 75j], 10)
        + place("fair-spark", centre - 96j, 1.3, PAPER)
    )
