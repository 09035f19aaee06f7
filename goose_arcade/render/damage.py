"""Which parts of the window differ between two frames."""

from collections import Counter
from collections.abc import Iterable
from functools import reduce

from goose_arcade.render.stamps import Area, Stamp

MOST_AREAS = 16  # each costs a draw call, so more than these become one
TOO_MANY_TO_SORT = 300
NEAR = 24


def changes(before: list[Stamp], after: list[Stamp]) -> list[Area]:
    """The areas of the stamps that came, went or changed places in the order."""
    if len(before) == len(after):  # as in most frames, and far quicker to compare
        return [
            stamp.area for old, new in zip(before, after, strict=True) if old != new for stamp in (old, new)
        ]
    changed = {stamp for stamp, _ in Counter(before).items() ^ Counter(after).items()}
    kept = ([stamp for stamp in stamps if stamp not in changed] for stamps in (before, after))
    changed |= {old for old, new in zip(*kept, strict=True) if old != new}
    return [stamp.area for stamp in changed]


def joined(changed: Iterable[Area], window: Area) -> list[Area]:
    """A few areas that cover all these within the window, and do not overlap."""
    areas: list[Area] = []
    if len(changed := clipped(changed, window)) > TOO_MANY_TO_SORT:
        return [union(changed)]
    for area in changed:
        while near := [other for other in areas if touch(area, other, NEAR)]:
            areas = [other for other in areas if other not in near]
            area = union([area, *near])
        areas.append(area)
    return areas if len(areas) <= MOST_AREAS else [union(areas)]


def clipped(areas: Iterable[Area], to: Area) -> list[Area]:
    parts = ((max(a[0], to[0]), max(a[1], to[1]), min(a[2], to[2]), min(a[3], to[3])) for a in areas)
    return [part for part in parts if part[0] < part[2] and part[1] < part[3]]


def touch(one: Area, other: Area, gap: int = 0) -> bool:
    return (
        one[0] < other[2] + gap
        and other[0] < one[2] + gap
        and one[1] < other[3] + gap
        and other[1] < one[3] + gap
    )


def union(areas: Iterable[Area]) -> Area:
    return reduce(lambda a, b: (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])), areas)
