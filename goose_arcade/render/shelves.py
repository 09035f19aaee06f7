"""Where each picture lies in the atlas: on shelves of like height, where old pictures make way for new.

Arcade's own packing puts a word on a goose's shelf, and can only free room by building the atlas anew.
"""

from collections.abc import Hashable, Set
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)

COLUMNS = 3  # of shelves. With two, too much stands empty beside a picture that has a shelf to itself.
SLACK = 1.25  # how much larger than a picture its place may be
# As shares of the side. Low shelves keep to the bottom, or one word in use would block the room for a goose.
LOW, LOW_FROM = 1 / 28, 0.7


@dataclass(eq=False)
class _Shelf(Generic[Key]):
    top: int
    bottom: int
    left: int
    right: int
    filled: int = 0
    slots: dict[Key, tuple[int, int]] = field(default_factory=dict)  # each one's left and width, oldest first


class Place(NamedTuple, Generic[Key]):
    x: int
    y: int
    cleared: list[Key]  # what had to go


class Shelves(Generic[Key]):
    def __init__(self, side: int) -> None:
        self._side = side
        self._shelves: list[_Shelf[Key]] = []  # the longest unchanged first
        self._no_gap: set[int] = set()  # heights for which the slow search need not be made again

    def place(self, key: Key, width: int, height: int, keep: Set[Key]) -> Place[Key] | None:
        """Find room without clearing any of `keep`. None if there is none."""
        if width > self._side:
            return None
        fitting = [shelf for shelf in self._shelves if _suits(height, shelf.bottom - shelf.top)]
        if roomy := [shelf for shelf in fitting if shelf.left + shelf.filled + width <= shelf.right]:
            return self._append(min(roomy, key=lambda shelf: shelf.bottom - shelf.top), key, width, [])
        height += -height % 8
        if height in self._no_gap and (place := self._swap(fitting, key, width, keep)):
            return place
        new = self._new_shelf(width, height, keep)
        under = self._under(new) if new else []
        if (under or not new) and (place := self._swap(fitting, key, width, keep)):
            self._no_gap.add(height)
            return place
        if not new:
            return None
        self._no_gap.clear()
        self._shelves = [*(shelf for shelf in self._shelves if shelf not in under), new]
        return self._append(new, key, width, [old for shelf in under for old in shelf.slots])

    def _append(self, shelf: _Shelf[Key], key: Key, width: int, cleared: list[Key]) -> Place[Key]:
        shelf.filled += width
        return self._put(shelf, key, (shelf.left + shelf.filled - width, width), cleared)

    def _swap(self, shelves: list[_Shelf[Key]], key: Key, width: int, keep: Set[Key]) -> Place[Key] | None:
        """Take the place of one picture of about the same size."""
        for shelf in shelves:
            for old, (_, room) in shelf.slots.items():
                if _suits(width, room) and old not in keep:
                    return self._put(shelf, key, shelf.slots.pop(old), [old])
        return None

    def _put(self, shelf: _Shelf[Key], key: Key, slot: tuple[int, int], cleared: list[Key]) -> Place[Key]:
        shelf.slots[key] = slot
        self._shelves.remove(shelf)
        self._shelves.append(shelf)
        return Place(slot[0], shelf.top, cleared)

    def _new_shelf(self, width: int, height: int, keep: Set[Key]) -> _Shelf[Key] | None:
        """In a gap if there is one, or else over the oldest shelves."""
        border = int(self._side * LOW_FROM)
        ranks = {shelf: rank for rank, shelf in enumerate(self._shelves) if keep.isdisjoint(shelf.slots)}
        choices = []
        for left, right in self._spans(width):
            column = [shelf for shelf in self._shelves if shelf.left < right and left < shelf.right]
            for top in (0, border, *(shelf.bottom for shelf in column)):
                under = [shelf for shelf in column if shelf.top < top + height and top < shelf.bottom]
                if top + height <= self._side and all(shelf in ranks for shelf in under):
                    astray = top < border if height <= self._side * LOW else top + height > border
                    youngest = max((ranks[shelf] for shelf in under), default=-1)
                    choices.append((astray, youngest, top, left, right))
        if not choices:
            return None
        *_, top, left, right = min(choices)
        return _Shelf(top, top + height, left, right)

    def _spans(self, width: int) -> list[tuple[int, int]]:
        """The left and right ends of each place for a shelf: as few columns as hold this width."""
        edges = [self._side * column // COLUMNS for column in range(COLUMNS + 1)]
        columns = next(count for count in range(1, COLUMNS + 1) if width <= edges[count])
        return list(zip(edges, edges[columns:], strict=False))

    def _under(self, new: _Shelf[Key]) -> list[_Shelf[Key]]:
        return [
            old
            for old in self._shelves
            if old.top < new.bottom and new.top < old.bottom and old.left < new.right and new.left < old.right
        ]


def _suits(size: int, room: int) -> bool:
    return size <= room <= size * SLACK + 8
