"""The backdrops, which come in tiles: a whole one would take too long to load in one frame."""

from itertools import product
from math import ceil, floor

from goose_arcade.render import pictures, stamps
from goose_arcade.render.box import Box
from goose_arcade.render.theme import WHITE

MENU = "menu"  # the one painting that is no board
PAINTING = Box(-340, -180, 2600, 1440)  # the stage and its margins
WIDTH, HEIGHT = 520, 240
COLUMNS, ROWS = 5, 6
OVERLAP = 2  # with each neighbour, so that no seam shows when tiles are scaled
BEYOND_COLUMNS, BEYOND_ROWS = 2, 3  # of the picture that repeats all round a board
WHOLE_WIDTH, WHOLE_HEIGHT = WIDTH + 2 * OVERLAP, HEIGHT + 2 * OVERLAP


def density(scale: float) -> float:
    """Of the tiles that suit this scale. Both are in pixels to a stage unit."""
    sharp, halvings = pictures.version_for("backdrops/menu/0-0", WHOLE_WIDTH * scale)
    return (1 + sharp) / (1 << halvings)


def covering(painting: str, seen: Box, scale: float) -> list[stamps.Stamp]:
    """The tiles that cover this part of the stage, measured in stage units."""
    columns = range(floor((seen.x - PAINTING.x) / WIDTH), ceil((seen.right - PAINTING.x) / WIDTH))
    rows = range(floor((seen.y - PAINTING.y) / HEIGHT), ceil((seen.bottom - PAINTING.y) / HEIGHT))
    return [_tile(painting, column, row, scale) for column, row in product(columns, rows)]


def _tile(painting: str, column: int, row: int, scale: float) -> stamps.Stamp:
    """Beyond its edges a board has a picture that repeats. The menus' painting goes on in a mirror."""
    x, y = PAINTING.x + (column + 0.5) * WIDTH, PAINTING.y + (row + 0.5) * HEIGHT
    if painting != MENU and not (0 <= column < COLUMNS and 0 <= row < ROWS):
        painting, column, row = f"{painting}-beyond", column % BEYOND_COLUMNS, row % BEYOND_ROWS
    (column, sideways), (row, upright) = _folded(column, COLUMNS), _folded(row, ROWS)
    name = f"backdrops/{painting}/{column}-{row}"
    art = pictures.art_for(name, WHOLE_WIDTH * scale)
    return stamps.stamp(art, x, y, WHOLE_WIDTH * sideways, WHOLE_HEIGHT * upright, 0, WHITE, 1)


def _folded(index: int, count: int) -> tuple[int, int]:
    """The tile at this place of an endless mirror, and -1 if it is mirrored or else 1."""
    copies, index = divmod(index, count)
    return (count - 1 - index, -1) if copies % 2 else (index, 1)
