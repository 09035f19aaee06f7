"""The game itself. The session says what happens; this passes it the presses, and shows it."""

from goose_arcade.animation.symbols import square_picture
from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import Press
from goose_arcade.engine.race import Race
from goose_arcade.engine.turns import Turn
from goose_arcade.language import rulebook
from goose_arcade.language.narration import debts
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lens import WIDE
from goose_arcade.session import Session
from goose_arcade.session.options import is_for_little_ones
from goose_arcade.ui.board.commentary import commentary
from goose_arcade.ui.board.squares import draw_squares, square_at
from goose_arcade.ui.cup.daylight import draw_daylight
from goose_arcade.ui.dice.throwing import Throwing
from goose_arcade.ui.play.director import Director
from goose_arcade.ui.play.move_overlay import draw_move_overlay, is_close_up
from goose_arcade.ui.play.presenter import Presenter
from goose_arcade.ui.play.standings import Standings
from goose_arcade.ui.play_layout import CAPTION, INSET, PAUSE_BUTTON, TOASTS
from goose_arcade.ui.round.moving_cards import MovingCards
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.seating import Layout
from goose_arcade.ui.turn.caption import draw_caption
from goose_arcade.ui.turn.little_show import LITTLE_CAPTION, LITTLE_LENS, PAUSES, draw_little_move
from goose_arcade.ui.widgets import Button
from goose_arcade.ui.widgets.prompts import GOES_ON

NO_SKIPPING = 0.5  # seconds at the start of a move
POINTING = 2.5  # seconds for which a square under the mouse is explained


class Play(Screen):
    scene = "board"

    def __init__(self, session: Session) -> None:
        super().__init__()
        app = self.app
        self.session = session
        self.for_little_ones = is_for_little_ones(session.race)
        self.presenter = Presenter(session, app)
        self.board = self.presenter.board
        self.director = Director(self.race.rules, app.files.settings)
        self._standings, self._cards = Standings(), MovingCards()
        self._unannounced = self.race.untouched and bool(self.race.cup_race or self.race.rules.twist)
        app.devices.claims.seat(session.players)
        self._pointed: tuple[int | None, float] = None, 0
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
        if card := self.presenter.forfeit:
            return card.lively
        throwing = self.presenter.throwing
        return (
            bool(throwing and throwing.lively)
            or self.board.lively
            or self.director.moving
            or self._standings.sliding
        )

    @property
    def toast_room(self) -> Box:
        return layout.toasts if (layout := self._layout) else TOASTS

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
            self._pointed = square_at(self.race.rules, self.director.lens.on_board(press.point)), self.age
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
        self._standings.update(
            delta_time, self.race, self.board.moment(self.race.state), reduced_motion=self.reduced_motion
        )
        if not self.presenter.forfeit:
            self._direct(delta_time)

    def shown(self, at: float) -> None:
        if not self._covered:
            self.session.shown(at)

    def paint(self, canvas: Canvas) -> None:
        race, timeline, throwing = self.race, self.board.timeline, self._throwing_in_view
        world = canvas.world(self.director.lens, (inset, INSET) if (inset := self.director.inset) else None)
        draw_daylight(world, race)
        draw_squares(world, race.rules)
        if throwing:
            throwing.draw_on_board(world)
        self.board.draw(world, race, race.state, wide=self.director.lens.zoom <= WIDE.zoom)
        close_up = self.for_little_ones or is_close_up(canvas, self.board.move)
        if (layout := self._layout) and timeline and not throwing:
            self._cards.draw(canvas, layout, self.presenter.shown)
        elif not (layout or close_up or (throwing and throwing.hides_the_standings)):
            self._standings.draw(canvas, race, self.board.moment(race.state))
        if inset:
            canvas.panel("frame", INSET.inset(-16))
        if card := self.presenter.forfeit:
            card.draw(canvas, self.app.cap_of(card.player), self.app.clock())
        elif self.for_little_ones and (move := self.board.move):
            throwing = None
            draw_little_move(canvas, race, move)
            self._paint_caption(canvas, commentary(race, move))
        elif timeline and not self.presenter.lingers:
            draw_move_overlay(canvas, race, timeline)
        elif throwing and (caption := throwing.caption()):
            self._paint_caption(canvas, caption)
        if throwing:
            throwing.draw(canvas)
        Button("pause", self.pause_button, self.go_back, icon="icons/pause").draw(canvas)

    @property
    def pause_button(self) -> Box:
        return layout.pause if (layout := self._layout) else PAUSE_BUTTON

    @property
    def _layout(self) -> Layout | None:
        """Of the cards, while they are up. They make way for whoever has the screen alone."""
        throwing = self._throwing_in_view
        is_up = self.race.together and not (self.board.move and not self.presenter.lingers)
        return self.app.seating.layout(self.race) if is_up and not (throwing and throwing.alone) else None

    @property
    def _throwing_in_view(self) -> Throwing | None:
        if self.presenter.forfeit:
            return None
        just_thrown = self.presenter.lingers or (self.board.move and self.board.move.beat.scene == "read")
        return self.presenter.throwing if just_thrown or not self.board.timeline else None

    @property
    def _covered(self) -> bool:
        """The reels are covered while another window has the keyboard. Those on a phone need not be."""
        return not self.app.attended and any(
            turn.kind == "reels" and not self.app.phones.phone_of(self.race.players[seat])
            for seat, turn in self.session.turns.items()
        )

    def _paint_caption(self, canvas: Canvas, caption: str) -> None:
        race, (square, since) = self.race, self._pointed
        room = LITTLE_CAPTION if self.for_little_ones else CAPTION
        if square is not None and self.age < since + POINTING:
            rule = f"{rulebook.square_title(race.rules, square)}: {rulebook.square_rule(race.rules, square)}"
            draw_caption(canvas, rule, square_picture(race.rules, square) or "icons/info", room)
        else:
            draw_caption(canvas, caption, "icons/dice", room)

    def _direct(self, seconds: float) -> None:
        throwing, layout = self._throwing_in_view, self._layout
        if self.for_little_ones:
            self.director.cut_to(LITTLE_LENS)
        elif self.board.timeline and not self.presenter.lingers:
            self.director.watch_board(self.board, seconds, layout.lens if layout else WIDE)
        elif throwing and (turn := throwing.watched) and (feet := self.board.feet(turn.seat)):
            self.director.watch_turn(turn, feet, seconds)
        elif layout:
            self.director.cut_to(layout.lens)  # The reels need every frame.
        else:
            self.director.open_wide(seconds)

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
