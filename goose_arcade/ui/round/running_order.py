"""Beside the board while a round moves: who threw what, who is moving, and how it ended for each."""

from goose_arcade.animation.move import Move
from goose_arcade.animation.symbols import square_picture
from goose_arcade.animation.timeline import Timeline
from goose_arcade.engine import events as ev
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Dice
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, GOLD
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.turn.thrower import pale

ROOM = Box(1346, 108, 528, 918)
TALLEST_ROW = 110


def draw_running_order(canvas: Canvas, race: Race, timeline: Timeline) -> None:
    """The goose that is furthest back moves first, and stands lowest."""
    throws = [(move, threw) for move in timeline.moves if isinstance(threw := move.step.events[0], ev.Threw)]
    for (move, threw), row in zip(throws[::-1], throw_rows(len(throws)), strict=True):
        draw_throw_row(canvas, row, race.players[threw.seat], threw.dice, moving=move in timeline.under_way)
        if picture := _latest(race, move):
            canvas.picture(picture, row.column(-72, 64).centre, 60)


def throw_rows(count: int) -> list[Box]:
    return ROOM.stack(count, TALLEST_ROW, 3)


def draw_throw_row(canvas: Canvas, row: Box, player: Player, dice: Dice, *, moving: bool) -> None:
    side = round(min(72, row.height))
    canvas.panel("field", row, tint=GOLD if moving else pale(player, 0.7))
    canvas.picture(head_picture(player), row.column(6, side).centre, side)
    name = Box(row.x + side + 10, row.centre.y - 20, 260, 40)
    canvas.text(player.name, name, BODY, align="left", heading=True)
    for face, box in zip(dice, row.column(-182, 108).row(len(dice), gap=0), strict=True):
        canvas.picture(f"dice/{face}", box.centre, 52)


def _latest(race: Race, move: Move) -> str | None:
    """A picture of the last thing that has happened to this goose, or of plain hops that are over."""
    for beat in reversed(move.so_far if move.begun else ()):
        match beat.event:
            case ev.Finished():
                return "icons/trophy"
            case ev.Pushed(how=how):
                return "props/sparkle" if how == "leap" else "props/bump"
            case ev.Stopped(landing=square):
                return square_picture(race.rules, square)
            case ev.Stayed():
                return "icons/lock"
            case ev.Escaped():
                return "props/key"
            case ev.Moved(overshoots=True):
                return "icons/undo"
            case ev.Moved(how="opening" | "goose"):
                return "pictures/goose"
            case ev.Moved(how=how, path=path) if how != "walk":
                return square_picture(race.rules, path[0])
    return "props/footprint" if move.done else None
