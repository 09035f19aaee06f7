"""The scenes in which a goose goes somewhere. Each gives a pose for its path and its progress."""

from collections.abc import Callable, Mapping, Sequence
from math import atan2, degrees, dist

from goose_arcade.animation.choreography import Scene
from goose_arcade.animation.easing import arc, overshoot, part, smooth, wave
from goose_arcade.animation.pose import Mood, Pose, Prop
from goose_arcade.animation.spiral import Point, along

Path = Sequence[Point]
SPAN = 150  # of one arch of the bridge


def hop(path: Path, progress: float) -> Pose:
    air = part(progress, 0, 0.8)
    squash = 1 + 0.12 * arc(air) - 0.22 * arc(part(progress, 0.8, 1))
    return Pose(along(path, air), "hop" if air < 1 else "stand", 46 * arc(air), squash, left=_left(path, air))


def goose(path: Path, progress: float) -> Pose:
    flown = smooth(part(progress, 0.15, 0.92))
    feet, left = along(path, flown), _left(path, flown)
    aboard = min(part(progress, 0, 0.18), part(1 - progress, 0, 0.12))
    lift = smooth(aboard) * (54 + 6 * wave(progress, 3))
    wings = "props/carrier-up" if wave(progress, 3) > 0 else "props/carrier-down"
    saddle = feet.shifted(-8 if left else 8, -lift - 8)
    carrier = Prop(
        wings,
        saddle,
        210,
        zoom=0.5 + 0.5 * aboard,
        alpha=aboard,
        mirrored=bool(left),
        behind=True,
        still="props/carrier-up",
    )
    feather = Prop(
        "props/feather",
        path[0].shifted(14 * wave(progress, 2), 50 * progress - 70),
        48,
        alpha=1 - progress,
        on_ground=True,
    )
    return Pose(feet, "cheer", lift, zoom=1 - 0.2 * aboard, left=left, carried=True, props=(carrier, feather))


def bridge(path: Path, progress: float) -> Pose:
    start, end = path[0], path[-1]
    arches = max(1, round(dist(start, end) / SPAN))
    slope = (degrees(atan2(end.y - start.y, end.x - start.x)) + 90) % 180 - 90
    planks = tuple(
        Prop(
            "props/plank-bridge",
            start.towards(end, (arch + 0.5) / arches).shifted(0, -22),
            round(dist(start, end) / arches * 1.1),
            zoom=overshoot(part(progress, 0.2 * arch / arches, 0.2 * arch / arches + 0.12)),
            tilt=slope,
            on_ground=True,
            alpha=part(1 - progress, 0, 0.1),
            behind=True,
        )
        for arch in range(arches)
    )
    walked = part(progress, 0.15, 0.92)
    lift, waddle = 30 * arc(walked * arches % 1), 9 * wave(walked, 2 * arches)
    return Pose(along(path, walked), "hop", lift, angle=waddle, left=_left(path, walked), props=planks)


def maze(path: Path, progress: float) -> Pose:
    lost, grown = part(progress, 0.1, 0.6), overshoot(part(progress, 0, 0.15))
    found = smooth(part(progress, 0.62, 1))
    feet = along(path, found).shifted(38 * wave(lost, 2) + 30 * wave(found, 2), 0)
    hedges = (
        Prop(
            "props/hedge",
            path[0].shifted(right, down),
            96,
            grown,
            alpha=1 - found,
            behind=down < 0,
            on_ground=True,
        )
        for right, down in ((-42, -56), (42, -56), (-70, -18), (70, -18), (-42, 6), (42, 6))
    )
    question = Prop("props/question", feet.shifted(0, -122), 64, grown, 16 * wave(progress, 3))
    return Pose(feet, "sad", left=wave(progress + 0.06, 4) < 0, props=(*hedges, question))


def death(path: Path, progress: float) -> Pose:
    boo, swept = overshoot(part(progress, 0, 0.15)), smooth(part(progress, 0.38, 0.95))
    feet, behind = along(path, swept), 1 if path[-1].x < path[0].x else -1
    gone = part(1 - progress, 0, 0.08)
    props = [
        Prop(
            "pictures/death",
            path[0].shifted(110 * behind, -90),
            270,
            boo,
            7 * wave(progress, 3),
            gone,
            behind=True,
            on_ground=True,
        )
    ]
    if swept:
        props.append(
            Prop(
                "props/puff", along(path, swept * 0.85).shifted(0, -14), 70, alpha=gone * 0.9, on_ground=True
            )
        )
        props.append(
            Prop("props/broom", feet.shifted(74 * behind, -50), 140, 1, 26 * wave(swept, 4), gone, behind < 0)
        )
    fright = 44 * arc(part(progress, 0.1, 0.3))
    return Pose(
        feet,
        "sad" if swept else "gasp",
        fright + 20 * arc(swept),
        angle=-720 * swept * behind,
        props=tuple(props),
    )


