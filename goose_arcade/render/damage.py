"""Which parts of the window differ between two frames."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import pairwise

from goose_arcade.render.stamps import Area, Stamp

MOST_AREAS = 16  # each costs a draw call, so more than these become one
NEAR = 24


def changes(before: list[Stamp], after: list[Stamp]) -> list[Area]:
    """The areas of the stamps that came, went or changed places in the order."""
    if before == after:
        return []
    changed = {stamp for stamp, _ in Counter(before).items() ^ Counter(after).items()}
    kept = ([stamp for stamp in stamps if stamp not in changed] for stamps in (before, after))
    changed |= {old for old, new in zip(*kept, strict=True) if old != new}
    return [stamp.area for stamp in changed]


def joined(changed: Iterable[Area], window: Area) -> list[Area]:
    """A few areas that cover all these within the window, and do not overlap."""
    areas: list[Area] = []
    for area in clipped(changed, window):
        while near := [other for other in areas if touch(area, other, NEAR)]:
            areas = [other for other in areas if other not in near]
            area = union([area, *near])
        areas.append(area)
    return areas if len(areas) <= MOST_AREAS else [union(areas)]


def clipped(areas: Iterable[Area], to: Area) -> list[Area]:
    parts = ((max(a[0], to[0]), max(a[1], to[1]), min(a[2], to[2]), min(a[3], to[3])) for a in areas)
    return [part for part in parts if part[0] < part[2] and part[1] < part[3]]


def bands(area: Area, count: int) -> list[Area]:
    left, top, right, bottom = area
    edges = (top + (bottom - top) * band // count for band in range(count + 1))
    return [(left, upper, right, lower) for upper, lower in pairwise(edges) if upper < lower]


def pixels(areas: Iterable[Area]) -> int:
    return sum((right - left) * (bottom - top) for left, top, right, bottom in areas)


def within(areas: list[Area], stamps: list[Stamp]) -> list[Stamp]:
    """The stamps that show in any of these areas, still back to front."""
    hit = {
        index
        for left, top, right, bottom in areas
        for index, stamp in enumerate(stamps)
        if (area := stamp.area)[0] < right and left < area[2] and area[1] < bottom and top < area[3]
    }
    return [stamps[index] for index in sorted(hit)]


def touch(one: Area, other: Area, gap: int = 0) -> bool:
    return (
        one[0] < other[2] + gap
        and other[0] < one[2] + gap
        and one[1] < other[3] + gap
        and other[1] < one[3] + gap
    )


def union(areas: Iterable[Area]) -> Area:
    return reduce(lambda a, b: (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])), areas)
