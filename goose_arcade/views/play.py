"""The game itself. The session says what happens, and this shows it: a turn, its move, the next turn."""

from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import Press
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.turns import AutomaticTurn, ReelTurn, Turn
from goose_arcade.language import rulebook
from goose_arcade.language.narration import debts
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lens import WIDE
from goose_arcade.session import Session
from goose_arcade.session.changes import Change, Played, Rewound, TurnsOpened
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.caption import headlines
from goose_arcade.ui.board.squares import draw_squares, square_at, square_picture
from goose_arcade.ui.dice.reels import ReelPanel
from goose_arcade.ui.dice.turn_controls import TurnControls
from goose_arcade.ui.play.caption import draw_caption
from goose_arcade.ui.play.director import Director
from goose_arcade.ui.play.layout import INSET, PAUSE_BUTTON, TOASTS
from goose_arcade.ui.play.standings import Standings
from goose_arcade.ui.play.thrown_dice import draw_count, draw_tumbling
from goose_arcade.ui.play.turn_show import TurnShow
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Button

NO_SKIPPING = 0.5  # seconds at the start of a move
POINTING = 2.5  # seconds for which a square under the mouse is explained


class Play(Screen):
    backdrop = "board"
    toast_room = TOASTS

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.board = AnimatedBoard(self.app.mixer, self.app.files.settings)
        self.director = Director(self.app.files.settings)
        self.show: TurnShow | None = None  # of the open turn, or of the one that made the move
        self._standings = Standings()
        self._unseen: list[Step] = []
        self._move_began = 0.0
        self._pointed: tuple[int | None, float] = None, 0
        if not self.race.steps and self.race.rules.ante:
            self.board.collect_antes()
            if owing := debts(self.race):
                self.app.toasts.tell(owing)
        session.listen(self._hear)

    @property
    def race(self) -> Race:
        return self.session.race

    @property
    def turn(self) -> Turn | None:
        return next(iter(self.session.turns.values()), None)

    @property
    def controls(self) -> TurnControls | None:
        return self.show.controls if self.show else None

    @property
    def lively(self) -> bool:
        turn_moves = self.show is not None and self.show.lively
        return turn_moves or self.board.lively or self.director.moving or self._standings.sliding

    def refresh(self) -> None:
        if self.controls:
            self.controls.hand_over(self.app.clock())

    def on_hide_view(self) -> None:
        self.session.hide(self.app.clock())

    def close(self) -> None:
        self.session.put_away()

    def press(self, press: Press) -> None:
        if self._pauses(press):
            self.app.mixer.play("back")
            self.navigator.open(self.screens.pause(self.session))
            return
        if press.command == "point" and press.point:
            self._pointed = square_at(self.director.lens.on_board(press.point)), self.age
        if self.board.move:
            self._press_during_move(press)
        elif self.turn and self.controls:
            self.controls.press(press)

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        self.board.update(delta_time, self.race, self.race.state)
        if not self.board.move or self.board.move.done:
            self._go_on()
        if self._covered:
            self.session.hide(self.app.clock())
        else:
            self.session.advance(delta_time)
        if self.show:
            if isinstance(panel := self.show.controls.panel, ReelPanel):
                panel.machine.covered = self._covered
            self.show.update(delta_time)
        self._standings.update(delta_time, self.race, self.board.moment(self.race.state), calm=self.calm)
        self._direct(delta_time)

    def shown(self, at: float) -> None:
        if not self._covered:
            self.session.shown(at)

    def paint(self, canvas: Canvas) -> None:
        race, move, lens = self.race, self.board.move, self.director.lens
        self.director.glides = canvas.glides
        world = canvas.world(lens)
        draw_squares(world, race.rules)
        world.end_scenery()
        if self.show:
            self.show.draw_hints(world, race.rules)
        self.board.draw(world, race, race.state, wide=lens == WIDE)
        if self.director.inset:
            canvas.inset(self.director.inset, INSET)
            canvas.panel("frame", INSET.inset(-16))
        if move or not (self.turn and self.turn.needed):
            if not self._close_up:
                self._standings.draw(canvas, race, self.board.moment(race.state))
            self._paint_caption(canvas)
        if self.show and (not move or move.beat.scene == "read"):
            self.show.draw(canvas)
        elif move and isinstance(threw := move.step.events[0], ev.Threw):
            if move.beat.scene == "roll":
                draw_tumbling(canvas, threw.dice, 1 if self.calm else move.tumble)
            elif move.beat.scene in ("hop", "bounce", "arrive") or self.calm:
                draw_count(canvas, race.players[threw.seat], threw.dice, move.beat.hops)
        Button("pause", PAUSE_BUTTON, self.go_back, icon="icons/pause").draw(canvas)

    @property
    def _covered(self) -> bool:
        """The reels are covered while another window has the keyboard."""
        return not self.app.attended and isinstance(self.turn, ReelTurn)

    @property
    def _close_up(self) -> bool:
        move = self.board.move
        return move is not None and not self.calm and move.beat.scene not in ("read", "miss")

    def _paint_caption(self, canvas: Canvas) -> None:
        race, (square, since) = self.race, self._pointed
        if move := self.board.move:
            seat = move.beat.seat
            picture = "pictures/pond" if seat is None else head_picture(race.players[seat])
            draw_caption(canvas, self.board.news(race) or "", picture, large=self._close_up)
        elif square is not None and self.age < since + POINTING:
            rule = f"{rulebook.square_title(race.rules, square)}: {rulebook.square_rule(race.rules, square)}"
            draw_caption(canvas, rule, square_picture(race.rules, square) or "icons/info", large=False)
        elif self.show:
            words = self.show.caption("".join(headlines(race, race.steps[-1:])))
            draw_caption(canvas, words, "icons/dice", large=False)

    def _direct(self, seconds: float) -> None:
        if move := self.board.move:
            seat = move.beat.seat
            self.director.watch_move(move, None if seat is None else self.board.feet(seat), seconds)
        elif self.show and self.show.called == 1 and (feet := self.board.feet(self.show.turn.seat)):
            self.director.watch_turn(self.show.turn, feet, seconds)
        else:
            self.director.open_wide(seconds)

    def _hear(self, change: Change) -> None:
        app = self.app
        match change:
            case TurnsOpened((turn, *_others)):
                wild, settings = turn.method.wild, app.files.settings
                controls = TurnControls(self.session, turn, app.mixer, settings, app.devices, app.clock())
                self.show = TurnShow(controls, settings, explains=wild and app.tips.first_time("wild reel"))
                app.mixer.play(f"honk-{controls.player.colour}")
                if wild or turn.needed:
                    app.mixer.play("drumroll" if turn.needed else "big-moment")
                app.mixer.play_music("suspense" if wild or turn.needed else "play")
            case Played(steps):
                app.devices.claims.waived = False
                self._unseen += steps
                self._show_next_move()
            case Rewound():
                self.board.move, self.show, self._unseen = None, None, []

    def _pauses(self, press: Press) -> bool:
        if press.command == "back":
            # A pad has no Backspace, so there this button first takes back a real die.
            return not (press.by_pad and self.turn and self.controls and self.controls.can_erase)
        on_the_button = press.point is not None and PAUSE_BUTTON.holds(press.point)
        return press.command == "pause" or (press.command == "click" and on_the_button)

    def _press_during_move(self, press: Press) -> None:
        session = self.session
        if self.board.move and self.board.move.wins:
            return
        if digit_in(press) and any(session.method(seat).mode == "manual" for seat in session.throwers):
            self._go_on()
            self.press(press)
        elif press.at >= self._move_began + NO_SKIPPING and (
            press.command in ("confirm", "click") or self.app.devices.claims.is_claimed_key(press)
        ):
            self.board.move = None

    def _go_on(self) -> None:
        """The move has been seen. On to the next one, the next turn or the podium."""
        self._show_next_move()
        if self.board.move:
            return
        if self.race.state.over:
            self.navigator.open(self.screens.results(self.session))
        else:
            self.session.open_turns()

    def _show_next_move(self) -> None:
        self.board.move = None
        if self._unseen:
            rolled = self.show is not None and isinstance(self.show.turn, AutomaticTurn)
            self.board.perform(self.race, self._unseen.pop(0), rolled=rolled)
            self._move_began = self.app.clock()
