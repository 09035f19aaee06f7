"""The game being played."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from goose_arcade.engine import cup, game, lineup, rounds
from goose_arcade.engine.cup import Cup
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import Leave, PlayOn, Race, Step
from goose_arcade.engine.rounds import Round
from goose_arcade.engine.rules import FEWEST_PLAYERS, Dice, Rules
from goose_arcade.engine.turns import Method, ReelTurn, Turn, turn_for
from goose_arcade.session.changes import (
    Change,
    Declared,
    Honked,
    Listener,
    Played,
    PlayerChanged,
    Rewound,
    TurnsOpened,
)
from goose_arcade.session.honks import Honks
from goose_arcade.session.options import turn_options
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.stored_files import StoredFiles


class Session:
    """Knows which seats may throw, takes what a seat did, saves it, and then tells its listeners.

    The race changes at once. Whoever shows it calls `open_turns` when the picture has caught up:

        session = Session(files, race)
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
        self._resumed = self.race if saved_as else None
        self._listeners: list[Listener] = []
        self._honks = Honks()
        self._followers: list[Callable[[Session], object]] = []

    @classmethod
    def begin(
        cls,
        files: StoredFiles,
        rules: Rules,
        players: Sequence[Player],
        seed: int,
        *,
        together: bool | None = None,
        races: int | None = None,
        counts: bool = True,
    ) -> Session:
        """Begin a game: in turns or `together`, and as one race or a cup of several `races`.

        What is not given is as the settings and flags have it.
        """
        together = files.settings.now.together if together is None else together
        races = files.settings.now.races if races is None else races
        return cls(
            files, Race.begin(rules, players, seed, together=together).opening_a_cup(races), counts=counts
        )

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
        return dict(self.race.declared)

    @property
    def alone(self) -> bool:
        """Whether one seat throws by itself: always in turns, and for an extra throw in rounds."""
        return rounds.is_alone(self.race)

    def method(self, seat: int) -> Method:
        """How this seat throws, as things stand."""
        return Method.of(self.race, seat, turn_options(self._files.settings))

    def listen(self, listener: Listener) -> None:
        """Have this called with every change from now on, after the change has been saved."""
        self._listeners.append(listener)

    def follow(self, follower: Callable[[Session], object]) -> None:
        """Call this now with this session, and later with that of each further race of its cup."""
        self._followers.append(follower)
        follower(self)

    # Throwing

    def open_turns(self) -> None:
        """Let the throwers throw. A turn that is open stays as it is, unless its method has changed."""
        options, opened = turn_options(self._files.settings), []
        for seat in self.throwers:
            if (turn := self.turns.get(seat)) and turn.method == Method.of(self.race, seat, options):
                turn.options = options
            else:
                self.turns[seat] = turn_for(self.race, seat, options)
                opened.append(self.turns[seat])
        if opened:
            self._tell(TurnsOpened(tuple(opened)))

    def press(self, seat: int, at: float, *, more_to_come: bool = False) -> None:
        """This seat's button was pressed at this time. Outside their turn that does nothing.

        With `more_to_come` a throw waits for the next `advance`, so that a frame's throws share one save.
        """
        if (turn := self.turns.get(seat)) and not turn.dice:
            turn.press(at)
        if turn and not more_to_come:
            self._collect_dice()

    def stop_reel(self, seat: int, position: float) -> None:
        """This seat has spun its live reel on a screen of its own, and stopped it at this position."""
        if isinstance(turn := self.turns.get(seat), ReelTurn):
            turn.stop_on(position)
            self._collect_dice()

    def advance(self, seconds: float) -> None:
        """Let countdowns run, reels turn and computer players act."""
        self._honks.advance(seconds)
        for turn in self.turns.values():
            turn.advance(seconds)
        self._collect_dice()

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
        self._declare({seat: dice})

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

    # Coming and going

    @property
    def can_join(self) -> bool:
        return game.can_join(self.race.state)

    @property
    def bench(self) -> tuple[Player, ...]:
        """Those whom the family knows, and who are not in this race."""
        return tuple(lineup.not_playing(self._files.family.now, self.race.present))

    def can_leave(self, seat: int) -> bool:
        """Before the first throw two must stay, or the other would win a game that was never played."""
        state = self.race.state
        return game.can_leave(state, seat) and (state.throws > 0 or len(state.racing) > FEWEST_PLAYERS)

    def join(self, name: str) -> None:
        """Seat someone on Start. If the family knows them, they come with their colour and level.

        A name or colour that is taken is replaced by a free one.
        """
        player = lineup.member(self._files.family.now, name) or Player(name, COLOURS[0])
        self._play(self.race.joined_by(player))

    def leave(self, seat: int) -> None:
        """Take a seat out of the race. Raises `IllegalMoveError` unless `can_leave`."""
        if not self.can_leave(seat):
            raise IllegalMoveError(f"seat {seat} cannot leave now")
        self._play(rounds.play_declared(self.race.then(Leave(seat))))

    def change_player(self, seat: int, player: Player) -> None:
        """Change how someone throws. The family remembers their dice mode and level."""
        self._keep(self.race.with_player(seat, player))
        if self._files.family.now.knows(player.name):
            self._files.family.change(lambda family: family.remembering(player))
        self._tell(PlayerChanged(seat))

    def rename(self, seat: int, name: str) -> None:
        """Correct someone's name. The result of this race goes to the new one."""
        self._keep(self.race.with_player(seat, replace(self.players[seat], name=name)))
        self._tell(PlayerChanged(seat))

    # The end

    @property
    def can_play_on(self) -> bool:
        return game.can_play_on(self.race.state)

    def play_on(self) -> None:
        """After a win, let the others race for second and third place."""
        self._play(self.race.then(PlayOn()))

    @property
    def cup(self) -> Cup | None:
        """How the cup stands. None for a single race."""
        return Cup.of(self.race)

    @property
    def has_next_race(self) -> bool:
        """Whether this race is over and its cup is not."""
        return cup.has_next_race(self.race)

    @property
    def continues_between_races(self) -> bool:
        """Whether this is a cup that was left after a race, and has not changed since it was resumed."""
        return self.race is self._resumed and self.race.cup_race is not None and self.race.state.over

    @property
    def spins_faster_next(self) -> Player | None:
        """Whoever will spin faster in the next race for leading the cup, if anybody really will."""
        if not self.has_next_race:
            return None
        race, options = cup.next_race(self.race, seed=0), turn_options(self._files.settings)
        leader = cup.leader_going_in(race)
        if leader is None or not Method.of(race, leader, options).handicapped:
            return None
        return race.players[leader]

    def next_race(self, seed: int) -> Session:
        """The cup's next race, which takes over this one's save and its followers, but no listeners."""
        session = Session(self._files, cup.next_race(self.race, seed), self._kept.name)
        session._kept.save()
        for follower in self._followers:
            session.follow(follower)
        return session

    def rematch(self, seed: int) -> Session:
        """A new race, or a new cup, for the same players, with their purses as they are."""
        return Session(self._files, self.race.rematch(seed))

    def put_away(self) -> None:
        """Drop the save if there is nothing to come back to. A later change saves it again."""
        self._kept.put_away()

    def _collect_dice(self) -> None:
        # All at once, since twelve countdowns end in one frame, and twelve saves would stall it.
        if throws := {seat: turn.dice for seat, turn in self.turns.items() if turn.dice}:
            self._declare(throws)

    def _declare(self, throws: Mapping[int, Dice]) -> None:
        news = [Declared(seat, dice) for seat, dice in throws.items() if self.race.together]
        self._play(rounds.declare(self.race, throws), *news)

    def _play(self, race: Race, *news: Declared) -> None:
        steps = race.steps[len(self.race.steps) :]
        self._keep(race)
        for change in news:
            self._tell(change)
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
        self.turns = {seat: turn for seat, turn in self.turns.items() if seat in still_open}
        if self.race.counts and race.state.present != before.state.present:
            self._files.family.change(lambda family: lineup.following(family, before.present, race.present))

    def _tell(self, change: Change) -> None:
        for listener in self._listeners:
            listener(change)
