"""Players as geese on cards, for setup and for coming and going."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from goose_arcade.animation.pose import Mood
from goose_arcade.animation.spiral import FEET, Point
from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, SMALL
from goose_arcade.ui.widgets import Button, Widget

IN_A_ROW = 6
CARD_WIDTH, CARD_HEIGHT, GAP = 264, 300, 22
ON_THE_BENCH = 5


def goose_picture(player: Player, mood: Mood = "stand") -> str:
    """Facing right. Stretch it by -1 to face left."""
    return f"geese/{player.colour}-{mood}"


def head_picture(player: Player) -> str:
    return f"geese/{player.colour}-head"


def card_boxes(room: Box, count: int) -> list[Box]:
    if count <= IN_A_ROW:
        return Box.around(room.centre, room.width, CARD_HEIGHT).row(count, CARD_WIDTH, GAP)
    upper, lower = room.stack(2, CARD_HEIGHT, GAP)
    above = ceil(count / 2)
    width = upper.row(above, CARD_WIDTH, GAP)[0].width
    return upper.row(above, width, GAP) + lower.row(count - above, width, GAP)


def draw_standing(
    canvas: Canvas,
    player: Player,
    feet: Point,
    size: int,
    mood: Mood = "stand",
    lift: float = 0,
    *,
    left: bool = False,
) -> None:
    canvas.picture("props/shadow", feet.shifted(0, -4), size * 0.68)
    middle = feet.shifted(0, -size * FEET - lift)
    canvas.picture(goose_picture(player, mood), middle, size, stretch=(-1 if left else 1, 1))


def draw_card(canvas: Canvas, box: Box, player: Player, *, mood: Mood = "stand", lift: float = 0) -> None:
    canvas.panel("card", box)
    size = round(min(box.width - 30, box.height - 66))
    draw_standing(canvas, player, box.at(0.5, 1).shifted(0, -62), size, mood, lift)
    canvas.text(player.name, box.band(-56, 46).inset(12, 0), BODY + 2, heading=True)
    if player.computer:
        canvas.picture("icons/robot", box.at(0, 1).shifted(36, -86), 50)
    button = Box(box.right - 62, box.y + 12, 50, 50)
    canvas.panel("button", button)
    canvas.picture("icons/pencil", button.centre, 38)


def draw_empty_card(canvas: Canvas, box: Box) -> None:
    canvas.panel("button", box)
    canvas.picture("icons/plus", box.at(0.5, 0.38), 104)
    canvas.text(_("Add a player"), box.band(-92, 80).inset(14, 0), heading=True)


def bench_buttons(room: Box, bench: Sequence[Player], join: Callable[[Player], object]) -> list[Widget]:
    """The first few of those who sit out, each one press from joining."""
    waiting = bench[:ON_THE_BENCH]
    return [
        Button(
            f"bench/{player.name}",
            box,
            partial(join, player),
            player.name,
            head_picture(player),
            size=SMALL + 2,
        )
        for player, box in zip(waiting, room.row(len(waiting), 270, 14), strict=True)
    ]
