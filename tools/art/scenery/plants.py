"""Trees, hedges and flowers, each grown a little differently."""

import cmath
import math
from random import Random
from typing import NamedTuple

from tools.art.scenery.canvas import INK, Scene, fill, inked, stroke
from tools.art.scenery.shapes import Line, jitter, ring, scallops, spaced, xy


class Leaves(NamedTuple):
    dark: str
    middle: str
    light: str
    fruit: str = ""


OAK = Leaves("#47793f", "#649a48", "#92bd5c")
LIME = Leaves("#5f9040", "#88b34c", "#bbd46c")
APPLE = Leaves("#47793f", "#6aa049", "#9cc45e", "#dc4a30")
PEAR = Leaves("#53853f", "#79a84a", "#a8ca62", "#f9d450")
BLOSSOM = Leaves("#d9888f", "#f0b0b0", "#fcd9cf", "#fffaf0")
AMBER = Leaves("#c67b32", "#e3a33e", "#f4cd66")
BOX = Leaves("#3a6e42", "#53904a", "#7fb35a")
ROSE = BOX._replace(fruit="#f7a9b0")
MAY = BOX._replace(fruit="#fff6df")
PETALS = ("#fffaf0", "#fffaf0", "#fbd95a", "#f4a3a8", "#e8654a", "#b9a4e0")
# Clumps of leaves on a tree 100 tall, from the back: centre, half width and half height.
CROWN = ((-2 - 76j, 26, 21), (-21 - 54j, 20, 16), (21 - 56j, 20, 17), (1 - 57j, 18, 13))
BROAD_CROWN = (
    (0 - 62j, 34, 24), (-2 - 86j, 19, 13), (-22 - 75j, 17, 13), (21 - 77j, 17, 13), (-32 - 56j, 15, 12),
    (32 - 58j, 15, 12), (1 - 68j, 18, 12), (-16 - 49j, 16, 10), (16 - 50j, 16, 10),
)  # fmt: skip


def foliage(rng: Random, centre: complex, rx: float, ry: float, leaves: Leaves, ink: float = 1.6) -> str:
    """A clump of leaves, lit from the upper left."""
    lobes = max(7, round(math.sqrt(rx + ry) * 1.6))
    outline = scallops(ring(rng, centre, rx, ry, lobes, 0.07), 0.42)
    lit = complex(-rx * 0.1, -ry * 0.19)
    parts = [
        fill(outline, leaves.dark),
        fill(scallops(ring(rng, centre + lit, rx * 0.82, ry * 0.74, lobes), 0.45), leaves.middle),
        fill(scallops(ring(rng, centre + lit * 2.4, rx * 0.46, ry * 0.34, 7, 0.2)), leaves.light, 0.85),
        stroke(outline, INK, ink, 0.8),
    ]
    count = round(rx * ry / 42) + 2
    for index in range(count):
        # The golden angle spreads the dabs evenly without rows.
        spot = cmath.rect(math.sqrt((index + 0.5) / count) * 0.88, index * 2.4 + rx) + jitter(rng, 0.08, 0.08)
        at = centre + complex(spot.real * rx, spot.imag * ry)
        if leaves.fruit and rng.random() < (0.13 if rx > 32 else 0.33):
            dot = f"M{xy(at)}h.1"
            size = min(11, 3 + rx * 0.15)
            parts += [stroke(dot, INK, size + 1.6, 0.5), stroke(dot, leaves.fruit, size)]
        else:
            colour = leaves.light if rng.random() < 0.55 else leaves.dark
            parts.append(stroke(f"M{xy(at - 2)}q2 3 4.5 0", colour, 1.6, 0.8))
    return "".join(parts)


def shadow(at: complex, width: float) -> str:
    return (
        f'<ellipse class="cast" cx="{at.real + width / 5:.1f}" cy="{at.imag:.1f}" '
        f'rx="{width:.1f}" ry="{width / 4:.1f}"/>'
    )


def tree(rng: Random, at: complex, height: float, leaves: Leaves) -> str:
    unit = height / 100
    trunk = (
        f'<g transform="translate({xy(at)}) scale({unit:.2f})" stroke-width="{1.6 / unit**0.8:.2f}">'
        '<path d="M-10 1Q-4-4-4-22L-17-44L-12-46L0-32L10-48L15-45L5-22Q4-4 11 1Q0 3-10 1Z" fill="#96663e"/>'
        '<path class="shade" d="M1-28L13-45L5-22Q4-4 11 1H3Z"/>'
        '<path class="faint" d="M-1-4v-7M1-15v-6" stroke-width=".7"/></g>'
    )
    clumps = BROAD_CROWN if height > 200 else CROWN
    ink = min(2.2, 0.9 + unit * 0.7)
    crown = "".join(
        foliage(rng, at + (centre + jitter(rng, 3, 3)) * unit, rx * unit, ry * unit, leaves, ink)
        for centre, rx, ry in clumps
    )
    return shadow(at, 34 * unit) + trunk + crown


def poplar(rng: Random, at: complex, height: float, leaves: Leaves = BOX) -> str:
    trunk = stroke(f"M{xy(at)}v{-height / 4:.1f}", "#6d4830", height / 16)
    crown = foliage(rng, at - height * 0.56j, height * 0.15, height * 0.43, leaves, 1.3)
    return shadow(at, height / 6) + trunk + crown


def bush(rng: Random, at: complex, radius: float, leaves: Leaves = BOX) -> str:
    crown = foliage(rng, at - radius * 0.7j, radius, radius * 0.78, leaves, 1.3)
    return shadow(at + 1j, radius * 1.15) + crown


def hedge(scene: Scene, rng: Random, line: Line, radius: float, kinds: tuple[Leaves, ...] = (BOX,)) -> None:
    for point in spaced(line, radius * 1.35):
        at = point + radius * 0.7j + jitter(rng, 1.5, 1.5)
        scene.add(at, bush(rng, at, radius * rng.uniform(0.85, 1.15), rng.choice(kinds)))


def flowers(scene: Scene, rng: Random, at: complex, spread: float, count: int, size: float = 1) -> None:
    """A drift of one kind and colour, as wild flowers grow."""
    colour = rng.choice(PETALS)
    for _ in range(count):
        scene.put("daisy", at + jitter(rng, spread, spread / 2), size * rng.uniform(0.7, 1.1), colour)


def fence(scene: Scene, line: Line, height: float = 22, colour: str = "#fff1d6") -> None:
    posts = spaced(line, height * 0.95)
    half = height / 10
    for index, post in enumerate(posts):
        rails = ""
        if index:
            bars = "".join(
                f"M{xy(posts[index - 1] + half * 1.8 - rise * height)}L{xy(post - rise * height)}"
                for rise in (0.3j, 0.68j)
            )
            rails = stroke(bars, INK, half * 1.2 + 2.4, 0.85) + stroke(bars, colour, half * 1.2)
        top = f"l{half:.1f} {-half:.1f}l{half:.1f} {half:.1f}"
        picket = inked(f"M{xy(post - half)}v{-height + half:.1f}{top}v{height - half:.1f}Z", colour)
        scene.add(post, f'{shadow(post, height / 3)}{rails}<g stroke-width="1.3">{picket}</g>')
