"""The game itself. The session says what happens; this passes it the presses, and shows it."""

from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import Press
from goose_arcade.engine.race import Race
from goose_arcade.engine.turns import Turn
from goose_arcade.language.narration import debts
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.session.options import is_for_little_ones
from goose_arcade.ui.play.picture import LittlePicture, PlayPicture
from goose_arcade.ui.play.presenter import Presenter
from goose_arcade.ui.play_layout import PAUSE_BUTTON, TOASTS
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.turn.little_show import PAUSES
from goose_arcade.ui.widgets import Button
from goose_arcade.ui.widgets.prompts import GOES_ON

NO_SKIPPING = 0.5  # seconds at the start of a move


class Play(Screen):
    scene = "board"

    def __init__(self, session: Session) -> None:
        super().__init__()
        app = self.app
        self.session = session
        self.for_little_ones = is_for_little_ones(session.race)
        self.presenter = Presenter(session, app)
        self.board = self.presenter.board
        self.picture = (LittlePicture if self.for_little_ones else PlayPicture)(session, self.presenter, app)
        self._unannounced = self.race.untouched and bool(self.race.cup_race or self.race.rules.twist)
        app.devices.claims.seat(session.players)
        if not self.race.steps and self.race.rules.ante:
            self.board.collect_antes()
            if owing := debts(self.race):
                app.toasts.tell(owing)

    @property
    def race(self) -> Race:
        return self.session.race

    @property
    def turn(self) -> Turn | None:
        """The first of the open turns."""
        return next(iter(self.session.turns.values()), None)

    @property
    def lively(self) -> bool:
        return card.lively if (card := self.presenter.forfeit) else self.picture.lively

    @property
    def toast_room(self) -> Box:
        return layout.toasts if (layout := self.picture.layout) else TOASTS

    @property
    def spins_reels(self) -> bool:
        return any(turn.kind == "reels" for turn in self.session.turns.values())

    def refresh(self) -> None:
        if self.presenter.throwing:
            self.presenter.throwing.hand_over()
        if self.presenter.forfeit:
            self.presenter.forfeit.hand_over(self.app.clock())

    def on_hide_view(self) -> None:
        self.session.hide(self.app.clock())
        self.app.mixer.speech.hush()

    def close(self) -> None:
        self.session.put_away()

    def press(self, press: Press) -> None:
        claims, throwing = self.app.devices.claims, self.presenter.throwing
        owners = [seat for seat in self.race.state.present if claims.owns(self.race.players[seat], press)]
        if self._pauses(press, owned=bool(owners)):
            self.app.mixer.play("back")
            self.navigator.open(self.screens.pause(self.session))
            return
        if press.command == "point" and press.point:
            self.picture.point(press.point)
        if (card := self.presenter.forfeit) and card.press(press, claims):
            return
        if self.presenter.caught_up and self.turn and throwing and throwing.press(press):
            return
        if owners:
            any(map(self.session.honk, owners))
            for seat in owners:
                self.board.honk(seat)  # Even with no honk, it shows where it is.
        elif not (self.presenter.caught_up or self.for_little_ones):
            self._skip(press)

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        if (card := self.presenter.forfeit) and self.app.phones.has_done(card.forfeit):
            card.done = True
        self.presenter.update(delta_time)
        if self.presenter.caught_up:
            self._go_on()
        if self._covered:
            self.session.hide(self.app.clock())
        else:
            self.session.advance(delta_time)
        if throwing := self.presenter.throwing:
            throwing.update(delta_time, covered=self._covered)
        self.picture.update(delta_time)

    def shown(self, at: float) -> None:
        if not self._covered:
            self.session.shown(at)

    def paint(self, canvas: Canvas) -> None:
        self.picture.draw(canvas)
        Button("pause", self.pause_button, self.go_back, icon="icons/pause").draw(canvas)

    @property
    def pause_button(self) -> Box:
        return layout.pause if (layout := self.picture.layout) else PAUSE_BUTTON

    @property
    def _covered(self) -> bool:
        """The reels are covered while another window has the keyboard. Those on a phone need not be."""
        return not self.app.attended and any(
            turn.kind == "reels" and not self.app.phones.phone_of(self.race.players[seat])
            for seat, turn in self.session.turns.items()
        )

    def _pauses(self, press: Press, *, owned: bool) -> bool:
        """A player's own button never does, though it may be P or a pad's east button."""
        if press.command == "click":
            return press.point is not None and self.pause_button.holds(press.point)
        if self.for_little_ones:
            return press.control in PAUSES
        if self.session.rehearsing and press.control in GOES_ON:
            return False
        # A pad has no Backspace, so there its back button first takes back a real die.
        throwing = self.presenter.throwing if self.turn and self.session.alone else None
        erases = press.by_pad and throwing and any(ask.can_erase for ask in throwing.asks.values())
        return not owned and (press.command == "pause" or (press.command == "back" and not erases))

    def _skip(self, press: Press) -> None:
        session = self.session
        if digit_in(press) and any(session.method(seat).mode == "manual" for seat in session.throwers):
            self.presenter.skip()
            if self.presenter.caught_up:
                self._go_on()
                self.press(press)
        elif press.command in ("confirm", "click") and press.at >= self.presenter.moves_began + NO_SKIPPING:
            self.presenter.skip()

    def _go_on(self) -> None:
        """All has been seen. On to the podium or the next throws."""
        race = self.race
        racing = [race.players[seat] for seat in race.state.racing]
        if race.state.over:
            self.navigator.open(self.screens.results(self.session))
        elif race.together and (unasked := self.app.devices.claims.unasked(racing)):
            self.navigator.open(self.screens.hand_out(unasked))
        elif self._is_first_round() and self.app.first_time("ready"):
            self.session.rehearse()
        elif self._unannounced and not self.session.rehearsing:
            self._unannounced = False
            self.navigator.open(self.screens.race_title(race))
        else:
            self.session.open_turns()

    def _is_first_round(self) -> bool:
        """Whether people are about to begin a race together, with buttons that they chose themselves."""
        begins = self.race.untouched and not (self.session.alone or self.app.devices.claims.are_preset)
        return begins and not all(player.computer for player in self.race.present)
