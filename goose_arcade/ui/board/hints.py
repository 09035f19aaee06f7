"""Where each total would take the player at the reels, and whether that is good news."""

from collections import defaultdict
from collections.abc import Mapping

from goose_arcade.animation.spiral import CENTRES, Point
from goose_arcade.engine.prospects import Luck, Prospect
from goose_arcade.engine.rules import START, Dice, low_first
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BLUE, CREAM, GREEN, RED, SAFE, SMALL, Tint

LUCK_ICONS: Mapping[Luck, str] = {"win": "icons/trophy", "good": "icons/good", "bad": "icons/bad"}
LUCK_TINTS: Mapping[Luck, Tint] = {"win": GREEN, "good": GREEN, "plain": BLUE, "bad": RED}
TAG_HEIGHT, DIGIT, ICON = 34, 16, 26


def draw_hints(
    canvas: Canvas, ahead: Mapping[Dice, Prospect], openings: Mapping[Dice, int], first: int | None
) -> None:
    """Once the first reel shows a face, only what can still come."""
    tags: defaultdict[int, dict[str, Prospect]] = defaultdict(dict)
    for dice, prospect in ahead.items():
        if first in (None, dice[0]):
            label = "{}+{}".format(*low_first(dice)) if low_first(dice) in openings else str(sum(dice))
            tags[prospect.first_stop][label] = prospect
    for square, labelled in tags.items():
        for row, (label, prospect) in enumerate(labelled.items()):
            # On the square's lower edge, where it hides no goose.
            _draw_tag(canvas, CENTRES[square].shifted(0, 42 - row * (TAG_HEIGHT + 3)), label, prospect)


def _draw_tag(canvas: Canvas, at: Point, label: str, prospect: Prospect) -> None:
    """The total, its luck and, if it leads on from this square, where it ends."""
    leads_on = prospect.end != prospect.first_stop
    digits = DIGIT * len(label) + 10
    tag = Box.around(at, digits + ICON + (2 * DIGIT + 6 if leads_on else 4), TAG_HEIGHT).kept_in(SAFE)
    canvas.panel("flat", tag.inset(-2), tint=CREAM)
    canvas.panel("flat", tag, tint=LUCK_TINTS[prospect.luck])
    canvas.text(label, tag.column(2, digits - 2), SMALL, CREAM)
    sign, end = tag.column(digits, ICON).centre, tag.trimmed(left=digits + ICON, right=4)
    if icon := LUCK_ICONS.get(prospect.luck):
        canvas.picture("props/bubble", sign, ICON + 2)
    canvas.picture(icon or "icons/dice", sign, ICON - 6 if icon else ICON)
    if leads_on and prospect.end == START:
        canvas.picture("pictures/start", end.centre, 32)
    elif leads_on:
        canvas.text(str(prospect.end), end, SMALL, CREAM)
