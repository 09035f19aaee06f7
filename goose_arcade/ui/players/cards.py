"""Players as geese on cards, for setup and for coming and going."""

from math import ceil

from goose_arcade.animation.pose import Mood
from goose_arcade.animation.spiral import FEET, Point
from goose_arcade.engine.players import Player
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, GOOSE_TINTS, WHITE, Tint

IN_A_ROW = 6
CARD_WIDTH, CARD_HEIGHT, GAP = 330, 380, 16
NAME_HEIGHT = 56


def goose_picture(player: Player, mood: Mood = "stand") -> str:
    """Facing right. Stretch it by -1 to face left."""
    return f"geese/{player.colour}-{mood}"


def card_boxes(room: Box, count: int, in_a_row: int = IN_A_ROW) -> list[Box]:
    """Cards of one size in the middle of the room, in as few rows as they fit, and about as many in each."""
    rows = ceil(count / in_a_row)
    columns = ceil(count / rows)
    width = room.row(columns, CARD_WIDTH, GAP)[0].width
    height = min(room.height, rows * (width * CARD_HEIGHT / CARD_WIDTH + GAP) - GAP)
    bands = Box.around(room.centre, room.width, height).stack(rows, CARD_HEIGHT, GAP)
    return [
        box
        for row, band in enumerate(bands)
        for box in band.row(min(columns, count - row * columns), width, GAP)
    ]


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


def draw_card(
    canvas: Canvas,
    box: Box,
    player: Player,
    *,
    mood: Mood = "stand",
    lift: float = 0,
    badge: str = "icons/pencil",
) -> None:
    """The badge in the corner shows what pressing the card does."""
    canvas.panel("card", box)
    size = round(min(box.width - 30, box.height - NAME_HEIGHT - 4))
    draw_standing(canvas, player, box.at(0.5, 1).shifted(0, -NAME_HEIGHT - 2), size, mood, lift)
    canvas.text(player.name, box.band(-NAME_HEIGHT, 46).inset(14, 0), BODY + 2, heading=True)
    if player.computer:
        canvas.picture("icons/robot", box.at(0, 1).shifted(38, -86), 50)
    if player.dice_mode:
        canvas.picture(f"pictures/mode-{player.dice_mode}", box.at(1, 1).shifted(-40, -86), 50)
    button = Box(box.right - 62, box.y + 12, 50, 50)
    canvas.panel("button", button)
    canvas.picture(badge, button.centre, 38)


def pale(player: Player, share: float) -> Tint:
    """A player's colour with this share of white in it, so that ink can be read on it."""
    red, green, blue = (
        round(level + (white - level) * share)
        for level, white in zip(GOOSE_TINTS[player.colour], WHITE, strict=True)
    )
    return red, green, blue
