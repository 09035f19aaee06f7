"""A little one's turn: any button throws, and one huge die counts the hops. No word has to be read."""

from goose_arcade.animation.move import Move
from goose_arcade.animation.symbols import square_picture
from goose_arcade.controls.press import Press
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, GREEN, RED
from goose_arcade.ui.dice.ask import TRAY
from goose_arcade.ui.dice.small_dice import draw_dice
from goose_arcade.ui.guard import Guard, Wait
from goose_arcade.ui.play_layout import PANEL
from goose_arcade.ui.turn.thrower import draw_panel, draw_thrower
from goose_arcade.ui.turn.thrown_dice import pips_of
from goose_arcade.ui.turn.turn_show import TurnShow, your_turn

# Whoever is still mashing the keys must not throw for the next child, who needs time to get a hand in.
HANDOVER = Wait(1.6, 0.8, longest=6)
PAUSES = ("ESCAPE", "start")  # all that a masher must keep off
DIE = 420
DICE = Box.around(TRAY.at(0.5, 0.45), 2 * DIE, DIE)
OUTCOME = PANEL.band(-170, 150).inset(90, 0)


class LittleShow(TurnShow):
    def hand_over(self) -> None:
        self._guard = Guard(self._app.clock(), HANDOVER)

    def press(self, press: Press) -> bool:
        if self.ask.types:
            return super().press(press)
        if not press.is_a_tap:
            return False
        # All buttons count as one. A held one repeats, and so keeps the guard up.
        too_soon = self._guard.stops(press._replace(device="", control=""))
        if not (too_soon or press.repeat or self._app.mixer.speech.busy):
            self._session.press(self.turn.seat, press.at)
        return True

    def caption(self) -> str:
        return your_turn(self._player)

    def _call(self) -> None:
        self._app.mixer.speech.say(your_turn(self._player), waited_for=True)

    def _draw_need(self, canvas: Canvas) -> None:
        """Nobody needs an exact throw, or a sentence about it."""


def draw_little_move(canvas: Canvas, race: Race, move: Move) -> None:
    """The panel stays, with the die and a picture of what befalls the goose."""
    if not isinstance(threw := move.step.events[0], ev.Threw):
        return
    player, size = race.players[threw.seat], DIE if len(threw.dice) == 1 else TRAY.width / 2
    draw_panel(canvas, player, big_moment=False)
    draw_thrower(canvas, player, 1)
    room = Box.around(DICE.centre, 2 * size + 4, size)
    draw_dice(canvas, room, threw.dice, len(threw.dice), canvas.moving(move.tumble))
    for pip in pips_of(threw.dice, room.row(len(threw.dice), size, 4), size)[: move.beat.hops]:
        canvas.picture("props/bubble", pip, round(size * 0.22), tint=GOLD)
    _draw_outcome(canvas, race, move)


def _draw_outcome(canvas: Canvas, race: Race, move: Move) -> None:
    picture, mark = OUTCOME.row(2)
    for beat in reversed(move.so_far):
        if isinstance(beat.event, ev.Finished):
            canvas.picture("pictures/pond", picture.centre, 170)
            canvas.picture("props/heart", mark.centre, 104)
            return
        if isinstance(event := beat.event, ev.Moved) and event.how != "walk":
            forward = event.path[-1] > event.path[0]
            canvas.picture(square_picture(race.rules, event.path[0]) or "pictures/star", picture.centre, 170)
            canvas.picture(
                "props/arrow",
                mark.centre,
                72,
                stretch=(1 if forward else -1, 1),
                tint=GREEN if forward else RED,
            )
            return
