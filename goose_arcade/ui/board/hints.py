"""Where each total would take the player at the reels, and whether that is good news."""

from collections import defaultdict
from collections.abc import Mapping

from goose_arcade.engine.prospects import Luck, Prospect
from goose_arcade.engine.rules import START, Dice, low_first
from goose_arcade.motion.spiral import CENTRES
from goose_arcade.ui.box import Box
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.theme import BLUE, CREAM, GREEN, RED, SMALL, Tint

LUCK_ICONS: Mapping[Luck, str] = {"win": "icons/trophy", "good": "icons/good", "bad": "icons/bad"}
LUCK_TINTS: Mapping[Luck, Tint] = {"win": GREEN, "good": GREEN, "plain": BLUE, "bad": RED}
TAG_HEIGHT = 34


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
        top = max(CENTRES[square].y - 52, 54)
        for row, (label, prospect) in enumerate(list(labelled.items())[:3]):
            _draw_tag(canvas, CENTRES[square].x, top + row * TAG_HEIGHT, label, prospect)
        if len(labelled) == 1 and prospect.end != square:
            _draw_end(canvas, square, prospect)


def _draw_tag(canvas: Canvas, x: float, top: float, label: str, prospect: Prospect) -> None:
    icon = LUCK_ICONS.get(prospect.luck)
    width = 16 * len(label) + 46
    tag = Box(x - width / 2, top, width, TAG_HEIGHT)
    canvas.panel("flat", tag.inset(-2), tint=CREAM)
    canvas.panel("flat", tag, tint=LUCK_TINTS[prospect.luck])
    if icon:
        canvas.picture("props/bubble", tag.strip(2, 32).centre, 34)
    canvas.picture(icon or "icons/dice", tag.strip(2, 32).centre, 24 if icon else 30)
    canvas.text(label, tag.trimmed(34, 4, 4, 4), SMALL, CREAM)


def _draw_end(canvas: Canvas, square: int, prospect: Prospect) -> None:
    tag = Box.around(CENTRES[square].shifted(0, 34), 76, 32)
    canvas.panel("flat", tag.inset(-2), tint=LUCK_TINTS[prospect.luck])
    canvas.panel("flat", tag, tint=CREAM)
    canvas.picture("props/arrow", tag.strip(4, 26).centre, 26, tint=LUCK_TINTS[prospect.luck])
    if prospect.end == START:
        canvas.picture("pictures/start", tag.strip(-42, 38).centre, 34)
    else:
        canvas.text(str(prospect.end), tag.trimmed(30, 3, 4, 3), SMALL)
