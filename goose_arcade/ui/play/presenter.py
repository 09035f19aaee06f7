"""Turns what the session tells into a show: the throwing, then the moves, then the next throwing."""

from itertools import dropwhile

from goose_arcade.animation.choreography import SLOWNESS
from goose_arcade.animation.spiral import track_of
from goose_arcade.engine.events import Forfeit
from goose_arcade.engine.quiz import Asked
from goose_arcade.engine.race import Step
from goose_arcade.engine.turns import Turn
from goose_arcade.language import _
from goose_arcade.language.names import rule_text
from goose_arcade.session import Session
from goose_arcade.session.changes import Change, Honked, Played, Rewound, TurnsOpened
from goose_arcade.session.options import is_for_little_ones
from goose_arcade.session.shown import Shown
from goose_arcade.ui.app import App
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.caption import last_news
from goose_arcade.ui.dice.throwing import Throwing
from goose_arcade.ui.play.forfeit_card import ForfeitCard
from goose_arcade.ui.round.ready_show import ReadyShow
from goose_arcade.ui.round.round_show import RoundShow
from goose_arcade.ui.turn.little_show import LittleShow
from goose_arcade.ui.turn.turn_show import TurnShow, your_turn

LAST_THROW_STAYS = 0.6  # seconds for which a round's cards stay up once all have thrown


class Presenter:
    def __init__(self, session: Session, app: App) -> None:
        self.board = AnimatedBoard(app.mixer, app.files.settings)
        self.throwing: Throwing | None = None  # the open one, or the one that made the moves
        self.forfeit: ForfeitCard | None = None  # while it is up, the moves stand still
        self.moves_began = 0.0
        self._session, self._app = session, app
        self._unseen: list[tuple[Step, ...]] = []
        self._forfeits: list[Forfeit] = []  # of the moves being shown, and not yet done
        self._lingers = 0.0  # seconds
        session.listen(self._hear)

    @property
    def lingers(self) -> bool:
        """Whether a round's cards are still up, though its moves are known."""
        return self._lingers > 0

    @property
    def caught_up(self) -> bool:
        """Whether all that has happened has been shown."""
        answering = self.throwing and self.throwing.shows_the_answer
        return not (self._unseen or self.board.timeline or self._forfeits or answering)

    @property
    def shown(self) -> Shown:
        """The race as far as the room has seen it."""
        timeline = self.board.timeline
        moves = list(dropwhile(lambda move: move.done, timeline.moves if timeline else []))
        steps = {id(move.step) for move in moves}
        acted = (
            tuple((step, event) for step, event in timeline.acted if id(step) in steps) if timeline else ()
        )
        return Shown(self._session.race, sum(map(len, self._unseen)) + len(steps), acted)

    @property
    def answered(self) -> Asked | None:
        """The quiz card whose right answer is on the screen."""
        answers = self.throwing.answers if self.throwing else []
        return answers[0].turn.asked if answers and answers[0].revealed is not None else None

    def update(self, seconds: float) -> None:
        self._lingers -= seconds
        if card := self.forfeit:
            card.update(seconds)
            if card.done:
                self._app.mixer.play(f"honk-{card.player.colour}")
                self._forfeits.remove(card.forfeit)
                self.forfeit, self.moves_began = None, self._app.clock()
                self._show_next()
        elif not self.lingers:
            self.board.update(seconds, self._session.race, self._session.race.state)
            self._show_next()

    def skip(self) -> None:
        """Cut the moves short, unless a goose is on its way to the pond. Their forfeits still come."""
        if self.board.timeline and not self.board.timeline.wins and not self.forfeit:
            self.board.stop()
            self._lingers = 0
            self._show_next()

    def _show_next(self) -> None:
        timeline = self.board.timeline
        due = [forfeit for forfeit in self._forfeits if not timeline or timeline.has_acted(forfeit)]
        if due and not self.forfeit:
            self.forfeit = ForfeitCard(due[0], self._session.race, self._app.clock())
            self._app.mixer.speech.say(_("A forfeit!"), rule_text(due[0].text), waited_for=True)
        while self._unseen and not (self.board.timeline or self._forfeits):
            steps, throwing = self._unseen.pop(0), self.throwing
            alone = not throwing or throwing.alone or steps[-1].after.throws == steps[0].before.throws
            rolled = (
                throwing is not None and throwing.alone and all(ask.rolls for ask in throwing.asks.values())
            )
            self.board.perform(self._session.race, *steps, rolled=rolled, alone=alone)
            self._prepare_the_call()
            self._forfeits = [event for step in steps for event in step.events if isinstance(event, Forfeit)]
            self._lingers = 0 if alone else LAST_THROW_STAYS * SLOWNESS[self._app.settings.pace]
            self.moves_began = self._app.clock() + self._lingers

    def _prepare_the_call(self) -> None:
        race = self._session.race
        if race.state.turn is not None and not race.together:
            self._app.mixer.speech.prepare([your_turn(race.players[race.state.turn]), last_news(race)])

    def _hear(self, change: Change) -> None:
        match change:
            case TurnsOpened(turns):
                self._open(turns)
            case Played(steps):
                self._app.devices.claims.waived = False
                self._unseen.append(steps)
                self._show_next()
            case Honked(seat, aloud):
                self.board.honk(seat)
                if aloud:
                    self._app.mixer.play(f"honk-{self._session.players[seat].colour}")
            case Rewound():
                self.board.stop()
                self.throwing, self._unseen, self._lingers = None, [], 0
                self.forfeit, self._forfeits = None, []

    def _open(self, turns: tuple[Turn, ...]) -> None:
        # One player's turn may open anew or lead to a choice, and the others' cards then stay as they are.
        session, throwing = self._session, self.throwing
        is_new = not throwing or throwing.race.state is not session.race.state
        if not throwing or is_new:
            one = LittleShow if is_for_little_ones(session.race) else TurnShow
            show = ReadyShow if session.rehearsing else one if session.alone else RoundShow
            throwing = self.throwing = show(session, self._app)
        for turn in turns:
            throwing.open(turn)
        if not is_new:
            return
        throwing.hand_over()
        could_win, wild = any(turn.needed for turn in turns), any(turn.method.wild for turn in turns)
        could_win = could_win and not session.race.rules.everyone_finishes
        if could_win or wild:
            self._app.mixer.play("drumroll" if could_win else "big-moment")
        self._app.mixer.play_music(
            "suspense" if could_win or wild else track_of(self._session.race.rules).music
        )
