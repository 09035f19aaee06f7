"""The places of the players' cards.

Up to three                           Up to twelve
┌─────────────────────┬────────┐      ┌──────────────────────────────┐
│                     │  card  │      │           heading            │
│      the board      │  card  │      │  card   card   card   card   │
│                     │  card  │      │  card   card   card   card   │
│ heading             │        │      │  card   card   card   card   │
└─────────────────────┴────────┘      └──────────────────────────────┘
"""

from math import ceil
from typing import NamedTuple

from goose_arcade.render.box import Box

BESIDE_THE_BOARD = 3  # players at most
COLUMN = Box(1338, 104, 506, 936)
GRID = Box(76, 138, 1768, 906)
HEADING = Box(96, 50, 1700, 78)
OVER_THE_CARDS = Box(96, 44, 1700, 90)  # for toasts, which must hide no reel
SHAPE = 1.47  # a card's width, in heights
GAP = 10


def card_boxes(count: int) -> list[Box]:
    columns = 1 if count <= BESIDE_THE_BOARD else 2 if count == 4 else 3 if count <= 6 else 4
    room, rows = COLUMN if columns == 1 else GRID, ceil(count / columns)
    height = min((room.height + GAP) / rows - GAP, ((room.width + GAP) / columns - GAP) / SHAPE)
    lines = Box.around(room.centre, room.width, rows * (height + GAP) - GAP).stack(rows, height, GAP)
    return [
        box
        for row, line in enumerate(lines)
        for box in line.row(min(columns, count - row * columns), height * SHAPE, GAP)
    ]


class CardPlaces(NamedTuple):
    whole: Box
    name: Box
    goose: Box
    button: Box
    throw: Box
    hints: Box

    @classmethod
    def of(cls, box: Box) -> "CardPlaces":
        inside, unit = box.inset(20, 10), box.height / 294
        body = inside.trimmed(top=46 * unit, bottom=8)
        left, right = body.column(0, 104 * unit), body.trimmed(left=108 * unit, right=-8)
        return cls(
            box,
            inside.band(2, 44 * unit),
            left.trimmed(bottom=84 * unit),
            left.band(-80 * unit, 80 * unit),
            right.trimmed(bottom=44 * unit),
            right.band(-42 * unit, 44 * unit),
        )
