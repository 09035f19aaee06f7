"""The dice of a move: tumbling large over the board, and then in a corner, counting the hops."""

from random import Random

from goose_arcade.animation.easing import arc
from goose_arcade.animation.spiral import Point
from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import FACES, Dice
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, LARGE
from goose_arcade.ui.dice.pips import PIP_STEP, PIPS
from goose_arcade.ui.play_layout import DICE_CARD, PANEL
from goose_arcade.ui.players.cards import pale

LARGE_DIE, SMALL_DIE = 280, 170
TABLE = Point(PANEL.centre.x - 40, 480)  # where the dice come to rest
THROWN_FROM = -900  # sideways from there


def draw_tumbling(canvas: Canvas, dice: Dice, tumble: float) -> None:
    """The dice bounce across the board and, when `tumble` reaches 1, lie still."""
    left = (1 - tumble) ** 2
    for side, face in zip((-1, 1) if len(dice) == 2 else (0,), dice, strict=True):
        if tumble < 1:
            face = Random(side * int(tumble * 6) + face).choice(FACES)
        floor = TABLE.shifted(side * LARGE_DIE * 0.5 + THROWN_FROM * left, side * 90 * left)
        lift = 170 * arc(tumble * 2 % 1) * (1 - tumble * 0.8)
        canvas.picture(f"dice/{face}", floor.shifted(0, -lift), LARGE_DIE, angle=-(500 + side * 90) * left)


def draw_count(canvas: Canvas, player: Player, dice: Dice, hops: int) -> None:
    """One pip lights up for each hop, so that a child can count along."""
    canvas.panel("card", DICE_CARD, tint=pale(player, 0.62))
    heading = DICE_CARD.inset(20, 16).band(0, 60)
    canvas.picture(head_picture(player), heading.column(0, 62).centre, 62)
    canvas.text(player.name, heading.trimmed(68, 6, 18, 6), LARGE, align="left", heading=True)
    boxes = DICE_CARD.trimmed(top=70, bottom=14).row(len(dice), SMALL_DIE)
    for face, box in zip(dice, boxes, strict=True):
        canvas.picture(f"dice/{face}", box.centre, SMALL_DIE)
    for pip in pips_of(dice, boxes, SMALL_DIE)[:hops]:
        canvas.picture("props/bubble", pip, 36, tint=GOLD)


def pips_of(dice: Dice, boxes: list[Box], size: float) -> list[Point]:
    """In the order in which they are counted, for dice of this size in these boxes."""
    return [
        box.centre.shifted(x * size * PIP_STEP, y * size * PIP_STEP)
        for face, box in zip(dice, boxes, strict=True)
        for x, y in PIPS[face]
    ]
