"""The game itself: a turn, then its move, then the next turn."""

from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import Press
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Throw
from goose_arcade.engine.rules import Dice
from goose_arcade.language import _
from goose_arcade.language.narration import story
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.board_screen import BoardScreen
from goose_arcade.ui.board.caption import draw_narration, explain_square, headlines
from goose_arcade.ui.board.roster import draw_heading, draw_roster
from goose_arcade.ui.board.squares import square_at
from goose_arcade.ui.dice.turn import Terms, Turn
from goose_arcade.ui.layout import SIDE
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.widgets import Button

NO_SKIPPING = 0.5  # seconds at the start of a move
POINTING = 2.5  # seconds for which a square under the mouse is explained
PAUSE_BUTTON = Box(SIDE.right - 80, SIDE.y + 18, 62, 62)


class Play(BoardScreen):
    def __init__(self, game: KeptRace) -> None:
        super().__init__()
        self.game = game
        self.board = AnimatedBoard(self.app)
        self.turn: Turn | None = None
        self._last_turn: Turn | None = None  # whose dice lie on the table during a move
        self._seen = game.race
        if not game.race.steps and game.race.rules.ante:
            self.board.collect_antes()
        self._move_began = 0.0
        self._pointed: tuple[int | None, float] = None, 0

    @property
    def race(self) -> Race:
        return self.game.race

    @property
    def lively(self) -> bool:
        return self.board.lively or (self.turn is not None and self.turn.thrower.lively)

    def refresh(self) -> None:
        seen, self._seen = self._seen, self.race
        if seen.steps != self.race.steps:
            self.board.move = self.turn = self._last_turn = None
            if self.race.steps[:-1] == seen.steps and not isinstance(self.race.steps[-1].action, Throw):
                self._perform()
        if self.turn:
            self.turn.hand_over()

    def on_hide_view(self) -> None:
        if self.turn:
            self.turn.thrower.hidden()

    def close(self) -> None:
        self.game.put_away()

    def press(self, press: Press) -> None:
        if self._pauses(press):
            self.app.mixer.play("back")
            self.navigator.open(self.screens.pause(self.game))
            return
        if press.command == "point" and press.point:
            self._pointed = square_at(press.point), self.age
        if self.board.move:
            self._press_during_move(press)
        elif self.turn:
            self.turn.press(press)
            self._throw_if_ready()

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        self.board.update(delta_time, self.race, self.race.state)
        if self.board.move and self.board.move.done:
            self.board.move = None
        if self.board.move is None:
            self._next_turn()
        if turn := self.turn or self._last_turn:
            turn.thrower.update(delta_time)
        self._throw_if_ready()

    def shown(self, at: float) -> None:
        if self.turn:
            self.turn.thrower.shown(at)

    def paint(self, canvas: Canvas) -> None:
        race, move = self.race, self.board.move
        state = self.board.showing(race.state)
        self.paint_board(canvas, race.rules)
        self.board.draw(canvas, race, race.state)
        seat = state.turn if state.turn is not None else state.standings[0]
        draw_heading(canvas, race, state, seat)
        draw_roster(canvas, race, state)
        Button("pause", PAUSE_BUTTON, self.go_back, icon="icons/pause").draw(canvas)
        if self.turn:
            self.turn.draw(canvas)
        elif move and self._last_turn and isinstance(threw := move.step.events[0], ev.Threw):
            self._last_turn.thrower.draw_thrown(canvas, threw.dice, self.board.rolled, move.beat.hops)
        self._paint_strip(canvas, seat)

    def _paint_strip(self, canvas: Canvas, seat: int) -> None:
        race, move = self.race, self.board.move
        square, since = self._pointed
        if square is not None and not move and self.age < since + POINTING:
            explain_square(canvas, race.rules, square)
            return
        earlier = headlines(race, race.steps[:-1] if move else race.steps)
        if move:
            seat = seat if move.beat.seat is None else move.beat.seat
            lines = [self.board.news(race) or _("{name} throws…", name=race.players[seat].name), *earlier]
        else:
            lines = [self.turn.call(), *(self.turn.explanation() or earlier)] if self.turn else earlier
        pot = self.board.showing(race.state).pot if race.rules.has_stakes else None
        draw_narration(canvas, lines, head_picture(race.players[seat]), pot)

    def _pauses(self, press: Press) -> bool:
        if press.command == "back":
            # A pad has no Backspace, so there this button first takes back a real die.
            return not (press.by_pad and self.turn and self.turn.thrower.entered)
        on_the_button = press.point is not None and PAUSE_BUTTON.holds(press.point)
        return press.command == "pause" or (press.command == "click" and on_the_button)

    def _press_during_move(self, press: Press) -> None:
        seat = self.race.state.turn
        if digit_in(press) and seat is not None and self.app.dice_mode(self.race.players[seat]) == "manual":
            self.board.move = None
            self._next_turn()
            self.press(press)
        elif press.at >= self._move_began + NO_SKIPPING and (
            press.command in ("confirm", "click") or self.app.devices.claims.is_claimed_key(press)
        ):
            self.board.move = None

    def _next_turn(self) -> None:
        seat = self.race.state.turn
        if seat is None:
            self.navigator.open(self.screens.results(self.game))
        elif (terms := Terms.now(self.app, self.race, seat)) != (self.turn and self.turn.terms):
            self.turn = Turn(self.app, self.race, terms)
            self.app.mixer.play_music("suspense" if terms.wild else "play")

    def _throw_if_ready(self) -> None:
        if self.turn and (dice := self.turn.thrower.dice):
            self.throw(dice, rolled=self.turn.thrower.rolls)

    def throw(self, dice: Dice, *, rolled: bool) -> None:
        self.game.keep(self.race.then(Throw(dice)))
        self._seen, self._last_turn, self.turn = self.race, self.turn, None
        self.app.devices.claims.waived = False
        self._perform(rolled=rolled)
        if self.race.state.over:
            self.app.mixer.play_music(None)
        if self.app.demo:
            print(story(self.race, self.race.steps[-1]), flush=True)

    def _perform(self, *, rolled: bool = False) -> None:
        self.board.perform(self.race, self.race.steps[-1], rolled=rolled)
        self._move_began = self.app.clock()
