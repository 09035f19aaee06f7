"""The throwing of a round: every player's card at once."""

from goose_arcade.animation.pose import Mood
from goose_arcade.animation.spiral import Point
from goose_arcade.controls.press import DIRECTIONS, Press
from goose_arcade.engine.choice_turns import ANSWER_TIME
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GREEN
from goose_arcade.session import Session
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.egg import draw_crack
from goose_arcade.ui.dice.throwing import Throwing
from goose_arcade.ui.round.buttons import Buttons
from goose_arcade.ui.round.card import draw_player, draw_throwing
from goose_arcade.ui.turn.caption import draw_caption

CRACK = 260  # wide


class RoundShow(Throwing):
    def __init__(self, session: Session, app: App) -> None:
        super().__init__(session, app)
        self.layout = app.seating.layout(self.race)
        self._buttons = Buttons(session, app.devices.claims)
        app.mixer.play("shuffle")

    def hand_over(self) -> None:
        self._buttons.hand_over(self._app.clock())

    def press(self, press: Press) -> bool:
        self._buttons.line_up(press.at)
        waiting = [
            ask
            for ask in self.asks.values()
            if not (ask.turn.done or ask.on_phone or ask.turn.method.computer)
        ]
        # A pad's arrows may be somebody's own button, and then they steer nothing.
        is_own = press.command in DIRECTIONS and any(
            self._app.devices.claims.owns(one, press) for one in self.race.present
        )
        if not is_own and any(
            ask.takes(press) for ask in (waiting[::-1] if press.command == "erase" else waiting)
        ):
            return True
        if not self._buttons.claims(press):
            return False
        if (seat := self._buttons.seat_for(press)) is not None and self.asks[seat].admits(press):
            self.asks[seat].pressed()
            self._session.press(seat, press.at, more_to_come=True)
            self._buttons.line_up(press.at)
        return True

    def update(self, seconds: float, *, covered: bool) -> None:
        now = self._app.clock()
        self._buttons.line_up(now)
        super().update(seconds, covered=covered)
        for seat, ask in self.asks.items():
            if ask.settled and not ask.turn.done:
                self._session.press(seat, now)

    def draw(self, canvas: Canvas) -> None:
        for seat, places in self.layout.cards.items():
            ask, dice = self.asks.get(seat), self.race.declaration(seat).throw.dice
            peon = self.race.state.peons[seat]._replace(eggs=self.eggs(seat))
            if peon.square is None:
                peon = peon._replace(square=self.race.rules.finish)
            mood: Mood = "stand" if ask and not ask.turn.done else "cheer" if ask or dice else "sleep"
            draw_player(canvas, places, self._session.players[seat], peon, mood)
            draw_throwing(canvas, places, peon, ask, dice, self._app.cap_of(self._session.players[seat]))
        for seat, progress in self.cracks.items():
            # Beside its card and over the board, so that it hides no reel.
            room, card = self.layout.board.inset(CRACK / 2, CRACK * 0.8), self.layout.cards[seat].whole.centre
            at = Point(min(max(card.x, room.x), room.right), min(max(card.y, room.y), room.bottom))
            draw_crack(canvas, at, CRACK, canvas.moving(progress, 0.6))
        self._draw_notice(canvas)

    def _draw_notice(self, canvas: Canvas) -> None:
        if answers := self.answers:
            answers[0].draw_card(canvas)
            left = [
                ask.turn.seconds_left or 0
                for ask in answers
                if ask.points or (ask.on_phone and not ask.turn.done)
            ]
            if any(left):
                bar = answers[0].room.inset(40, 0).band(12, 12)
                canvas.fill(bar.column(0, bar.width * min(filter(None, left)) / ANSWER_TIME), GREEN)
        elif any(ask.covered for ask in self.asks.values()):
            notice = Box.around(self.layout.board.centre, 1000, 90)
            draw_caption(canvas, _("Click the window to go on"), "icons/mouse", notice)
        elif self.layout.caption:
            words = _("Round {number}: everybody throw!", number=self.race.state.round)
            draw_caption(canvas, words, "pictures/all-together", self.layout.caption)
