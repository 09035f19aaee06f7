"""One race as it is being played: its open turns, undo, and its listeners."""

from dataclasses import replace

from goose_arcade.engine import lineup, rounds
from goose_arcade.engine.choice_turns import turn_for
from goose_arcade.engine.choices import Reply
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.rounds import Round
from goose_arcade.engine.rules import Dice
from goose_arcade.engine.turns import Method, Turn
from goose_arcade.session.changes import Change, Honked, Listener, Played, Rewound, TurnsOpened
from goose_arcade.session.honks import Honks
from goose_arcade.session.options import turn_options
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.stored_files import StoredFiles


class LiveRace:
    """Knows which seats may throw, takes what a seat did, saves it, and then tells its listeners.

    The race changes at once. Whoever shows it calls `open_turns` when the picture has caught up:

        while not session.race.state.over:
            session.open_turns()
            session.advance(0.1)  # Left alone, automatic dice throw themselves.

    What the rules do not allow now raises `IllegalMoveError`, and changes nothing.
    """

    def __init__(
        self, files: StoredFiles, race: Race, saved_as: str | None = None, *, counts: bool = True
    ) -> None:
        """Begin a race or, given the name of its save, resume one. `counts` is for the family's records."""
        self.turns: dict[int, Turn] = {}  # by seat, of those who may throw now
        self._files = files
        self._kept = KeptRace(files, race, saved_as, counts=counts)
        self._listeners: list[Listener] = []
        self._honks = Honks()
        self.rehearsing = False  # while nothing that is thrown counts

    @property
    def race(self) -> Race:
        return self._kept.race

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat, with those who have left."""
        return self.race.players

    @property
    def saved(self) -> bool:
        """False while the last change could not be written."""
        return self._kept.saved

    @property
    def throwers(self) -> tuple[int, ...]:
        """The seats whose throw the race is waiting for, whether or not their turns are open yet."""
        return rounds.throwers(self.race)

    @property
    def declared(self) -> dict[int, Dice]:
        """By seat, the throws of this round that are made and not yet played."""
        return {seat: throw.dice for seat, throw, asks in self.race.declared if not asks}

    @property
    def alone(self) -> bool:
        """Whether one seat throws by itself: always in turns, and for an extra throw in rounds."""
        return rounds.is_alone(self.race)

    def method(self, seat: int) -> Method:
        """How this seat throws, as things stand."""
        return Method.of(self.race, seat, turn_options(self._files.settings, self.race))

    def listen(self, listener: Listener) -> None:
        """Have this called with every change from now on, after the change has been saved."""
        self._listeners.append(listener)

    # Throwing

    def open_turns(self) -> None:
        """Let the throwers throw. A turn that is open stays as it is, unless its method has changed.

        If no turn is open and somebody waits to join, they do that first, and this must be called again.
        """
        if not self.turns and (race := self.race.with_newcomers()) is not self.race:
            self._play(race)
            return
        race, options, opened = self.race, turn_options(self._files.settings, self.race), []
        if self.rehearsing:
            # Another seed, or it would give away the first real throw.
            race, options = (
                replace(race, seed=~race.seed, quiz=None),
                options._replace(wait_for_press=True, pure_skill=True),
            )
        for seat in self.throwers:
            if (turn := self.turns.get(seat)) and turn.method == Method.of(race, seat, options):
                turn.options = options
            else:
                self.turns[seat] = turn_for(race, seat, options)
                opened.append(self.turns[seat])
        if opened:
            self._tell(TurnsOpened(tuple(opened)))

    def rehearse(self, *, on: bool = True) -> None:
        """Begin or end a try-out, in which turns have no time limit and stay open once they are done."""
        self.rehearsing, self.turns = on, {}
        self._tell(Rewound())

    def press(self, seat: int, at: float, *, more_to_come: bool = False) -> None:
        """This seat's button was pressed at this time. Outside their turn that does nothing.

        With `more_to_come` a throw waits for the next `advance`, so that a frame's throws share one save.
        """
        if (turn := self.turns.get(seat)) and not turn.done:
            turn.press(at)
        if turn and not more_to_come:
            self.collect()

    def collect(self) -> None:
        """Take the replies of the turns that are done. All share one save: twelve would stall a frame."""
        if not self.rehearsing and (
            replies := {s: turn.reply for s, turn in self.turns.items() if turn.done}
        ):
            self._play(rounds.declare(self.race, replies))

    def advance(self, seconds: float) -> None:
        """Let countdowns run, reels turn and computer players act."""
        self._honks.advance(seconds)
        for turn in self.turns.values():
            turn.advance(seconds)
        self.collect()

    def shown(self, at: float) -> None:
        """The turns as they now stand are on the screen from this time."""
        for turn in self.turns.values():
            turn.shown(at)

    def hide(self, at: float) -> None:
        """The turns cannot be seen from this time, until they are `shown` again."""
        for turn in self.turns.values():
            turn.hide(at)

    def throw(self, seat: int, dice: Dice) -> None:
        """Take these dice as a seat's throw, however it came by them. It is played once all throws are in."""
        turn = self.turns.get(seat)
        self.reply(seat, dice)
        if turn:
            turn.dice = dice

    def reply(self, seat: int, reply: Reply) -> None:
        """Take this as the answer to whatever a seat is asked."""
        self._play(rounds.declare(self.race, {seat: reply}))

    def honk(self, seat: int) -> bool:
        """Let a goose honk, unless honks are off or it has only just done so. Say whether it did."""
        allowed = self._files.settings.now.honks and seat in self.race.state.present
        if honks := allowed and self._honks.is_rested(seat):
            self._tell(Honked(seat, self._honks.note(seat)))
        return honks

    # Undo

    @property
    def to_undo(self) -> Round | Step | None:
        """What `undo` would take back, if anything."""
        return rounds.to_undo(self.race)

    @property
    def to_redo(self) -> Round | Step | None:
        """What `redo` would play again, if anything."""
        return rounds.to_redo(self.race)

    def undo(self) -> None:
        """Take back the last throw or round, joining or leaving, if there is one."""
        self._rewind(rounds.undo(self.race))

    def redo(self) -> None:
        self._rewind(rounds.redo(self.race))

    def _play(self, race: Race) -> None:
        steps, begun_anew = race.steps[len(self.race.steps) :], race.first is not self.race.first
        self._keep(race)
        if begun_anew:
            self._tell(Rewound())
        if steps:
            self._tell(Played(steps))

    def _rewind(self, race: Race) -> None:
        self.turns = {}
        self._keep(race)
        self._tell(Rewound())

    def _keep(self, race: Race) -> None:
        before = self.race
        self._kept.keep(race)
        still_open = self.throwers if race.state == before.state else ()
        asked = [seat for seat in still_open if race.declaration(seat) == before.declaration(seat)]
        self.turns = {seat: turn for seat, turn in self.turns.items() if seat in asked}
        if self.race.counts:
            self._files.family.change(lambda family: lineup.following(family, before.company, race.company))

    def _tell(self, change: Change) -> None:
        for listener in self._listeners:
            listener(change)
