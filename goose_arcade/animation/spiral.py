"""The squares' places on the 1920x1080 stage, with y down, and where geese stand on them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import starmap
from math import ceil, sqrt
from typing import NamedTuple

from goose_arcade.engine.rules import START, Rules
from goose_arcade.resources import boards

GOOSE_SIZE = 106
FEET = 0.453  # below the middle of a goose's picture, in heights
FEET_BELOW_CENTRE = 28
SIZE_BY_COLUMNS = {1: 128, 2: 104, 3: 92, 4: 84}
SIZE_IN_YARD = 88
ACROSS, UP = 0.66, 0.56  # from goose to goose in a huddle, in their sizes
HEADROOM = 4  # under the top of the stage


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, right: float, down: float) -> Point:
        return Point(self.x + right, self.y + down)

    def towards(self, other: Point, share: float) -> Point:
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


class Spot(NamedTuple):
    feet: Point
    size: int

    @property
    def middle(self) -> Point:
        return self.feet.shifted(0, -self.size * FEET)


POT = Point(1262, 952)


class Track(NamedTuple):
    """A board as it is seen and heard."""

    centres: tuple[Point, ...]  # by square
    tilts: tuple[float, ...]
    yard: tuple[Point, ...]  # the feet of the geese that wait on Start
    start_sign: Point
    lanterns: tuple[Point, ...]
    music: str
    stones: tuple[str, ...]  # the tiles of plain squares
    scale: float  # of the squares, and of the geese on them
    for_little_ones: bool

    def feet_on(self, square: int) -> Point:
        """Where a lone goose stands."""
        return (
            self.yard[0]
            if square == START
            else self.centres[square].shifted(0, FEET_BELOW_CENTRE * self.scale)
        )

    def heads_left(self, square: int) -> bool:
        finish = len(self.centres) - 1
        return self.centres[min(square + 2, finish)].x < self.centres[min(square, finish - 1)].x

    def spots(self, squares: Mapping[int, int]) -> dict[int, Spot]:
        """By seat. Geese that share a square stand in rows, the first in front, so that every one is seen."""
        found = {}
        for seat, square in squares.items():
            crowd = [other for other, theirs in squares.items() if theirs == square]
            if square == START:
                # One or two have room to stand as large as on a square.
                apart, size = (
                    (2, round(SIZE_BY_COLUMNS[1] * self.scale)) if len(crowd) < 3 else (1, SIZE_IN_YARD)
                )
                found[seat] = Spot(self.yard[crowd.index(seat) * apart], size)
                continue
            columns = ceil(sqrt(len(crowd)))
            size, rows = round(SIZE_BY_COLUMNS[columns] * self.scale), ceil(len(crowd) / columns)
            row, column = divmod(crowd.index(seat), columns)
            # Every other row stands in the gaps, so that no head hides another.
            stagger = (row % 2 - 0.5) / 2 if rows > 1 else 0
            feet = self.feet_on(square)
            front = max(feet.y + (rows - 1) * UP * size / 3, HEADROOM + size * (0.9 + (rows - 1) * UP))
            right = (column + stagger - (columns - 1) / 2) * ACROSS * size
            found[seat] = Spot(Point(feet.x + right, front - row * UP * size), size)
        return found


def track_of(rules: Rules) -> Track:
    return _track(rules.board.name)


@cache
def _track(board: str) -> Track:
    data = boards()[board]
    return Track(
        centres=tuple(Point(x, y) for x, y, _ in data["squares"]),
        tilts=tuple(tilt for _, _, tilt in data["squares"]),
        yard=tuple(starmap(Point, data["yard"])),
        start_sign=Point(*data["start_sign"]),
        lanterns=tuple(starmap(Point, data["lanterns"])),
        music=data["music"],
        stones=tuple(data["stones"]),
        scale=data.get("scale", 1),
        for_little_ones=data.get("for_little_ones", False),
    )


def along(points: Sequence[Point], progress: float) -> Point:
    place = progress * (len(points) - 1)
    index = min(int(place), len(points) - 2)
    return points[index].towards(points[index + 1], place - index)
