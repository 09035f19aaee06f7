"""One player's turn on the screen: the call, the panel with the dice or reels, and what the caption says."""

from goose_arcade.animation.choreography import SLOWNESS
from goose_arcade.animation.easing import part
from goose_arcade.controls.claims import device_of, is_phone
from goose_arcade.controls.press import Press
from goose_arcade.engine.players import Player
from goose_arcade.engine.turns import Turn
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.ui.app import App
from goose_arcade.ui.board.caption import last_news
from goose_arcade.ui.dice.ask import Ask
from goose_arcade.ui.dice.egg import draw_crack, draw_eggs
from goose_arcade.ui.dice.throwing import Throwing
from goose_arcade.ui.guard import Guard, Wait
from goose_arcade.ui.play_layout import BOARD_ROOM, CLAIM, EGGS
from goose_arcade.ui.turn.thrower import CALL_SECONDS, draw_need, draw_panel, draw_thrower
from goose_arcade.ui.widgets.prompts import Cap, claim_name, draw_cap

HANDOVER = Wait(0.4, 0.4, longest=2)  # A child who never stops tapping must get to throw.
LAST_NEWS = 2.5  # seconds for which the caption still tells how the last move ended


def your_turn(player: Player) -> str:
    return _("Your turn, {name}!", name=player.name)


class TurnShow(Throwing):
    def __init__(self, session: Session, app: App) -> None:
        super().__init__(session, app)
        (self.turn,) = session.turns.values()  # and later, the seat's next
        self._explains = self.turn.method.wild and app.first_time("wild reel")
        self._age = 0.0
        app.mixer.play(f"honk-{self._player.colour}")
        if (claim := self.claim(self.turn.seat)) and (pad := app.devices.pads.find(device_of(claim))):
            pad.rumble()
        self._call()

    @property
    def ask(self) -> Ask[Turn]:
        return self.asks[self.turn.seat]

    @property
    def called(self) -> float:
        """How far the call has come, from 0 to 1. It holds up no press."""
        if self._app.settings.reduced_motion or self.turn.done or self.race.quiz:
            return 1
        return part(self._age, 0, CALL_SECONDS * min(1, SLOWNESS[self._app.settings.pace] + 0.3))

    @property
    def lively(self) -> bool:
        return self.called < 1 or super().lively

    @property
    def hides_the_standings(self) -> bool:
        """What the thrower needs to win, or to get out, then has the foot of the screen."""
        return bool((self.turn.needed or self.turn.escape) and not self.turn.done)

    @property
    def watched(self) -> Turn | None:
        return self.turn if self.called == 1 else None

    @property
    def _player(self) -> Player:
        return self._session.players[self.turn.seat]

    def open(self, turn: Turn) -> None:
        super().open(turn)
        if turn is not self.turn and turn.kind in ("egg", "target"):
            self._app.mixer.speech.say(_("Crack an egg?") if turn.kind == "egg" else _("At whom?"))
        self.turn = turn
        self.hand_over()

    def hand_over(self) -> None:
        self._guard = Guard(self._app.clock(), HANDOVER)

    def press(self, press: Press) -> bool:
        ask, admitted = self.ask, self._app.devices.claims.admit(self._player, press, typing=self.ask.types)
        if admitted is None:
            return False
        may_be_stray = admitted.command in ("confirm", "click") and not ask.is_deliberate
        if (
            not (may_be_stray and self._guard.stops(admitted))
            and ask.confirms(admitted)
            and ask.admits(admitted)
        ):
            self._session.press(self.turn.seat, admitted.at)
        return True

    def update(self, seconds: float, *, covered: bool) -> None:
        self._age += seconds
        super().update(seconds, covered=covered)

    def _call(self) -> None:
        """Say how the last move ended, which its own scene had no time for, and who is next."""
        self._app.mixer.speech.say(last_news(self.race), your_turn(self._player))

    def caption(self) -> str:
        if self.hides_the_standings:
            return ""
        name, claim = self._player.name, self.claim(self.turn.seat)
        if self.turn.kind == "egg":
            return _("A poor throw. An egg is another try!")
        if claim and not is_phone(claim):
            return _("Your turn, {name}! Play with: {device}", name=name, device=claim_name(claim))
        if self.turn.method.handicapped and not self._explains:
            return _("{name} leads the cup, so these reels spin faster.", name=name)
        if self._explains and self.turn.dice_count == 1:
            return _("When you could win, the reel runs too fast to aim.")
        if self._explains:
            return _("From Start, and when you could win, the second reel runs too fast to aim.")
        if self._age < LAST_NEWS and (news := last_news(self.race)):
            return news
        if claim:
            return _("Your turn, {name}! Look at your phone.", name=name)
        return your_turn(self._player)

    def draw(self, canvas: Canvas) -> None:
        player, claim = self._player, self.claim(self.turn.seat)
        draw_panel(canvas, player, big_moment=self.turn.method.wild)
        self._draw_need(canvas)
        if claim:
            draw_cap(canvas, CLAIM, Cap(claim_name(claim)))
        draw_thrower(canvas, player, self.called)
        draw_eggs(canvas, EGGS, self.eggs(self.turn.seat), 64)
        if self.race.state.peons[self.turn.seat].chilled:
            canvas.picture("props/snowflake", EGGS.shifted(0, -90), 84)
        for progress in self.cracks.values():
            draw_crack(canvas, BOARD_ROOM.centre, 400, canvas.moving(progress, 0.6))
        # Last, so that the call flies past behind the reels.
        self.ask.draw_panel(canvas, self._app.cap_of(player))

    def _draw_need(self, canvas: Canvas) -> None:
        player = self._player
        if (face := self.turn.escape) and not self.turn.done:
            draw_need(canvas, _("{name} needs a {face} to get out!", name=player.name, face=face), (face,))
        elif (dice := self.turn.needed) and not self.turn.done:
            draw_need(canvas, _("{name} needs {total}!", name=player.name, total=sum(dice)), dice)
