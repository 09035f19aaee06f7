"""What lies over the board while geese move: the dice, the caption, and the photo of a close finish."""

from goose_arcade.animation.move import Move
from goose_arcade.animation.symbols import head_picture
from goose_arcade.animation.timeline import Timeline
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.board.commentary import commentary
from goose_arcade.ui.play_layout import CAPTION, LARGE_CAPTION
from goose_arcade.ui.round.photo import draw_photo
from goose_arcade.ui.turn.caption import draw_caption
from goose_arcade.ui.turn.thrown_dice import draw_count, draw_tumbling


def is_close_up(canvas: Canvas, move: Move | None) -> bool:
    return move is not None and not canvas.reduced_motion and move.beat.scene not in ("read", "miss")


def draw_move_overlay(canvas: Canvas, race: Race, timeline: Timeline) -> None:
    if (move := timeline.watched) is None:
        return
    scene, seat = move.beat.scene, move.beat.seat
    if scene == "photo":
        draw_photo(canvas, race, canvas.moving(move.progress))
        return
    seat = move.beat.event.seat if isinstance(move.beat.event, ev.Tricked) and seat is None else seat
    picture = "pictures/pond" if seat is None else head_picture(race.players[seat])
    draw_caption(
        canvas,
        commentary(race, move),
        picture,
        LARGE_CAPTION if is_close_up(canvas, move) else CAPTION,
    )
    if isinstance(threw := move.step.events[0], ev.Threw) and scene != "read":
        if scene == "roll":
            draw_tumbling(canvas, threw.dice, canvas.moving(move.tumble))
        elif scene in ("hop", "bounce", "arrive") or (canvas.reduced_motion and seat == threw.seat):
            draw_count(canvas, race.players[threw.seat], threw.dice, move.beat.hops)
