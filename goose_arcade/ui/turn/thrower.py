"""The player who is up: called out large over the board, and then at the head of the panel."""

from goose_arcade.animation.easing import arc, overshoot, part, smooth
from goose_arcade.animation.spiral import FEET, Point
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import Dice
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, GOOSE_TINTS, LARGE, TITLE
from goose_arcade.ui.play_layout import BOARD_ROOM, PANEL
from goose_arcade.ui.players.cards import goose_picture, pale

CALL_SECONDS = 0.9
GOOSE, CALLED_ZOOM = 364, 1.2
FEET_IN_PANEL = PANEL.at(0.47, 0).shifted(0, 356)
FEET_WHEN_CALLED = BOARD_ROOM.at(0.5, 0.72)
RIBBON = 560


def draw_panel(canvas: Canvas, player: Player, *, big_moment: bool) -> None:
    canvas.panel("card", PANEL, tint=GOLD if big_moment else pale(player, 0.62))


def draw_thrower(canvas: Canvas, player: Player, called: float) -> None:
    """As `called` goes from 0 to 1 the goose pops up, honks, and flies to the panel."""
    flown = smooth(part(called, 0.62, 1))
    feet = FEET_WHEN_CALLED.towards(FEET_IN_PANEL, flown)
    zoom = overshoot(part(called, 0, 0.2)) * (CALLED_ZOOM + (1 - CALLED_ZOOM) * flown)
    middle = feet.shifted(0, -GOOSE * FEET * zoom - 30 * arc(part(called, 0.2, 0.55)))
    if flown < 1:
        canvas.picture(
            "props/rays", middle, 420, zoom=1.15 * zoom, tint=GOOSE_TINTS[player.colour], alpha=1 - flown
        )
    canvas.picture(goose_picture(player, "cheer" if flown < 1 else "stand"), middle, GOOSE, zoom=zoom)
    if 0.2 < called < 0.62:
        canvas.picture("props/note", middle.shifted(GOOSE * 0.66, -GOOSE * 0.36), 104, angle=-20)
    if called > 0.1:
        draw_name(canvas, player, feet.shifted(0, 44))


def draw_name(canvas: Canvas, player: Player, at: Point) -> None:
    canvas.picture("props/ribbon", at, RIBBON, tint=pale(player, 0.55))
    canvas.text(player.name, Box.around(at.shifted(0, -14), 410, 66), TITLE, heading=True)


def draw_need(canvas: Canvas, words: str, dice: Dice) -> None:
    """Over the board: the throw that would win or free the goose, in words and in pips."""
    plate = Box(BOARD_ROOM.x + 44, 884, BOARD_ROOM.width - 36, 162)
    text, pips = canvas.blank(), 145 * len(dice)
    covered = text.text(words, plate.trimmed(50, 30, pips + 50, 30), TITLE + LARGE // 2, heading=True)
    plate = plate._replace(x=covered.x - 50, width=covered.width + pips + 100)
    canvas.panel("chosen", plate)
    canvas.paste(text)
    for face, box in zip(dice, plate.column(-pips - 26, pips).row(len(dice)), strict=True):
        canvas.picture(f"dice/{face}", box.centre, 140)
