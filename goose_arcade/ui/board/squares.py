"""The squares, placed from the rule set, so that any rule file gets the right board."""

from collections.abc import Sequence
from functools import lru_cache
from math import atan2, degrees, dist

from goose_arcade.animation.spiral import Point, track_of
from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.rules import RIDES, START, Rules
from goose_arcade.language import _
from goose_arcade.language.effects import in_force
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.stamps import Fit
from goose_arcade.render.theme import CREAM, SMALL, TRAIL_BACK, TRAIL_ON, WHITE, Tint
from goose_arcade.ui.board.numbers import draw_chips_over, draw_number

TILE, PICTURE = 112, 84
DOT_SPACING, SHORT_TRAIL = 30, 200
BADGE, BADGE_CORNERS = 42, ((-34, -34), (34, -34), (-38, 8))


def square_box(rules: Rules, number: int) -> Box:
    track = track_of(rules)
    sizes = {START: (300, 130), rules.finish: (150, 100)}
    return Box.around(track.centres[number], *sizes.get(number, (96 * track.scale,) * 2))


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
    canvas.settle()


def draw_taken(canvas: Canvas, rules: Rules, number: int, tint: Tint) -> None:
    """A plain square takes its goose's colour, which also hides the big number behind the goose."""
    if square_picture(rules, number) is None:
        red, green, blue = ((level + 255) // 2 for level in tint)
        in_sand = number in rules.sand  # It must still read as sand.
        _draw_tile(
            canvas, rules, number, "sand" if in_sand else "plain-0", WHITE if in_sand else (red, green, blue)
        )


def draw_footprints(canvas: Canvas, rules: Rules, squares: Sequence[int], tint: Tint) -> None:
    """On the path just beyond each of these squares, and under their numbers."""
    centres = track_of(rules).centres
    for number in squares:
        start, end = centres[min(number, rules.finish - 1)], centres[min(number + 1, rules.finish)]
        at = end.towards(start, min(0.5, TILE * track_of(rules).scale / 2 / dist(start, end)))
        canvas.picture("props/footprint", at, 38, angle=_heading(start, end) + 90, tint=tint)
    draw_chips_over(canvas, rules, sorted({number + beyond for number in squares for beyond in (0, 1)}))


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
    canvas, track, numbers = Canvas(fit, seen_at=seen_at), track_of(rules), range(START + 1, rules.finish)
    for number in numbers:
        _draw_tile(canvas, rules, number, _tile(rules, number))
    for number in numbers:
        target = rules.square(number).go_to or number
        # A longer trail would run over other squares' numbers. Its chip says where it leads.
        is_short = 0 < dist(track.centres[number], track.centres[target]) < SHORT_TRAIL * track.scale
        if rules.picture(number) in RIDES and is_short:
            draw_trail(canvas, rules, number, target)
    for number in numbers:
        if picture := square_picture(rules, number):
            canvas.picture(picture, track.centres[number].shifted(0, -8 * track.scale), PICTURE * track.scale)
        for badge, (right, down) in zip(_badges(rules, number), BADGE_CORNERS, strict=False):
            at = track.centres[number].shifted(right * track.scale, down * track.scale)
            canvas.picture("props/bubble", at, BADGE)
            canvas.picture(badge, at, BADGE - 10)
    for number in (*numbers, rules.finish):
        draw_number(canvas, rules, number)
    return canvas


def _draw_tile(canvas: Canvas, rules: Rules, number: int, tile: str, tint: Tint = WHITE) -> None:
    track = track_of(rules)
    canvas.picture(
        f"tiles/{tile}", track.centres[number], TILE * track.scale, angle=track.tilts[number], tint=tint
    )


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
    if number in rules.sand:
        return "sand"
    if number in rules.geese or rules.picture(number) == "goose":
        return "goose"
    if target < number or square.wait or square.hold:
        return "bad"
    lucks = {effect.luck for effect in in_force(square)}
    if target > number or "good" in lucks:
        return "good"
    stones = track_of(rules).stones
    return "bad" if "bad" in lucks else stones[number * 7 // 3 % len(stones)]


def _heading(start: Point, end: Point) -> float:
    return degrees(atan2(end.y - start.y, end.x - start.x))
