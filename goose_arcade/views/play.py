"""The game itself: a turn, then its move, then the next turn."""

from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import Press
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.turns import AutomaticTurn, ReelTurn, Turn
from goose_arcade.language import _
from goose_arcade.language.narration import debts
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.session.changes import Change, Played, Rewound, TurnsOpened
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.board_screen import BoardScreen
from goose_arcade.ui.board.caption import draw_narration, explain_square, headlines
from goose_arcade.ui.board.hints import draw_hints
from goose_arcade.ui.board.roster import draw_heading, draw_roster
from goose_arcade.ui.board.squares import square_at
from goose_arcade.ui.dice.reels import ReelPanel
from goose_arcade.ui.dice.turn_controls import TurnControls
from goose_arcade.ui.layout import SIDE
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.widgets import Button
from goose_arcade.ui.widgets.prompts import claim_name

NO_SKIPPING = 0.5  # seconds at the start of a move
POINTING = 2.5  # seconds for which a square under the mouse is explained
PAUSE_BUTTON = Box(SIDE.right - 80, SIDE.y + 18, 62, 62)


class Play(BoardScreen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.board = AnimatedBoard(self.app.mixer, self.app.files.settings)
        self.controls: TurnControls | None = None  # of the open turn, or of the one that made the move
        self._unseen: list[Step] = []
        self._explains = False
        if not self.race.steps and self.race.rules.ante:
            self.board.collect_antes()
            if owing := debts(self.race):
                self.app.toasts.tell(owing)
        self._move_began = 0.0
        self._pointed: tuple[int | None, float] = None, 0
        session.listen(self._hear)

    @property
    def race(self) -> Race:
        return self.session.race

    @property
    def turn(self) -> Turn | None:
        return next(iter(self.session.turns.values()), None)

    @property
    def lively(self) -> bool:
        return self.board.lively or (self.controls is not None and self.controls.panel.lively)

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
            self._pointed = square_at(press.point), self.age
        if self.board.move:
            self._press_during_move(press)
        elif self.turn and self.controls:
            self.controls.press(press)

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        self.board.update(delta_time, self.race, self.race.state)
        if not self.board.move or self.board.move.done:
            self._go_on()
        if self.controls and isinstance(self.controls.panel, ReelPanel):
            self.controls.panel.machine.covered = self._covered
        if self._covered:
            self.session.hide(self.app.clock())
        else:
            self.session.advance(delta_time)
        if self.controls:
            self.controls.panel.update(delta_time)

    def shown(self, at: float) -> None:
        if not self._covered:
            self.session.shown(at)

    @property
    def _covered(self) -> bool:
        return not self.app.attended and isinstance(self.turn, ReelTurn)

    def paint(self, canvas: Canvas) -> None:
        race, move = self.race, self.board.move
        state = self.board.showing(race.state)
        self.paint_board(canvas, race.rules)
        self.board.draw(canvas, race, race.state)
        seat = state.turn if state.turn is not None else state.standings[0]
        draw_heading(canvas, race, state, seat)
        draw_roster(canvas, race, state)
        Button("pause", PAUSE_BUTTON, self.go_back, icon="icons/pause").draw(canvas)
        if (turn := self.turn) and self.controls:
            self.controls.draw(canvas)
            if isinstance(turn, ReelTurn) and self.app.settings.hints and not turn.method.computer:
                first, openings = turn.reels.pair[0].stop, {} if state.squares[seat] else race.rules.opening
                draw_hints(canvas, turn.prospects, openings, first.face if first else None)
        elif move and self.controls and isinstance(threw := move.step.events[0], ev.Threw):
            self.controls.panel.draw_thrown(canvas, threw.dice, self.board.rolled, move.beat.hops)
        self._paint_caption(canvas, seat)

    def _paint_caption(self, canvas: Canvas, seat: int) -> None:
        race, move = self.race, self.board.move
        square, since = self._pointed
        if square is not None and not move and self.age < since + POINTING:
            explain_square(canvas, race.rules, square)
            return
        lines = headlines(race, race.steps[:-1] if move else race.steps)
        if move:
            seat = seat if move.beat.seat is None else move.beat.seat
            lines.insert(0, self.board.news(race) or _("{name} throws…", name=race.players[seat].name))
        elif self.turn and self.controls:
            why_wild = [
                _("From Start, and when you could win, the second reel runs wild."),
                _("You still stop it, but nobody can aim it. That keeps the race fair."),
            ]
            lines = [_call(self.controls), *(why_wild if self._explains else lines)]
        pot = self.board.showing(race.state).pot if race.rules.has_stakes else None
        draw_narration(canvas, lines, head_picture(race.players[seat]), pot)

    def _hear(self, change: Change) -> None:
        app = self.app
        match change:
            case TurnsOpened((turn, *_others)):
                self.controls = TurnControls(
                    self.session, turn, app.mixer, app.files.settings, app.devices, app.clock()
                )
                wild = turn.method.wild
                self._explains = wild and app.tips.first_time("wild reel")
                app.mixer.play("big-moment" if wild else f"honk-{self.controls.player.colour}")
                app.mixer.play_music("suspense" if wild else "play")
            case Played(steps):
                app.devices.claims.waived = False
                self._unseen += steps
                self._show_next_move()
                if self.race.state.over:
                    app.mixer.play_music(None)
            case Rewound():
                self.board.move, self.controls, self._unseen = None, None, []

    def _pauses(self, press: Press) -> bool:
        if press.command == "back":
            # A pad has no Backspace, so there this button first takes back a real die.
            return not (press.by_pad and self.turn and self.controls and self.controls.can_erase)
        on_the_button = press.point is not None and PAUSE_BUTTON.holds(press.point)
        return press.command == "pause" or (press.command == "click" and on_the_button)

    def _press_during_move(self, press: Press) -> None:
        if digit_in(press) and any(
            self.session.method(seat).mode == "manual" for seat in self.session.throwers
        ):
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
            rolled = self.controls is not None and isinstance(self.controls.turn, AutomaticTurn)
            self.board.perform(self.race, self._unseen.pop(0), rolled=rolled)
            self._move_began = self.app.clock()


def _call(controls: TurnControls) -> str:
    name = controls.player.name
    if controls.claim:
        return _("Your turn, {name}! Play with: {device}", name=name, device=claim_name(controls.claim))
    if controls.turn.method.wild:
        return _("Big moment for {name}!", name=name)
    return _("Your turn, {name}!", name=name)
