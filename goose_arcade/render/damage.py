"""Which parts of the window differ between two frames."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import combinations

from goose_arcade.render.stamps import Area, Stamp

MOST_AREAS = 6  # each costs a draw call, so beyond these the nearest are joined
NEAR = 24


def damage(before: list[Stamp], after: list[Stamp]) -> list[Area]:
    if before == after:
        return []
    changed = {stamp for stamp, _ in Counter(before).items() ^ Counter(after).items()}
    if not changed:  # Then the order has.
        changed = {old for old, new in zip(before, after, strict=True) if old != new}
    areas: list[Area] = []
    for stamp in changed:
        area = stamp.area
        while near := [other for other in areas if touch(area, other, NEAR)]:
            areas = [other for other in areas if other not in near]
            area = union([area, *near])
        areas.append(area)
    if len(areas) > 3 * MOST_AREAS:
        return [union(areas)]
    while len(areas) > MOST_AREAS:
        pair = min(combinations(areas, 2), key=lambda two: _size(union(two)) - _size(two[0]) - _size(two[1]))
        areas = [*(area for area in areas if area not in pair), union(pair)]
    return areas


def within(areas: list[Area], stamps: list[Stamp]) -> list[Stamp]:
    """The stamps that show in any of these areas, still back to front."""
    hit = {
        index
        for left, top, right, bottom in areas
        for index, stamp in enumerate(stamps)
        if (area := stamp.area)[0] < right and left < area[2] and area[1] < bottom and top < area[3]
    }
    return [stamps[index] for index in sorted(hit)]


def _size(area: Area) -> int:
    return (area[2] - area[0]) * (area[3] - area[1])


def touch(one: Area, other: Area, gap: int = 0) -> bool:
    return (
        one[0] < other[2] + gap
        and other[0] < one[2] + gap
        and one[1] < other[3] + gap
        and other[1] < one[3] + gap
    )


def union(areas: Iterable[Area]) -> Area:
    return reduce(lambda a, b: (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])), areas)
