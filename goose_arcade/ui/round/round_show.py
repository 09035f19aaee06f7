"""The throwing of a round: every player's card at once."""

from goose_arcade.controls.claims import device_of, is_phone
from goose_arcade.controls.press import KEYBOARD, MOUSE, Press
from goose_arcade.language import _
from goose_arcade.language.names import who
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.storage.settings import Settings
from goose_arcade.ui.app import App
from goose_arcade.ui.board.animated_board import HONK_SECONDS
from goose_arcade.ui.dice.throwing import Throwing
from goose_arcade.ui.round.buttons import Buttons
from goose_arcade.ui.round.card import draw_button, draw_card
from goose_arcade.ui.round.layout import BESIDE_THE_BOARD, HEADING, CardPlaces, card_boxes
from goose_arcade.ui.turn.caption import draw_caption
from goose_arcade.ui.turn.layout import CAPTION
from goose_arcade.ui.widgets.prompts import Cap, cap_for, claim_name


def button_of(claim: str | None, device: str, settings: Settings) -> tuple[Cap, str]:
    """The cap of a claimed button, or else of this device's confirm button, and the name of its pad."""
    on_a_pad = claim is not None and not is_phone(claim) and device_of(claim) not in (KEYBOARD, MOUSE)
    return cap_for("confirm", claim or device, settings), claim_name(claim) if claim and on_a_pad else ""


class RoundShow(Throwing):
    def __init__(self, session: Session, app: App) -> None:
        super().__init__(session, app)
        self._buttons = Buttons(session, app.devices.claims)
        seats = self._race.state.racing
        self.places = dict(zip(seats, map(CardPlaces.of, card_boxes(len(seats))), strict=True))
        app.mixer.play("shuffle")

    @property
    def hides_the_board(self) -> bool:
        return len(self.places) > BESIDE_THE_BOARD

    @property
    def lively(self) -> bool:
        return super().lively or any(map(self._honks, self._honked))

    def hand_over(self) -> None:
        self._buttons.hand_over(self._app.clock())

    def press(self, press: Press) -> bool:
        self._buttons.line_up(press.at)
        waiting = [ask for ask in self.asks.values() if not (ask.turn.dice or ask.on_phone)]
        if any(ask.takes(press) for ask in (waiting[::-1] if press.command == "erase" else waiting)):
            return True
        if not self._buttons.claims(press):
            return False
        if (seat := self._buttons.seat_for(press)) is not None:
            self.asks[seat].pressed()
            self._session.press(seat, press.at, more_to_come=True)
            self._buttons.line_up(press.at)
        return True

    def update(self, seconds: float, *, covered: bool) -> None:
        now = self._app.clock()
        self._buttons.line_up(now)
        super().update(seconds, covered=covered)
        for seat, ask in self.asks.items():
            if ask.settled and not ask.turn.dice:
                self._session.press(seat, now)

    def draw(self, canvas: Canvas) -> None:
        if self.hides_the_board:
            canvas.dim()
        declared = dict(self._race.declared)
        for seat, places in self.places.items():
            player, peon, ask = self._session.players[seat], self._race.state.peons[seat], self.asks.get(seat)
            dice = ask.turn.dice if ask else declared.get(seat)
            draw_card(canvas, places, player, peon, ask, dice, honks=self._honks(seat))
            draw_button(canvas, places.button, *self._button(seat))
        room = HEADING if self.hides_the_board else CAPTION
        draw_caption(canvas, self._heading(), "pictures/all-together", room)

    def _honks(self, seat: int) -> bool:
        return seat in self._honked and self._app.clock() < self._honked[seat] + HONK_SECONDS

    def _button(self, seat: int) -> tuple[Cap, str]:
        if self._session.players[seat].computer:
            return Cap(icon="icons/robot"), ""
        return button_of(self.claim(seat), self._app.devices.last, self._app.settings)

    def _heading(self) -> str:
        """The first round teaches itself."""
        asks = self.asks.values()
        if any(ask.covered for ask in asks):
            return _("Click the window to go on")
        if leaders := [self._session.players[ask.turn.seat] for ask in asks if ask.turn.method.handicapped]:
            return _("Leading the cup, and spinning faster: {players}", players=who(leaders))
        if self._race.state.round > 1:
            return _("Round {number}: everybody throw!", number=self._race.state.round)
        people = [ask for ask in asks if not ask.turn.method.computer]
        if people and all(ask.on_phone for ask in people):
            return _("Everybody, look at your phone!")
        if any(ask.turn.method.mode == "reels" and ask.turn.dice_count == 2 for ask in asks):
            return _("Find your goose, and press your button twice: once for each reel!")
        return _("Find your goose, and press your button to throw!")
