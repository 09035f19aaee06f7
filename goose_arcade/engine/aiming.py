"""A modelled player at the reels: aims at the best throw, and presses a little early or late."""

from collections.abc import Mapping
from random import Random
from statistics import fmean
from typing import NamedTuple

from goose_arcade.engine.players import Strength
from goose_arcade.engine.prospects import Prospect
from goose_arcade.engine.reels import Reel, Reels
from goose_arcade.engine.rules import FACES, Dice

# Standard deviations of the timing error, in seconds: a small child, in between, a practised adult.
TIMING_ERROR: Mapping[Strength, float] = {"easy": 0.120, "fair": 0.070, "sharp": 0.035}
MOST_AIMS = 3
WATCHES = 0.6  # seconds, before going for a face


class Aim(NamedTuple):
    """A face to stop the live reel on, and what that brings, or on the first of two reels keeps in reach."""

    face: int
    way: Prospect


def best_faces(ahead: Mapping[Dice, Prospect], first: int | None, *, wild: bool) -> list[int]:
    """The faces, best first, for the first reel or, once that shows `first`, for the second."""
    if (FACES[0],) in ahead:  # one die
        return sorted(FACES, key=lambda face: ahead[(face,)].turns_to_go)
    if first is not None:
        return sorted(FACES, key=lambda second: ahead[first, second].turns_to_go)

    def worth(face: int) -> tuple[float, ...]:
        turns = [ahead[face, second].turns_to_go for second in FACES]
        return (sum(turns),) if wild else (min(turns), sum(turns))

    return sorted(FACES, key=worth)


def aims(ahead: Mapping[Dice, Prospect], first: int | None, *, wild: bool) -> list[Aim]:
    """The best few things in reach, each with a face of its own. Of plain squares only the best is one."""
    reel, faces = int(first is not None), best_faces(ahead, first, wild=wild)
    ways = [(dice[reel], way) for dice, way in ahead.items() if first in (None, dice[0])]
    found: list[Aim] = []
    for face, way in sorted(ways, key=lambda pair: (pair[1].turns_to_go, faces.index(pair[0]))):
        is_thing = way.luck in ("win", "good") or all(aim.way.luck in ("win", "good") for aim in found)
        is_new = all(aim.face != face and aim.way.end != way.end for aim in found)
        if is_thing and is_new and (way.luck != "bad" or not found):
            found.append(Aim(face, way))
    return found[:MOST_AIMS]


def cracks(ahead: Mapping[Dice, Prospect], thrown: Dice, *, at_the_reels: bool) -> bool:
    """Whether a poor throw is worth an egg. Whoever can aim expects better than the average."""
    usual, way = fmean(way.turns_to_go for way in ahead.values()), ahead[thrown]
    return usual < way.turns_to_go or (at_the_reels and not way.prize)


def press_position(
    reels: Reels, reel: Reel, ahead: Mapping[Dice, Prospect], strength: Strength, chance: Random
) -> float:
    """The position of this reel at which the player will press."""
    if reel.wild:
        return reel.position + chance.randrange(24, 48)
    first = reels[0].stop
    face = best_faces(ahead, first.face if first else None, wild=reels[-1].wild)[0]
    index = reel.strip.next_of(face, round(reel.position + WATCHES / reel.face_seconds) + 1)
    return index + chance.gauss(0, TIMING_ERROR[strength]) / reel.face_seconds
