"""The throwing of a round: every player's card at once."""

from goose_arcade.controls.claims import device_of, is_phone
from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import KEYBOARD, MOUSE, Press
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import Dice
from goose_arcade.engine.turns import AutomaticTurn, Turn
from goose_arcade.language import _
from goose_arcade.language.names import who
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import INK
from goose_arcade.session import Session
from goose_arcade.storage.settings import Settings
from goose_arcade.ui.board.animated_board import HONK_SECONDS
from goose_arcade.ui.dice.equipment import Equipment
from goose_arcade.ui.round.buttons import Buttons
from goose_arcade.ui.round.card import Card, draw_button
from goose_arcade.ui.round.layout import BESIDE_THE_BOARD, HEADING, CardPlaces, card_boxes
from goose_arcade.ui.turn.caption import draw_caption
from goose_arcade.ui.turn.layout import CAPTION
from goose_arcade.ui.widgets.prompts import Cap, cap_for, claim_name

DIMMED = 0.6  # the board behind the cards


def button_of(claim: str | None, device: str, settings: Settings) -> tuple[Cap, str]:
    """The cap of a claimed button, or else of this device's confirm button, and the name of its pad."""
    on_a_pad = claim is not None and not is_phone(claim) and device_of(claim) not in (KEYBOARD, MOUSE)
    return cap_for("confirm", claim or device, settings), claim_name(claim) if claim and on_a_pad else ""


class RoundShow:
    def __init__(self, session: Session, equipment: Equipment) -> None:
        mixer, settings, devices = equipment
        self._race = session.race  # as the round began
        self._session, self._mixer, self._settings, self._devices = session, mixer, settings, devices
        self._buttons = Buttons(session, devices.claims)
        seats = self._race.state.racing
        self.places = dict(zip(seats, map(CardPlaces.of, card_boxes(len(seats))), strict=True))
        self.cards = {seat: Card(None, self._race.rules, mixer, settings) for seat in seats}
        for seat, dice in session.declared.items():
            self.cards[seat].dice = dice

    @property
    def hides_the_board(self) -> bool:
        return len(self.cards) > BESIDE_THE_BOARD

    @property
    def lively(self) -> bool:
        return any(card.lively for card in self.cards.values())

    def open(self, turn: Turn) -> None:
        self.cards[turn.seat] = Card(turn, self._race.rules, self._mixer, self._settings)

    def declared(self, seat: int, dice: Dice) -> None:
        self.cards[seat].dice = dice
        if isinstance(self.cards[seat].turn, AutomaticTurn):
            self._mixer.play("dice-land")

    def honk(self, seat: int) -> None:
        if seat in self.cards:
            self.cards[seat].honk = HONK_SECONDS

    def hand_over(self, now: float) -> None:
        self._buttons.hand_over(now)

    def press(self, press: Press) -> bool:
        """Say whether the press was for somebody's throw."""
        self._buttons.line_up(press.at)
        typing = [
            card.tapped for card in self.cards.values() if card.tapped and not (card.dice or card.on_phone)
        ]
        if (digit := digit_in(press)) is not None and typing:
            self._mixer.play("type" if any(dice.type(digit) for dice in typing) else "refuse")
        elif press.command == "erase" and (begun := [dice for dice in typing if dice.faces]):
            begun[-1].erase()
        elif not self._buttons.claims(press):
            return False
        elif (seat := self._buttons.seat_for(press)) is not None:
            if tapped := self.cards[seat].tapped:
                tapped.tap()
                self._mixer.play("type")
            self._session.press(seat, press.at, more_to_come=True)
            self._buttons.line_up(press.at)
        return True

    def update(self, seconds: float, now: float, *, covered: bool) -> None:
        self._buttons.line_up(now)
        for seat, card in self.cards.items():
            card.on_phone = is_phone(self._devices.claims.in_force(self._session.players[seat]))
            if card.machine:
                card.machine.covered = covered and not card.on_phone
            card.update(seconds)
            if card.tapped and card.tapped.settled and not card.dice:
                self._session.press(seat, now)

    def draw(self, canvas: Canvas) -> None:
        if self.hides_the_board:
            corner, far = canvas.fit.point(0, 0), canvas.fit.point(canvas.fit.width, canvas.fit.height)
            canvas.fill(Box(*corner, far.x - corner.x, far.y - corner.y), INK, DIMMED)
        for seat, card in self.cards.items():
            player, places = self._session.players[seat], self.places[seat]
            card.draw(canvas, places, player, self._race.state.peons[seat])
            draw_button(canvas, places.button, *self._button(player))
        room = HEADING if self.hides_the_board else CAPTION
        draw_caption(canvas, self._heading(), "pictures/all-together", room)

    def _button(self, player: Player) -> tuple[Cap, str]:
        if player.computer:
            return Cap(icon="icons/robot"), ""
        return button_of(self._devices.claims.in_force(player), self._devices.last, self._settings.now)

    def _heading(self) -> str:
        """The first round teaches itself."""
        machines = [card.machine for card in self.cards.values() if card.machine]
        if any(machine.covered for machine in machines):
            return _("Click the window to go on")
        turns = (card.turn for card in self.cards.values() if card.turn and card.turn.method.handicapped)
        if leaders := [self._session.players[turn.seat] for turn in turns]:
            return _("Leading the cup, and spinning faster: {players}", players=who(leaders))
        if self._race.state.round > 1:
            return _("Round {number}: everybody throw!", number=self._race.state.round)
        people = [card for card in self.cards.values() if card.turn and not card.turn.method.computer]
        if people and all(card.on_phone for card in people):
            return _("Everybody, look at your phone!")
        if any(len(machine.reels.pair) == 2 for machine in machines):
            return _("Find your goose, and press your button twice: once for each reel!")
        return _("Find your goose, and press your button to throw!")
