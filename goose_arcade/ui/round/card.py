"""One player's card in a round: while they throw, and while the geese move."""

from goose_arcade.animation.pose import Mood
from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import START, Dice
from goose_arcade.engine.state import Peon
from goose_arcade.engine.turns import COUNTDOWN, Turn
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK, LARGE, RED, SAFE, STAGE
from goose_arcade.session.journeys import Journey
from goose_arcade.ui.dice.ask import Ask
from goose_arcade.ui.dice.egg import draw_eggs
from goose_arcade.ui.dice.small_dice import draw_dice, draw_square, draw_way
from goose_arcade.ui.players.cards import goose_picture, pale
from goose_arcade.ui.seating import GOOSE_ROOM, CardPlaces
from goose_arcade.ui.widgets.meters import draw_seconds
from goose_arcade.ui.widgets.prompts import Cap, draw_cap, draw_prompt


def draw_player(canvas: Canvas, places: CardPlaces, player: Player, peon: Peon, mood: Mood) -> None:
    canvas.panel("card", places.whole, tint=pale(player, 0.55))
    whole = places.goose.width > GOOSE_ROOM
    facing = -1 if places.goose.x > STAGE.centre.x and whole else 1
    picture = goose_picture(player, mood) if whole else head_picture(player)
    canvas.picture(picture, places.goose.centre, places.goose.width, stretch=(facing, 1))
    canvas.text(player.name, places.name, BODY + 6, heading=True)
    draw_eggs(canvas, places.eggs, peon.eggs, 44 if whole else 34)
    if peon.chilled:
        canvas.picture("props/snowflake", places.goose.at(0.5 - 0.25 * facing, 0.85), 44)


def draw_throwing(
    canvas: Canvas, places: CardPlaces, peon: Peon, ask: Ask[Turn] | None, dice: Dice | None, cap: Cap
) -> None:
    """With no ask, the player threw these dice before the game was resumed, or sits this round out."""
    canvas.panel("field", places.square)
    draw_square(canvas, places.square.inset(4, 2), peon.square or START)
    if ask and not ask.turn.done:
        draw_cap(canvas, places.button, cap, widest=places.button.width)
        ask.draw_on_card(canvas, places.throw)
        _draw_hints(canvas, places, ask)
        _draw_clock(canvas, places.throw, ask.turn)
        if ask.turn.method.handicapped:
            canvas.picture("pictures/cup", places.goose.at(0.5, 1.1), 52)
    elif ask or dice:
        draw_prompt(
            canvas,
            places.hints,
            Cap(icon=ask.mark if ask else "icons/check"),
            ask.remark if ask else "",
            BODY + 2,
        )
        if ask:
            ask.draw_on_card(canvas, places.throw)
        elif dice:
            draw_dice(canvas, places.throw, dice, len(dice))
    else:
        _draw_idle(canvas, places.throw, peon)


def draw_moving(canvas: Canvas, places: CardPlaces, peon: Peon, journey: Journey | None, dice: Dice) -> None:
    """Where the goose was and is, and under that why. Until something befalls it, that is its dice."""
    canvas.panel("field", places.hints)
    if journey:
        draw_way(canvas, places.hints.inset(4, 0), journey.origin, journey.end)
    else:
        draw_square(canvas, places.hints.inset(4, 0), peon.square or START)
    room = places.lower._replace(height=places.throw.height)
    if journey and journey.reasons:
        *earlier, (picture, word) = journey.reasons
        side = round(room.height * 0.9)
        for before in [] if picture.startswith("geese/") else earlier:  # They would look like its hat.
            canvas.picture(before.picture, room.column(0, side * 0.6).at(0.5, 0.3), side * 0.62)
            room = room.trimmed(left=side * 0.4)
        canvas.picture(
            picture, room.column(0, side).at(0.5, 0.45), side * (0.75 if picture == "props/egg" else 1)
        )
        canvas.text(
            word, room.trimmed(left=side, bottom=max(0, room.bottom - SAFE.bottom)), LARGE - 2, heading=True
        )
    elif dice:
        draw_dice(canvas, room.trimmed(bottom=12), dice, len(dice))
    else:
        _draw_idle(canvas, room, peon)


def _draw_idle(canvas: Canvas, box: Box, peon: Peon) -> None:
    canvas.picture("icons/lock" if peon.held else "icons/hourglass", box.centre, 88)


def _draw_hints(canvas: Canvas, places: CardPlaces, ask: Ask[Turn]) -> None:
    if (face := ask.turn.escape) and ask.turn.kind == ask.turn.method.mode:
        _draw_need(canvas, places.hints, _("Out with a {face}!", face=face), (face,))
    elif needed := ask.turn.needed:
        _draw_need(canvas, places.hints, _("Needs {total}!", total=sum(needed)), needed)
    else:
        ask.draw_card_hints(canvas, places.hints)


def _draw_need(canvas: Canvas, box: Box, words: str, dice: Dice) -> None:
    canvas.panel("field", box, tint=GOLD)
    side = round(box.height * 0.7)
    pips = box.column(-len(dice) * side - 6, len(dice) * side)
    canvas.text(words, box.trimmed(8, 4, pips.width + 8, 4), BODY + 2, heading=True)
    draw_dice(canvas, Box.around(pips.centre, 2 * side + 4, side), dice, len(dice))


def _draw_clock(canvas: Canvas, box: Box, turn: Turn) -> None:
    """An hourglass while a shared button is someone else's, and the last seconds as they run out."""
    corner = box.at(1, 0).shifted(-24, 14)
    if turn.queued:
        canvas.picture("props/bubble", corner, 52, tint=CREAM)
        canvas.picture("icons/hourglass", corner, 38)
    elif (left := turn.seconds_left) is not None and left < COUNTDOWN - 1 and not turn.method.computer:
        draw_seconds(canvas, corner, 54, left, RED if left < 1 else INK)
