"""How the backdrops are cut up. A whole one takes too long to load, and three times its size in memory."""

from itertools import product
from math import ceil, floor
from typing import NamedTuple

from PIL import Image

from goose_arcade.render import pictures
from goose_arcade.render.box import Box

PAINTING = Box(-340, -180, 2600, 1440)  # the stage and its margins
WIDTH, HEIGHT = 520, 240
COLUMNS, ROWS = 5, 6
FAR_COLUMN = 4  # beyond the river, well away from the track
OVERLAP = 2  # with each neighbour, so that no seam shows when tiles are scaled
WOOD_COLUMNS, WOOD_ROWS = 2, 3  # of the wood that repeats all round the board
SHARPEST = 2  # pixels to a stage unit

Cell = tuple[int, int]  # column and row, which go on beyond the painting
PAINTED: tuple[Cell, ...] = tuple(product(range(COLUMNS), range(ROWS)))


class Tile(NamedTuple):
    """What a cell shows."""

    painting: str
    cell: Cell
    mirrored: tuple[bool, bool] = False, False


def box_of(cell: Cell) -> Box:
    return Box(PAINTING.x + cell[0] * WIDTH, PAINTING.y + cell[1] * HEIGHT, WIDTH, HEIGHT)


def cells_in(box: Box) -> list[Cell]:
    columns = range(floor((box.x - PAINTING.x) / WIDTH), ceil((box.right - PAINTING.x) / WIDTH))
    rows = range(floor((box.y - PAINTING.y) / HEIGHT), ceil((box.bottom - PAINTING.y) / HEIGHT))
    return list(product(columns, rows))


def tile_at(painting: str, cell: Cell) -> Tile:
    """Beyond its edges the board lies in a wood. Any other painting goes on in a mirror."""
    column, row = cell
    if painting == "board" and cell not in PAINTED:
        return Tile("wood", (column % WOOD_COLUMNS, row % WOOD_ROWS))
    (column, sideways), (row, upright) = _folded(column, COLUMNS), _folded(row, ROWS)
    return Tile(painting, (column, row), (sideways, upright))


def density_of(painting: str, wanted: float) -> float:
    """The wood has no sharp size."""
    return min(1, wanted) if painting == "wood" else wanted


def load(painting: str, cell: Cell, density: float) -> Image.Image:
    """A tile with its overlap, at this many pixels to a stage unit."""
    image = pictures.load(f"backdrops/{painting}/{cell[0]}-{cell[1]}", sharp=density > 1)
    size = round((WIDTH + 2 * OVERLAP) * density), round((HEIGHT + 2 * OVERLAP) * density)
    return image.resize(size, Image.Resampling.BICUBIC).convert("RGBA")


def _folded(index: int, count: int) -> tuple[int, bool]:
    copies, index = divmod(index, count)
    return (count - 1 - index, True) if copies % 2 else (index, False)
