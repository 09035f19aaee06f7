"""Where the signs about a goose go: the arrow that says whose turn it is, and the count of its hops."""

from collections.abc import Sequence
from math import dist, inf
from typing import NamedTuple

from goose_arcade.animation.spiral import YARD, Point, Spot

ARROW_SIZE = 64
TOP_LEFT, BOTTOM_RIGHT = Point(34, 84), Point(1320, 866)  # of the room for a sign's centre
UNDER_FEET = 66
OVER_THE_GATE = 34, -126
OVERHEAD = 160


class Arrow(NamedTuple):
    at: Point
    angle: float  # clockwise, from pointing down


def arrow_at(goose: Spot, others: Sequence[Spot]) -> Arrow:
    """From above if there is room, or else from a side where it neither hides nor means another goose."""
    beside = (goose.size + ARROW_SIZE) / 2
    above = OVER_THE_GATE if goose.feet == YARD[0] else (0, -goose.size - 26)
    arrows = (
        Arrow(goose.feet.shifted(*above), 0),
        Arrow(goose.feet.shifted(0, UNDER_FEET), 180),
        Arrow(goose.middle.shifted(-beside, 0), 270),
        Arrow(goose.middle.shifted(beside, 0), 90),
    )

    def covers(arrow: Arrow) -> float:
        if not _has_room(arrow.at):
            return inf
        return sum(
            max(0, 0.45 * (other.size + ARROW_SIZE) - dist(other.middle, arrow.at)) for other in others
        )

    return min(arrows, key=covers)


def count_at(feet: Point) -> Point:
    """Over a goose or, on the top row, under it."""
    over = feet.shifted(0, -OVERHEAD)
    return over if _has_room(over) else feet.shifted(0, UNDER_FEET)


def _has_room(at: Point) -> bool:
    return TOP_LEFT.x < at.x < BOTTOM_RIGHT.x and TOP_LEFT.y < at.y < BOTTOM_RIGHT.y
