"""The scenes in which a goose stays where it is. A stop's last pose is how the goose then waits."""

from collections.abc import Callable, Mapping
from math import cos, sin, tau

from goose_arcade.animation.choreography import Scene
from goose_arcade.animation.easing import arc, overshoot, part, smooth, wave
from goose_arcade.animation.pose import Pose, Prop
from goose_arcade.animation.spiral import POT, Point


def well(feet: Point, progress: float) -> Pose:
    fall, wet = part(progress, 0, 0.45), part(progress, 0.45, 1)
    wall = Prop("props/well-front", feet.shifted(0, -2), 100, overshoot(part(progress, 0, 0.2)))
    splash = Prop(
        "props/splash", feet.shifted(0, -50 - 30 * wet), 110, overshoot(wet), alpha=min(1, 2 * arc(wet))
    )
    return Pose(feet, "sad", 80 * arc(fall), zoom=1 - 0.45 * arc(wet), props=(wall, splash))


def inn(feet: Point, progress: float) -> Pose:
    tucked = smooth(part(progress, 0.1, 0.5))
    blanket = Prop("props/blanket", feet.shifted(0, -2 - 60 * (1 - tucked)), 92, alpha=tucked)
    snore = Prop("props/zzz", feet.shifted(-32, -78), 50, overshoot(part(progress, 0.5, 0.8)))
    return Pose(
        feet, "sleep" if progress > 0.25 else "stand", squash=1 - 0.1 * arc(tucked), props=(blanket, snore)
    )


def jail(feet: Point, progress: float) -> Pose:
    fall = part(progress, 0, 0.35)
    above = 170 * (1 - fall * fall) + 14 * arc(part(progress, 0.35, 0.55))
    bars = Prop("props/bars", feet.shifted(0, -44 - above), 112, alpha=min(1, 3 * fall))
    return Pose(feet, "sad", squash=1 - 0.2 * arc(part(progress, 0.3, 0.55)), props=(bars,))


def wait(feet: Point, progress: float) -> Pose:
    return Pose(feet, "sad", props=(_sign("icons/hourglass", feet, progress, 360 * smooth(progress)),))


def miss(feet: Point, progress: float) -> Pose:
    return wait(feet, progress)._replace(angle=8 * wave(progress, 2))


def free(feet: Point, progress: float) -> Pose:
    key = _sign("props/key", feet, progress, 30 * wave(progress, 2))
    return _rejoice(feet, progress, 2)._replace(props=(key, *_burst("props/sparkle", feet, progress)))


def pay(feet: Point, progress: float) -> Pose:
    flown = smooth(progress)
    coin = Prop("props/coin", feet.shifted(0, -50).towards(POT, flown).shifted(0, -130 * arc(flown)), 60)
    return Pose(feet, "sad", props=(coin._replace(angle=720 * flown),))


def again(feet: Point, progress: float) -> Pose:
    return _rejoice(feet, progress, 1)._replace(
        props=(_sign("icons/dice", feet, progress, 20 * wave(progress, 2)),)
    )


def finish(feet: Point, progress: float) -> Pose:
    grown = overshoot(part(progress, 0, 0.25))
    rays = Prop("props/rays", feet.shifted(0, -60), 420, grown, 50 * progress, behind=True)
    props = (rays, *_burst("props/sparkle", feet, progress * 2 % 1))
    return _rejoice(feet, progress, 4)._replace(zoom=1 + 0.15 * grown, props=props)


def winnings(feet: Point, progress: float) -> tuple[Prop, ...]:
    """The pot's coins, on their way to the winner."""
    flights = (part(progress, 0.07 * coin, 0.07 * coin + 0.35) for coin in range(9))
    return tuple(
        Prop(
            "props/coin",
            POT.towards(feet.shifted(0, -60), flown).shifted(0, -160 * arc(flown)),
            60,
            1,
            540 * flown,
        )
        for flown in flights
        if 0 < flown < 1
    )


def come(feet: Point, progress: float) -> Pose:
    return Pose(
        feet, "cheer", zoom=overshoot(part(progress, 0.1, 0.6)), props=_burst("props/puff", feet, progress)
    )


def go(feet: Point, progress: float) -> Pose:
    return Pose(
        feet, "cheer", zoom=1 - part(progress, 0.3, 0.8), props=_burst("props/feather", feet, progress)
    )


def _rejoice(feet: Point, progress: float, jumps: int) -> Pose:
    return Pose(feet, "cheer", 40 * arc(progress * jumps % 1))


def _sign(picture: str, feet: Point, progress: float, angle: float) -> Prop:
    zoom, alpha = overshoot(part(progress, 0, 0.3)), part(1 - progress, 0, 0.15)
    return Prop(picture, feet.shifted(0, -130), 68, zoom, angle, alpha)


def _burst(picture: str, feet: Point, progress: float) -> tuple[Prop, ...]:
    reach = 30 + 70 * progress
    return tuple(
        Prop(
            picture,
            feet.shifted(reach * cos(tau * ray / 7), reach * sin(tau * ray / 7) - 50),
            44,
            alpha=arc(progress),
        )
        for ray in range(7)
    )


STANDING_SCENES: Mapping[Scene, Callable[[Point, float], Pose]] = {
    "well": well, "inn": inn, "jail": jail, "wait": wait, "miss": miss, "free": free, "pay": pay,
    "again": again, "finish": finish, "come": come, "go": go,
}  # fmt: skip