def dice(path: Path, progress: float) -> Pose:
    pose = _vault(path, progress, "cheer", turns=1)
    die = Prop(
        "pictures/dice",
        pose.feet.shifted(0, 10 - pose.lift),
        100,
        1,
        540 * progress,
        min(1, 3 * arc(progress)),
    )
    return pose._replace(props=(die,))


def jump(path: Path, progress: float) -> Pose:
    sparkles = (
        Prop(
            "props/sparkle",
            _vault(path, max(0, progress - lag), "hop").feet,
            44,
            alpha=arc(progress),
            behind=True,
            frill=True,
            on_ground=True,
        )
        for lag in (0.08, 0.16, 0.24)
    )
    return _vault(path, progress, "hop")._replace(props=tuple(sparkles))


def bounce(path: Path, progress: float) -> Pose:
    return Pose(
        path[0],
        "gasp",
        squash=1 + 0.3 * arc(progress),
        props=(_star(path[0].shifted(-70, 0), progress)._replace(behind=True),),
    )


def lost(path: Path, progress: float) -> Pose:
    feet = along(path, smooth(part(progress, 0.5, 1)))
    cross = Prop("icons/cross", feet.shifted(0, -124), 60, overshoot(part(progress, 0, 0.3)))
    return Pose(feet, "sad", angle=12 * wave(progress, 3), props=(cross,))


def wrap(path: Path, progress: float) -> Pose:
    """The pond throws the goose back to Start in a somersault."""
    flown = part(progress, 0.2, 1)
    puff = Prop("props/puff", path[0].shifted(0, -20), 130, overshoot(flown), alpha=1 - flown, on_ground=True)
    pose = _vault(path, flown, "gasp", turns=2)
    return pose._replace(squash=1 - 0.4 * arc(part(progress, 0, 0.25)), props=(puff,))


def back(path: Path, progress: float) -> Pose:
    """The goose waddles backwards, under the dice that it threw."""
    walked = part(progress, 0.2, 1)
    feet, going_left = along(path, walked), _left(path, walked)
    thrown = Prop("pictures/dice", feet.shifted(0, -130), 70, overshoot(part(progress, 0, 0.2)))
    facing_left = None if going_left is None else not going_left
    return Pose(feet, "sad", angle=9 * wave(walked, len(path) - 1), left=facing_left, props=(thrown,))


def bump(path: Path, progress: float) -> Pose:
    pose = _vault(path, part(progress, 0.2, 1), "gasp", turns=1)
    return pose._replace(props=(_star(path[0], part(progress, 0, 0.6)),))


def swap(path: Path, progress: float) -> Pose:
    arrows = Prop(
        "icons/shuffle", path[0].shifted(0, -124), 90, overshoot(part(progress, 0, 0.3)), on_ground=True
    )
    return _vault(path, progress, "gasp")._replace(props=(arrows,))


def leap(path: Path, progress: float) -> Pose:
    """The goose crouches, and vaults over whoever is in the way."""
    crouch, flown = arc(part(progress, 0, 0.3)), part(progress, 0.25, 1)
    pose = _vault(path, flown, "cheer" if flown else "hop", turns=1)
    puff = Prop("props/puff", path[0].shifted(0, -20), 90, overshoot(flown), alpha=1 - flown, on_ground=True)
    return pose._replace(lift=pose.lift * 1.4, squash=1 - 0.3 * crouch, props=(puff,))


def _vault(path: Path, progress: float, mood: Mood, turns: int = 0) -> Pose:
    height, spin = min(70, 40 + dist(path[0], path[-1]) / 12), 360 * turns * smooth(progress)
    return Pose(
        along(path, smooth(progress)), mood, height * arc(progress), angle=spin, left=_left(path, progress)
    )


def _star(feet: Point, progress: float) -> Prop:
    zoom, alpha = overshoot(part(progress, 0, 0.4)), part(1 - progress, 0, 0.3)
    return Prop("props/bump", feet.shifted(0, -50), 170, zoom, alpha=alpha, on_ground=True)


def _left(path: Path, progress: float) -> bool | None:
    """Which way to face, unless the way is straight up or down."""
    index = min(int(progress * (len(path) - 1)), len(path) - 2)
    sideways = path[index + 1].x - path[index].x
    return sideways < 0 if abs(sideways) > 30 else None


TRAVEL_SCENES: Mapping[Scene, Callable[[Path, float], Pose]] = {
    "hop": hop, "goose": goose, "bridge": bridge, "maze": maze, "death": death, "dice": dice, "jump": jump,
    "bounce": bounce, "lost": lost, "bump": bump, "swap": swap, "leap": leap, "wrap": wrap, "back": back,
}  # fmt: skip
