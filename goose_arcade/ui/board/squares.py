"""The squares, placed from the rule set, so that any rule file gets the right board."""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, degrees, dist

from goose_arcade.animation.spiral import Point, track_of
from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.rules import START, Rules
from goose_arcade.language import _
from goose_arcade.language.effects import in_force
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.stamps import Fit
from goose_arcade.render.theme import CREAM, SMALL, TRAIL_BACK, TRAIL_ON, Tint
from goose_arcade.ui.board.numbers import draw_number

TILE, PICTURE = 112, 84
DOT_SPACING = 30
BADGE, BADGE_CORNERS = 42, ((-34, -34), (34, -34), (-38, 8))


def square_box(rules: Rules, number: int) -> Box:
    return Box.around(
        track_of(rules).centres[number], *{START: (300, 130), rules.finish: (150, 100)}.get(number, (96, 96))
    )


def square_at(rules: Rules, point: Point) -> int | None:
    return next(
        (number for number in range(rules.finish + 1) if square_box(rules, number).holds(point)), None
    )


def draw_squares(canvas: Canvas, rules: Rules) -> None:
    canvas.backdrop = rules.board.name
    canvas.paste(_board(canvas.fit, canvas.seen_at, rules))
    sign = Box.around(track_of(rules).start_sign, 124, 34)
    canvas.panel("dark", sign)
    canvas.text(_("Start"), sign.inset(8, 2), SMALL, CREAM, heading=True)


def draw_taken(canvas: Canvas, rules: Rules, number: int, tint: Tint) -> None:
    """A plain square takes its goose's colour, which also hides the big number behind the goose."""
    if square_picture(rules, number) is None:
        red, green, blue = ((level + 255) // 2 for level in tint)
        canvas.picture(
            "tiles/plain-0",
            track_of(rules).centres[number],
            TILE,
            angle=track_of(rules).tilts[number],
            tint=(red, green, blue),
        )


def draw_footprints(canvas: Canvas, rules: Rules, squares: Iterable[int], tint: Tint) -> None:
    """On the path just beyond each of these squares."""
    for number in squares:
        start, end = (
            track_of(rules).centres[min(number, rules.finish - 1)],
            track_of(rules).centres[min(number + 1, rules.finish)],
        )
        at = end.towards(start, min(0.5, TILE / 2 / dist(start, end)))
        canvas.picture("props/footprint", at, 38, angle=_heading(start, end) + 90, tint=tint)


def draw_trail(canvas: Canvas, rules: Rules, origin: int, target: int) -> None:
    """Dots from a square to where it leads."""
    start, end = track_of(rules).centres[origin], track_of(rules).centres[target]
    tint = TRAIL_ON if target > origin else TRAIL_BACK
    dots = max(2, int(dist(start, end) / DOT_SPACING))
    for dot in range(2, dots - 1):
        canvas.picture("props/dot", start.towards(end, dot / dots), 24, tint=tint)
    canvas.picture("props/arrow", start.towards(end, 1 - 1 / dots), 44, angle=_heading(start, end), tint=tint)


@lru_cache(maxsize=16)
def _board(fit: Fit, seen_at: float, rules: Rules) -> Canvas:
    canvas = Canvas(fit, seen_at=seen_at)
    for number in range(START + 1, rules.finish):
        canvas.picture(
            f"tiles/{_tile(rules, number)}",
            track_of(rules).centres[number],
            TILE,
            angle=track_of(rules).tilts[number],
        )
    for number in range(START + 1, rules.finish):
        if picture := square_picture(rules, number):
            canvas.picture(picture, track_of(rules).centres[number].shifted(0, -8), PICTURE)
        for badge, corner in zip(_badges(rules, number), BADGE_CORNERS, strict=False):
            at = track_of(rules).centres[number].shifted(*corner)
            canvas.picture("props/bubble", at, BADGE)
            canvas.picture(badge, at, BADGE - 10)
    for number in range(START + 1, rules.finish):
        draw_number(canvas, rules, number)
    draw_number(canvas, rules, rules.finish)
    return canvas


def _badges(rules: Rules, number: int) -> list[str]:
    """What a square does that its picture would not tell."""
    square, flies = rules.square(number), number in rules.geese
    badges = {
        "pictures/goose": flies and rules.picture(number) != "goose",
        "props/coin": flies and square.pay,
        "props/question": square.forfeit,
    }
    return [badge for badge, shown in badges.items() if shown]


def _tile(rules: Rules, number: int) -> str:
    square = rules.square(number)
    target = number if square.go_to is None else square.go_to
    if number in rules.geese or rules.picture(number) == "goose":
        return "goose"
    if target < number or square.wait or square.hold:
        return "bad"
    lucks = {effect.luck for effect in in_force(square)}
    if target > number or "good" in lucks:
        return "good"
    return "bad" if "bad" in lucks else f"plain-{number * 7 // 3 % 4}"


def _heading(start: Point, end: Point) -> float:
    return degrees(atan2(end.y - start.y, end.x - start.x))
