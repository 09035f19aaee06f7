"""A rectangle on the stage, with y down."""

from __future__ import annotations

from typing import NamedTuple

from goose_arcade.animation.spiral import Point


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Box:
        return cls(centre.x - width / 2, centre.y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return Point(self.x + self.width * across, self.y + self.height * down)

    def holds(self, point: Point) -> bool:
        return self.x <= point.x <= self.right and self.y <= point.y <= self.bottom

    def overlaps(self, other: Box) -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def kept_in(self, outer: Box) -> Box:
        """Moved sideways, if need be, to lie within the other."""
        return self._replace(x=min(max(self.x, outer.x), outer.right - self.width))

    def inset(self, sideways: float, upright: float | None = None) -> Box:
        upright = sideways if upright is None else upright
        return self.trimmed(sideways, upright, sideways, upright)

    def trimmed(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Box:
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def band(self, down: float, height: float) -> Box:
        """The full width, from this far below the top, or above the bottom if negative."""
        return Box(self.x, (self.y if down >= 0 else self.bottom) + down, self.width, height)

    def column(self, across: float, width: float) -> Box:
        """The full height, from this far after the left, or before the right if negative."""
        return Box((self.x if across >= 0 else self.right) + across, self.y, width, self.height)

    def stack(self, count: int, height: float, gap: float = 10) -> list[Box]:
        """Rows of this height from the top, or lower ones if they would not fit."""
        height = min(height, (self.height + gap) / max(1, count) - gap)
        return [self.band(row * (height + gap), height) for row in range(count)]

    def row(self, count: int, width: float | None = None, gap: float = 10) -> list[Box]:
        """Columns side by side in the middle, at most this wide."""
        width = min(width or self.width, (self.width + gap) / max(1, count) - gap)
        first = (self.width + gap - count * (width + gap)) / 2
        return [
            Box(self.x + first + column * (width + gap), self.y, width, self.height)
            for column in range(count)
        ]
