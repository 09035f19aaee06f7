"""One player's card in a round: their goose, name and button, and their dice or reels."""

from goose_arcade.animation.pose import Mood
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import Dice
from goose_arcade.engine.state import Peon
from goose_arcade.engine.turns import COUNTDOWN, Turn
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK, RED, SAFE, SMALL
from goose_arcade.ui.dice.ask import Ask
from goose_arcade.ui.dice.small_dice import draw_dice
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.round.layout import CardPlaces
from goose_arcade.ui.turn.thrower import pale
from goose_arcade.ui.widgets.prompts import Cap, draw_cap, draw_prompt


def draw_player(
    canvas: Canvas, places: CardPlaces, player: Player, mood: Mood, *, gold: bool = False
) -> None:
    canvas.panel("card", places.whole, tint=GOLD if gold else pale(player, 0.62))
    canvas.text(player.name, places.name.trimmed(right=56), BODY + 8, align="left", heading=True)
    canvas.picture(
        goose_picture(player, mood), places.goose.centre, min(256, round(places.goose.width * 1.25))
    )


def draw_button(canvas: Canvas, box: Box, cap: Cap, pad: str) -> None:
    """The button and, under it, which pad it is on."""
    box = box.trimmed(bottom=max(0, box.bottom - SAFE.bottom))
    draw_cap(canvas, box.trimmed(bottom=30 if pad else 0), cap, widest=box.width + 6)
    canvas.text(pad, box.band(-30, 30), SMALL)


def _draw_need(canvas: Canvas, places: CardPlaces, box: Box, words: str, dice: Dice) -> None:
    pips = box.column(-len(dice) * box.height, len(dice) * box.height)
    canvas.text(words, box.trimmed(right=pips.width), BODY + 4, heading=True)
    for face, slot in zip(dice, pips.row(len(dice), gap=0), strict=True):
        canvas.picture(f"dice/{face}", slot.centre, round(places.hints.height * 0.9))


def draw_card(
    canvas: Canvas,
    places: CardPlaces,
    player: Player,
    peon: Peon,
    ask: Ask[Turn] | None,
    dice: Dice | None,
    *,
    honks: bool,
) -> None:
    """With no ask, the player threw these dice before the game was resumed, or sits this round out."""
    mood: Mood = "honk" if honks else "cheer" if dice else "stand" if ask else "sleep"
    draw_player(canvas, places, player, mood, gold=bool(ask and not dice and ask.turn.needed))
    square = places.name.column(-54, 54)
    if peon.square:
        canvas.picture("props/chip", square.centre, 58)
        canvas.text(str(peon.square), square.inset(4, 0), BODY - 2)
    else:
        canvas.picture("pictures/start", square.centre, 50)
    hints = places.hints.trimmed(right=8, bottom=max(0, places.hints.bottom - SAFE.bottom))
    if dice:
        draw_prompt(canvas, hints, Cap(icon="icons/check"), ask.remark if ask else "", BODY + 2)
    if ask:
        ask.draw_on_card(canvas, places.throw)
        if ask.turn.method.handicapped:
            canvas.picture("pictures/cup", places.goose.at(0.1, 0.2), 56)
        if not dice:
            _draw_hints(canvas, places, hints, ask)
            _draw_clock(canvas, places.throw, ask.turn)
    elif dice:
        draw_dice(canvas, places.throw, dice, len(dice))
    else:
        canvas.picture("icons/lock" if peon.held else "icons/hourglass", places.throw.centre, 96)


def _draw_hints(canvas: Canvas, places: CardPlaces, box: Box, ask: Ask[Turn]) -> None:
    if face := ask.turn.escape:
        canvas.picture("icons/lock", places.goose.at(0.85, 0.75), 56)
        _draw_need(canvas, places, box, _("Out with a {face}!", face=face), (face,))
    elif needed := ask.turn.needed:
        _draw_need(canvas, places, box, _("Needs {total}!", total=sum(needed)), needed)
    else:
        ask.draw_card_hints(canvas, box)


def _draw_clock(canvas: Canvas, box: Box, turn: Turn) -> None:
    """An hourglass while a shared button is someone else's, and the last seconds as they run out."""
    corner = box.at(0, 0).shifted(-6, 30)
    if turn.queued:
        canvas.picture("props/bubble", corner, 60, tint=CREAM)
        canvas.picture("icons/hourglass", corner, 44)
    elif (left := turn.seconds_left) is not None and left < COUNTDOWN - 1 and not turn.method.computer:
        canvas.picture("props/bubble", corner, 60, tint=CREAM)
        tint = RED if left < 1 else INK
        canvas.text(str(int(left) + 1), Box.around(corner, 44, 44), BODY + 8, tint, heading=True)
