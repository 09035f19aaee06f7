"""A modelled player at the reels: aims at the best throw, and presses a little early or late."""

from collections.abc import Mapping
from random import Random

from goose_arcade.engine.players import Strength
from goose_arcade.engine.prospects import Prospect
from goose_arcade.engine.reels import Reel, Reels
from goose_arcade.engine.rules import FACES, Dice

# Standard deviations of the timing error, in seconds: a small child, in between, a practised adult.
TIMING_ERROR: Mapping[Strength, float] = {"easy": 0.120, "fair": 0.070, "sharp": 0.035}
WATCHES = 0.6  # seconds, before going for a face


def best_face(ahead: Mapping[Dice, Prospect], first: int | None, *, wild: bool) -> int:
    """The face to aim at, on the first reel or, once that shows `first`, on the second."""
    if (FACES[0],) in ahead:  # one die
        return min(FACES, key=lambda face: ahead[(face,)].turns_to_go)
    if first is not None:
        return min(FACES, key=lambda second: ahead[first, second].turns_to_go)

    def worth(face: int) -> tuple[float, ...]:
        turns = [ahead[face, second].turns_to_go for second in FACES]
        return (sum(turns),) if wild else (min(turns), sum(turns))

    return min(FACES, key=worth)


def press_position(
    reels: Reels, reel: Reel, ahead: Mapping[Dice, Prospect], strength: Strength, chance: Random
) -> float:
    """The position of this reel at which the player will press."""
    if reel.wild:
        return reel.position + chance.randrange(24, 48)
    first = reels[0].stop
    face = best_face(ahead, first.face if first else None, wild=reels[-1].wild)
    index = reel.strip.next_of(face, round(reel.position + WATCHES / reel.face_seconds) + 1)
    return index + chance.gauss(0, TIMING_ERROR[strength]) / reel.face_seconds
