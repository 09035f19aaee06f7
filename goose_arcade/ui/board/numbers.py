"""The squares' numbers. They are the only numbers on the board, and no goose that stands hides one."""

from collections.abc import Iterable, Mapping

from goose_arcade.animation.spiral import Point, Spot, track_of
from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.rules import PLAIN, START, Rules
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, GREEN, INK, LARGE, RED, SAFE, SMALL
from goose_arcade.ui.layout import SIDE

BELOW, BESIDE = 42, Point(46, 24)  # from the middle of a square to its small number
READABLE = SAFE._replace(width=SIDE.x - SAFE.x - 12)  # clear of the panel beside the board
CHIP_TEXT = SMALL + 4  # still readable when the board shrinks to make room for cards
WITH_CROWN = 1.3  # a goose's height, in its sizes


def draw_number(canvas: Canvas, rules: Rules, number: int) -> None:
    """Large on a plain square, and small at the edge of one with a picture."""
    track = track_of(rules)
    if number == rules.finish:
        canvas.text(str(number), Box.around(track.centres[number], 150, 100), LARGE + 10, RED, heading=True)
    elif _is_plain(rules, number):
        box = Box.around(track.centres[number], 80 * track.scale, 56 * track.scale)
        canvas.text(str(number), box, round(LARGE * track.scale), heading=True)
    else:
        draw_small_number(canvas, rules, number)


def draw_numbers_over(canvas: Canvas, rules: Rules, geese: Mapping[int, Spot]) -> None:
    """Once more over these geese, by square: their own numbers, and any that a hat or a crown reaches."""
    reaches = [
        Box(
            spot.feet.x - spot.size / 2,
            spot.feet.y - spot.size * WITH_CROWN,
            spot.size,
            spot.size * WITH_CROWN,
        )
        for spot in geese.values()
    ]
    for number in range(START + 1, rules.finish):
        large = _is_plain(rules, number) and number not in geese
        box = Box.around(track_of(rules).centres[number], 54, 36) if large else _small_box(rules, number)
        if number in geese or any(box.overlaps(reach) for reach in reaches):
            (draw_number if large else draw_small_number)(canvas, rules, number)


def draw_chips_over(canvas: Canvas, rules: Rules, squares: Iterable[int]) -> None:
    """Once more, the small numbers of those of these squares that have a picture."""
    for number in squares:
        if START < number < rules.finish and square_picture(rules, number):
            draw_small_number(canvas, rules, number)


def draw_small_number(canvas: Canvas, rules: Rules, number: int) -> None:
    """The square's number and, for a jump, where it leads."""
    chip, target = _small_box(rules, number), rules.square(number).go_to
    if target in (None, number):
        canvas.picture("props/chip", chip.centre, 56)
        canvas.text(str(number), chip, CHIP_TEXT)
        return
    canvas.panel("flat", chip.inset(-3), tint=INK)
    canvas.panel("flat", chip, tint=CREAM)
    canvas.text(str(number), chip.column(4, 38), CHIP_TEXT)
    tint = GREEN if target and target > number else RED
    canvas.picture("props/arrow", chip.centre, 22, tint=tint)
    if target == START:
        canvas.picture("pictures/start", chip.column(-40, 34).centre, 34)
    else:
        canvas.text(str(target), chip.column(-42, 38), CHIP_TEXT, tint)


def _small_box(rules: Rules, number: int) -> Box:
    """Under the picture or, where the hat of a goose on the square below would be, beside it."""
    centre, scale = track_of(rules).centres[number], track_of(rules).scale
    if rules.square(number).go_to not in (None, number):
        return Box.around(centre.shifted(0, BELOW * scale), 106, 32).kept_in(SAFE.inset(-4))
    below = (track_of(rules).centres[other] for other in (number - 1, number + 1) if other != START)
    if any(other.y - centre.y > abs(other.x - centre.x) for other in below):
        outwards = 1 if centre.x > track_of(rules).centres[rules.finish].x else -1
        side = -outwards if not READABLE.holds(centre.shifted(outwards * (BESIDE.x + 23), 0)) else outwards
        return Box.around(centre.shifted(side * BESIDE.x * scale, BESIDE.y * scale), 46, 30)
    return Box.around(centre.shifted(0, BELOW * scale), 46, 30)


def _is_plain(rules: Rules, number: int) -> bool:
    return number not in rules.geese and rules.square(number) == PLAIN
