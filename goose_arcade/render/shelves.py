"""Where each picture lies in the atlas: on shelves of like height, which are cleared when room runs out.

Arcade's own packing puts a word on a goose's shelf, and can only free room by building the atlas anew.
"""

from collections.abc import Hashable, Set
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)

SLACK = 1.25  # how much higher than a picture its shelf may be


@dataclass
class _Shelf(Generic[Key]):
    top: int
    bottom: int
    filled: int = 0
    keys: list[Key] = field(default_factory=list)


class Place(NamedTuple, Generic[Key]):
    x: int
    y: int
    cleared: list[Key]  # what had to go


class Shelves(Generic[Key]):
    def __init__(self, side: int) -> None:
        self._side = side
        self._shelves: list[_Shelf[Key]] = []  # the longest unchanged first

    def place(self, key: Key, width: int, height: int, keep: Set[Key]) -> Place[Key] | None:
        """Find room without clearing any of `keep`. None if there is none."""
        if width > self._side:
            return None
        fitting = (
            shelf
            for shelf in self._shelves
            if height <= shelf.bottom - shelf.top <= height * SLACK + 8 and shelf.filled + width <= self._side
        )
        shelf, cleared = min(fitting, key=lambda shelf: shelf.bottom - shelf.top, default=None), []
        if shelf:
            self._shelves.remove(shelf)
        elif shelf := self._new_shelf(height + -height % 8, keep):
            for old in self._under(shelf.top, shelf.bottom):
                self._shelves.remove(old)
                cleared += old.keys
        else:
            return None
        self._shelves.append(shelf)
        shelf.keys.append(key)
        shelf.filled += width
        return Place(shelf.filled - width, shelf.top, cleared)

    def _new_shelf(self, height: int, keep: Set[Key]) -> _Shelf[Key] | None:
        """In a gap if there is one, or else over the oldest shelves."""
        ranks = {shelf.top: rank for rank, shelf in enumerate(self._shelves) if keep.isdisjoint(shelf.keys)}
        choices = []
        for top in (0, *(shelf.bottom for shelf in self._shelves)):
            under = self._under(top, top + height)
            if top + height <= self._side and all(shelf.top in ranks for shelf in under):
                choices.append((max((ranks[shelf.top] for shelf in under), default=-1), top))
        if not choices:
            return None
        _, top = min(choices)
        return _Shelf(top, top + height)

    def _under(self, top: int, bottom: int) -> list[_Shelf[Key]]:
        return [shelf for shelf in self._shelves if shelf.top < bottom and top < shelf.bottom]
