"""The wood round the board. It repeats, so that it fills a window of any shape."""

from collections.abc import Iterator
from itertools import product
from random import Random

from goose_arcade.render import tiles
from tools.art.scenery import plants
from tools.art.scenery.canvas import BOTTOM, LEFT, RIGHT, TOP, Scene, backdrop, flood, stroke
from tools.art.scenery.shapes import jitter

WIDTH, HEIGHT = tiles.BEYOND_COLUMNS * tiles.WIDTH, tiles.BEYOND_ROWS * tiles.HEIGHT
TREES_ACROSS, TREES_DOWN = 14, 15
SHADE = "#3f6f3c"
LEAVES = (plants.OAK, plants.OAK, plants.OAK, plants.LIME, plants.BOX, plants.BOX, plants.AMBER)
SPREAD, TALLEST = 58, 135


def whole() -> str:
    """One repeat, which starts at the painting's top left corner."""
    scene = Scene()
    for at, rng in _places(LEFT + WIDTH, TOP + HEIGHT):
        _plant(scene, at, rng)
    return backdrop(flood(SHADE), scene.draw(), WIDTH, HEIGHT)


def fringe() -> str:
    """Those of its trees that stand across the painting's edge, to be drawn over all else."""
    scene = Scene()
    for at, rng in _places(RIGHT, BOTTOM):
        if not (LEFT + SPREAD < at.real < RIGHT - SPREAD and TOP + TALLEST < at.imag < BOTTOM - 10):
            _plant(scene, at, rng)
    return stroke(f"M{LEFT} {TOP}H{RIGHT}V{BOTTOM}H{LEFT}Z", SHADE, 40) + scene.draw()


def _places(right: int, bottom: int) -> Iterator[tuple[complex, Random]]:
    """Each tree has its own chance, so that it looks the same in every repeat."""
    across, down = WIDTH / TREES_ACROSS, HEIGHT / TREES_DOWN
    columns, rows = range(-2, int((right - LEFT) / across) + 2), range(-1, int((bottom - TOP) / down) + 4)
    for column, row in product(columns, rows):
        rng = Random(f"{column % TREES_ACROSS} {row % TREES_DOWN}")
        shift = rng.uniform(0, 0.7)
        yield complex(LEFT + (column + shift) * across, TOP + row * down) + jitter(rng, 4, 14), rng


def _plant(scene: Scene, at: complex, rng: Random) -> None:
    scene.add(at, plants.tree(rng, at, rng.uniform(105, TALLEST), rng.choice(LEAVES)))
