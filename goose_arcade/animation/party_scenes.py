"""Rides, eggs and tricks. A trick has scenery of its own, in which the geese that it hits act."""

from collections.abc import Mapping
from math import cos, pi, sin
from typing import NamedTuple

from goose_arcade.animation.easing import arc, overshoot, part, smooth, wave
from goose_arcade.animation.pose import Pose, Prop
from goose_arcade.animation.spiral import Point
from goose_arcade.animation.travel_scenes import Path
from goose_arcade.engine.rules import Picture, Trick


class Gait(NamedTuple):
    height: float  # to which the ride rises
    hops: int
    sway: float  # degrees


GAITS: Mapping[Picture | None, Gait] = {
    "piglet": Gait(26, 5, 5), "tractor": Gait(6, 9, 2), "surfboard": Gait(30, 2, 9), "crab": Gait(8, 8, 8),
    "sledge": Gait(24, 1, 3), "floe": Gait(5, 3, 6), "balloons": Gait(70, 1, 4), "dodgem": Gait(8, 4, 9),
    "butterfly": Gait(70, 1, 7), "frog": Gait(60, 3, 3), "snail": Gait(2, 4, 2),
}  # fmt: skip
SADDLE = 40  # above the ground
WAVE_FROM, WAVE_TO, WAVE_WIDTH = -200, 1700, 520
HITS_AT = 0.42  # of a snowball's scene
CAROUSEL, TURNS = 560, 1.5
TOP_ROOM = 400  # for a carousel's canopy


def ride(picture: Picture | None, path: Path, progress: float) -> Pose:
    gait, gone = GAITS[picture], smooth(part(progress, 0.18, 0.88))
    aboard = smooth(min(part(progress, 0, 0.16), part(1 - progress, 0, 0.12)))
    feet, left = path[0].towards(path[-1], gone), path[-1].x < path[0].x
    lift, sway = SADDLE * aboard + gait.height * arc(gone * gait.hops % 1), gait.sway * wave(gone, gait.hops)
    mount = Prop(f"rides/{picture}", feet.shifted(0, -lift), 170, aboard, sway, mirrored=left, behind=True)
    return Pose(
        feet, "cheer", lift, angle=sway, zoom=1 - 0.2 * aboard, left=left, carried=True, props=(mount,)
    )


def egg(feet: Point, progress: float) -> Pose:
    risen = overshoot(part(progress, 0, 0.4))
    nest = Prop("pictures/nest", feet.shifted(0, -6), 110, risen, behind=True)
    found = Prop("props/egg", feet.shifted(0, -40 - 96 * risen), 56, risen, 12 * wave(progress, 2))
    return Pose(feet, "cheer", 20 * arc(part(progress, 0.3, 0.8)), props=(nest, found))


def earn(picture: Picture | None, feet: Point, progress: float) -> Pose:
    sign = Prop(
        f"pictures/{picture}", feet.shifted(-84, -76), 130, overshoot(part(progress, 0, 0.4)), behind=True
    )
    return Pose(feet, "honk", 14 * arc(progress), props=(sign._replace(angle=6 * wave(progress, 2)),))


def frost(feet: Point, grown: float = 1) -> tuple[Prop, ...]:
    """On a goose that a snowball has hit, until it has thrown."""
    return (
        Prop("props/snow-cap", feet.shifted(-10, -50), 62, grown),
        Prop("props/snowflake", feet.shifted(-40, -84), 36, grown),
    )


def shiver(feet: Point, progress: float) -> Pose:
    cold = part(progress, HITS_AT, 1)
    if not cold:
        return Pose(feet, "gasp")
    grown = overshoot(part(cold, 0, 0.25))
    die = Prop("dice/1", feet.shifted(74, -90), 62, overshoot(part(cold, 0.25, 0.5)))
    return Pose(feet, "sad", angle=7 * wave(cold, 7), props=(*frost(feet, grown), die))


def washed(path: Path, progress: float) -> Pose:
    """The goose is lifted when the crest reaches it."""
    reached = 0.2 + 0.55 * (path[0].x - WAVE_FROM) / (WAVE_TO - WAVE_FROM)
    gone = part(progress, reached, min(1, reached + 0.42))
    feet, lift = path[0].towards(path[-1], smooth(gone)), 46 * min(1, 2 * arc(gone))
    foam = Prop("props/foam", feet.shifted(0, 10 - lift), 140, min(1, 3 * arc(gone)))
    return Pose(
        feet, "sad" if gone == 1 else "gasp", lift, angle=12 * wave(gone, 2), carried=True, props=(foam,)
    )


def whirl(path: Path, progress: float, *, ahead: bool) -> Pose:
    """The two geese ride on opposite sides, and the one that goes `ahead` is glad of it."""
    on, off = smooth(part(progress, 0, 0.2)), smooth(part(progress, 0.8, 1))
    turn = 2 * pi * TURNS * smooth(part(progress, 0.15, 0.85)) + pi * (path[0] < path[-1])
    seat = _hub(path[0], path[-1]).shifted(CAROUSEL * 0.28 * cos(turn), 40 * sin(turn))
    feet, aboard, left = path[0].towards(seat, on).towards(path[-1], off), on * (1 - off), sin(turn) > 0
    lift = aboard * (62 + 10 * sin(3 * turn))
    horse = Prop("props/horse", feet.shifted(0, -lift), 140, aboard, mirrored=left, behind=True)
    return Pose(feet, "cheer" if ahead else "gasp", lift, left=left, carried=True, props=(horse,))


def scenery(trick: Trick, own: Point, other: Point, progress: float) -> list[Prop]:
    """From the feet of the goose that plays the trick, and of the first that it hits, as the trick begins."""
    shown = min(overshoot(part(progress, 0, 0.16)), part(1 - progress, 0, 0.1))
    if trick == "wave":
        rolled = part(progress, 0.2, 0.8)
        crest = Point(WAVE_FROM + (WAVE_TO + WAVE_WIDTH / 2 - WAVE_FROM) * rolled - WAVE_WIDTH / 3, 500)
        whale = Prop("props/whale", Point(own.x, max(170, own.y - 110)), 420, shown, behind=True)
        return [whale, Prop("props/wave", crest, WAVE_WIDTH, alpha=min(0.9, 5 * arc(rolled)), behind=True)]
    if trick == "trade":
        hub = _hub(own, other)
        floor = Prop("props/carousel-floor", hub.shifted(0, -130 * shown), CAROUSEL, shown, behind=True)
        return [floor, Prop("props/carousel-top", hub.shifted(0, -320 * shown), CAROUSEL, shown)]
    flown, burst = part(progress, 0.05, HITS_AT), part(progress, HITS_AT, HITS_AT + 0.3)
    if flown == 1:
        return [
            Prop(
                "props/snow-splat",
                other.shifted(0, -70),
                400,
                overshoot(burst),
                alpha=1 - burst**3,
                behind=True,
            )
        ]
    trail = ((max(0, flown - 0.07 * behind), 1 - 0.2 * behind) for behind in (4, 3, 2, 1, 0))
    return [Prop("props/snowball", _lob(own, other, at), 200, size * (0.35 + arc(at))) for at, size in trail]


def _lob(start: Point, end: Point, flown: float) -> Point:
    """Near the top of the board it bends down, to stay in view."""
    bend = -200 if min(start.y, end.y) > TOP_ROOM else 200
    return start.towards(end, flown).shifted(0, bend * arc(flown) - 60)


def _hub(one: Point, other: Point) -> Point:
    middle = one.towards(other, 0.5)
    return Point(max(CAROUSEL / 2 + 20, middle.x), max(TOP_ROOM + 60, middle.y))
