"""The open sea round the bay. It repeats, so that it fills a window of any shape."""

from collections.abc import Callable
from itertools import product
from random import Random

from goose_arcade.render import tiles
from tools.art.scenery.canvas import BOTTOM, LEFT, RIGHT, SCENERY_INK, TOP, document, fill, flood, stroke
from tools.art.scenery.shapes import blob, jitter, xy

WIDTH, HEIGHT = tiles.BEYOND_COLUMNS * tiles.WIDTH, tiles.BEYOND_ROWS * tiles.HEIGHT
WAVES_ACROSS, WAVES_DOWN = 10, 14
DEEP = "#3e9fbe"
FOAM = "#f2fdf8"
RIM = 56


def whole() -> str:
    """One repeat, which starts at the painting's top left corner."""
    return _picture(WIDTH, HEIGHT, flood(DEEP) + _swell(LEFT + WIDTH, TOP + HEIGHT, lambda _: True))


def surround(ground: str, things: str, is_open: Callable[[complex], bool]) -> str:
    """A backdrop whose wash, which does not repeat, fades at the edges into the sea that does."""
    edge = f"M{LEFT} {TOP}H{RIGHT}V{BOTTOM}H{LEFT}Z"
    rim = "".join(stroke(edge, DEEP, 2 * reach, min(1, 8 / reach)) for reach in range(RIM, 0, -4))
    washed = f'<g filter="url(#wash)">{ground}</g>'
    body = washed + rim + _swell(RIGHT, BOTTOM, is_open) + things
    return _picture(RIGHT - LEFT, BOTTOM - TOP, body)


def _picture(width: int, height: int, body: str) -> str:
    """Without the wobble and the paper's grain, which cost many bytes and hardly show on water."""
    return document(width, height, f'<g transform="translate({-LEFT} {-TOP})">{body}</g>', SCENERY_INK)


def _swell(right: int, bottom: int, is_open: Callable[[complex], bool]) -> str:
    """Each wave has its own chance, so that it looks the same in every repeat."""
    across, down, parts = WIDTH / WAVES_ACROSS, HEIGHT / WAVES_DOWN, []
    rows, columns = range(-1, int((bottom - TOP) / down) + 2), range(-2, int((right - LEFT) / across) + 2)
    for row, column in product(rows, columns):
        rng = Random(f"{column % WAVES_ACROSS} {row % WAVES_DOWN}")
        at = complex(LEFT + (column + row % 2 / 2) * across, TOP + row * down) + jitter(rng, 30, 14)
        if is_open(at):
            parts.append(_wave(rng, at))
    return "".join(parts)


def _wave(rng: Random, at: complex) -> str:
    tint = fill(
        blob(rng, at, rng.uniform(40, 76), rng.uniform(8, 15)), rng.choice(("#2b86b0", "#66c2d2")), 0.2
    )
    kind = rng.random()
    if kind < 0.14:
        curl = f"M{xy(at - 26)}q12 1 19-7q8-8 15-3q-7 2-4 7q4 5 12 3q6 4 14 0"
        return tint + stroke(curl, FOAM, 2.4, 0.75)
    colour, opacity = (FOAM, 0.55) if kind < 0.6 else ("#24779f", 0.45)
    return tint + stroke(f"M{xy(at - 18)}" + "q7 6 14 0" * rng.randint(2, 3), colour, 2, opacity)
