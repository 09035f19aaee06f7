"""The scenes in which a goose stays where it is. A stop's last pose is how the goose then waits."""

from collections.abc import Callable, Mapping
from math import cos, sin, tau

from goose_arcade.animation.choreography import Fortune, Scene
from goose_arcade.animation.easing import arc, overshoot, part, smooth, wave
from goose_arcade.animation.pose import Mood, Pose, Prop
from goose_arcade.animation.spiral import POT, Point


def well(feet: Point, progress: float) -> Pose:
    """The goose teeters over the shaft, drops out of sight, and comes up dripping."""
    teeter, fall = part(progress, 0, 0.3), part(progress, 0.3, 0.48)
    wet, risen = part(progress, 0.48, 0.85), overshoot(part(progress, 0.72, 1))
    built = overshoot(part(progress, 0, 0.15))
    props = (
        Prop("props/well-back", feet.shifted(0, -22), 100, built, behind=True),
        Prop("props/well-front", feet.shifted(0, -2), 100, built),
        Prop(
            "props/splash", feet.shifted(0, -66 - 40 * wet), 130, overshoot(wet), alpha=min(1, 2 * arc(wet))
        ),
    )
    if fall < 1:
        lift = 50 * smooth(min(1, 3 * teeter)) * (1 - fall * fall)
        return Pose(
            feet, "gasp", lift, 1 + 0.2 * fall, 12 * wave(teeter, 3), 1 - 0.7 * fall * fall, props=props
        )
    return Pose(feet, "sad", zoom=risen, props=props)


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
    squash = 1 - 0.2 * arc(part(progress, 0.3, 0.55))
    return Pose(feet, "gasp" if progress < 0.55 else "sad", squash=squash, props=(bars,))


def wait(feet: Point, progress: float) -> Pose:
    return Pose(feet, "sad", props=(_sign("icons/hourglass", feet, progress, 360 * smooth(progress)),))


def miss(feet: Point, progress: float) -> Pose:
    return wait(feet, progress)._replace(angle=8 * wave(progress, 2))


def free(feet: Point, progress: float) -> Pose:
    key = _sign("props/key", feet, progress, 30 * wave(progress, 2))
    return _rejoice(feet, progress, 2)._replace(props=(key, *_burst("props/sparkle", feet, progress)))


def escape(feet: Point, progress: float) -> Pose:
    """The goose crouches, and springs out."""
    crouch, spring = arc(part(progress, 0, 0.3)), part(progress, 0.25, 0.85)
    sparkles = _burst("props/sparkle", feet, part(progress, 0.25, 1))
    return Pose(feet, "cheer", 60 * arc(spring), 1 - 0.25 * crouch, props=sparkles)


def stay(feet: Point, progress: float) -> Pose:
    """The goose strains to get out, and sinks back."""
    strain, slump = part(progress, 0, 0.55), arc(part(progress, 0.55, 1))
    mood: Mood = "honk" if strain < 1 else "sad"
    return Pose(feet, mood, 16 * arc(strain * 2 % 1), 1 - 0.15 * slump, 8 * wave(strain, 3))


def needed_face(feet: Point, progress: float, face: int, *, thrown: bool) -> tuple[Prop, ...]:
    """The face that frees a held goose, ticked or crossed."""
    die = Prop(f"dice/{face}", feet.shifted(-78, -90), 60, overshoot(part(progress, 0, 0.3)))
    mark = "icons/good" if thrown else "icons/bad"
    return die, Prop(mark, die.at.shifted(-24, 26), 30, overshoot(part(progress, 0.2, 0.5)))


def forfeit(feet: Point, progress: float) -> Pose:
    return Pose(feet, "gasp", 14 * arc(progress), props=(_sign("props/question", feet, progress, 0),))


def landmark(picture: str, feet: Point) -> Prop:
    """A square's picture, held up beside the goose that stands on it and would hide it."""
    return Prop(f"pictures/{picture}", feet.shifted(-76, -84), 84, behind=True)


def pay(feet: Point, progress: float) -> Pose:
    flown = smooth(progress)
    coin = Prop(
        "props/coin",
        feet.shifted(0, -50).towards(POT, flown).shifted(0, -130 * arc(flown)),
        60,
        on_ground=True,
    )
    return Pose(feet, "sad", props=(coin._replace(angle=720 * flown),))


def again(feet: Point, progress: float) -> Pose:
    return _rejoice(feet, progress, 1)._replace(
        props=(_sign("icons/dice", feet, progress, 20 * wave(progress, 2)),)
    )


def finish(feet: Point, progress: float) -> Pose:
    grown = overshoot(part(progress, 0, 0.25))
    rays = Prop("props/rays", feet.shifted(0, -60), 420, grown, 50 * progress, behind=True)
    ripple = Prop("props/ripple", feet.shifted(0, 6), 200, 0.6 + progress, alpha=1 - progress, behind=True)
    props = (rays, ripple, *_burst("props/sparkle", feet, progress * 2 % 1))
    return _rejoice(feet, progress, 4)._replace(zoom=1 + 0.15 * grown, props=props)


def home(feet: Point, progress: float) -> Pose:
    splash = Prop(
        "props/splash", feet.shifted(0, -40), 170, overshoot(progress), alpha=min(1, 2 * arc(progress))
    )
    return _rejoice(feet, progress, 2)._replace(props=(splash._replace(behind=True),))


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
            on_ground=True,
        )
        for flown in flights
        if 0 < flown < 1
    )


def crown(feet: Point, progress: float) -> Pose:
    return Pose(feet, "cheer", props=_burst("props/sparkle", feet, progress))


def arrive(feet: Point, progress: float, fortune: Fortune | None) -> Pose:
    """The goose sees what it has landed on."""
    if fortune == "bad":
        alarm = Prop("props/alarm", feet.shifted(0, -140), 70, overshoot(part(progress, 0, 0.5)))
        return Pose(feet, "gasp", squash=1 + 0.12 * arc(progress), props=(alarm,))
    return Pose(feet, "cheer", squash=1 - 0.18 * smooth(progress)) if fortune else Pose(feet)


def react(feet: Point, progress: float, fortune: Fortune | None) -> Pose:
    """The goose takes in where a journey has left it."""
    if fortune == "bad":
        stars = Prop("props/dizzy", feet.shifted(0, -108), 84, angle=10 * wave(progress, 2))
        return Pose(feet, "sad", squash=1 - 0.15 * arc(part(progress, 0, 0.4)), props=(stars,))
    return _rejoice(feet, progress, 1)._replace(props=(_sign("props/heart", feet, progress, 0),))


def come(feet: Point, progress: float) -> Pose:
    return Pose(
        feet, "cheer", zoom=overshoot(part(progress, 0.1, 0.6)), props=_burst("props/puff", feet, progress)
    )


def go(feet: Point, progress: float) -> Pose:
    return Pose(
        feet, "cheer", zoom=1 - part(progress, 0.3, 0.8), props=_burst("props/feather", feet, progress)
    )


def _rejoice(feet: Point, progress: float, jumps: int) -> Pose:
    return Pose(feet, "cheer", 26 * arc(progress * jumps % 1))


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
            frill=True,
        )
        for ray in range(7)
    )


STANDING_SCENES: Mapping[Scene, Callable[[Point, float], Pose]] = {
    "well": well, "inn": inn, "jail": jail, "wait": wait, "miss": miss, "free": free, "pay": pay,
    "again": again, "crown": crown, "finish": finish, "come": come, "go": go,
    "escape": escape, "stay": stay, "forfeit": forfeit, "home": home,
}  # fmt: skip
