"""One game from its first throw. Its list of actions gives the save, undo, the log and the recap."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal, NamedTuple

from goose_arcade.engine import game
from goose_arcade.engine.cards import Quiz
from goose_arcade.engine.events import Event
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import Player, changed, fit_in, free_name, new_id, without
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, MOST_RACES, START, Dice, Rules
from goose_arcade.engine.state import State


@dataclass(frozen=True)
class Join:
    """The next of the race's players takes a new seat."""


@dataclass(frozen=True)
class Leave:
    """This seat gives up."""

    seat: int


@dataclass(frozen=True)
class PlayOn:
    """After the win, the others race on for places."""


Action = Throw | Join | Leave | PlayOn

Question = Literal["answer", "dice", "egg", "target"]


class Declaration(NamedTuple):
    """A throw that is not played yet. While something `asks` to be settled, it is still in the making."""

    seat: int
    throw: Throw  # with no dice until those are thrown
    asks: Question | None = None


Declarations = tuple[Declaration, ...]


class Step(NamedTuple):
    """One action, with the states before and after it and all that happened in between."""

    action: Action
    before: State
    after: State
    events: tuple[Event, ...]


class CupRace(NamedTuple):
    """A race's part in a cup: see `cup`. The points are by seat, of those who began this race."""

    number: int
    races: int
    points: tuple[int, ...]  # from all earlier races
    last: tuple[int, ...]  # from the one before, which settles a tie


@dataclass(frozen=True)
class Race:
    """A game so far. It never changes: each method gives a new race.

    >>> race = Race.begin(Rules(), [Player("Ann", "red"), Player("Bob", "blue")], seed=1)
    >>> race.then(Throw((3, 4))).state.squares
    (7, 0)
    """

    rules: Rules
    players: tuple[Player, ...]  # by seat, including anyone whose joining is undone
    seed: int
    first: State
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    counts: bool = True  # in the family's records
    declared: Declarations = ()
    undeclared: Declarations = ()  # those that undo took back; they come after all that is `undone`
    cup_race: CupRace | None = None  # None for a single race
    tour: tuple[Rules, ...] = ()  # the rules that a cup's races take in turn; empty if all have these
    quiz: Quiz | None = None
    coming: tuple[Player, ...] = ()  # who wait for a good moment to join, or for the next race
    going: frozenset[str] = frozenset()  # the ids of those who will sit the next race out

    @classmethod
    def begin(
        cls,
        rules: Rules,
        players: Sequence[Player],
        seed: int,
        squares: Sequence[int] | None = None,
        *,
        together: bool = False,
    ) -> Race:
        """A race from Start, or from these squares. Raises `IllegalMoveError` for too few or too many.

        With `together` it is played in rounds: see `rounds`.
        """
        first = game.begin(rules, squares or [START] * len(players), together=together)
        return cls(rules, tuple(players), seed, first)

    def opening_a_cup(self, races: int, tour: Sequence[Rules] = ()) -> Race:
        """This race as the first of so many, and of any `tour`. One race alone makes no cup."""
        if not 1 <= races <= MOST_RACES:
            raise game.IllegalMoveError(f"no cup has {races} races")
        nothing = (0,) * len(self.first.peons)
        return replace(
            self, cup_race=CupRace(1, races, nothing, nothing) if races > 1 else None, tour=tuple(tour)
        )

    @property
    def together(self) -> bool:
        return self.first.round > 0

    @property
    def is_a_contest(self) -> bool:
        """Whether its winner counts as one in the family's scores."""
        return not (self.quiz or self.rules.everyone_finishes)

    @property
    def untouched(self) -> bool:
        """Whether nothing has been done in this race, not even something that was undone."""
        return not (self.steps or self.undone or self.declared or self.undeclared)

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.first

    @property
    def present(self) -> tuple[Player, ...]:
        """The players who have not left, in seat order."""
        return tuple(self.players[seat] for seat in self.state.present)

    @property
    def waiting(self) -> tuple[Player, ...]:
        """Those who are `coming`, unless a redo has seated them meanwhile."""
        return without(self.coming, self.present)

    @property
    def company(self) -> tuple[Player, ...]:
        """Who would play the next race, with their purses as they are. Nobody goes if too few would stay."""
        everyone = (*map(self._with_purse, self.state.present), *self.waiting)
        staying = tuple(player for player in everyone if player.id not in self.going)
        return (staying if len(staying) >= FEWEST_PLAYERS else everyone)[:MOST_PLAYERS]

    @property
    def throws(self) -> tuple[Step, ...]:
        """The steps that are throws."""
        return tuple(step for step in self.steps if isinstance(step.action, Throw))

    def then(self, *actions: Action) -> Race:
        """The race after these actions. Raises `IllegalMoveError` if the rules forbid one."""
        steps, state, declared = [], self.state, self.declared
        for action in actions:
            after, events = self._play(state, action)
            steps.append(Step(action, state, after, events))
            played = state.turn if isinstance(action, Throw) else None
            waiting = after.to_move if after.round == state.round else ()
            declared = tuple(one for one in declared if one.seat in waiting and one.seat != played)
            state = after
        return replace(self, steps=(*self.steps, *steps), undone=(), declared=declared, undeclared=())

    def joined_by(self, player: Player) -> Race:
        """The race with a newcomer on Start. Raises `IllegalMoveError` if nobody can join now.

        An id, name or colour that somebody present has is replaced. Whoever left this race and
        comes back gets their own purse again.
        """
        race = self.then(Join())
        player = player if without([player], self.present) else replace(player, id=new_id())
        player = replace(player, name=free_name(player.name, (other.name for other in self.present)))
        seated = self.players[: len(self.state.peons)]
        if earlier := self._seats_of(player, self.state):
            player = replace(player, purse=self.players[earlier[0]].purse)
        return replace(race, players=(*seated, fit_in(player, self.present)))

    def with_newcomers(self) -> Race:
        """With those who are `waiting` seated, as far as anybody can join now.

        Rounds that have not begun yet begin anew, so that nobody misses the first.
        """
        race = self
        for player in self.waiting:
            if game.can_join(race.state):
                joined = replace(race.joined_by(player), coming=without(race.coming, [player]))
                race = _from_the_start(joined) if race.together and race.untouched else joined
        return race

    def with_player(self, seat: int, player: Player) -> Race:
        """Change who has a seat, or how they throw. This is no action, so undo leaves it be."""
        old = self.players[seat]
        if not without([player], self.players):
            player = replace(player, id=old.id)  # Nobody has two seats at once.
        if player.name != old.name:
            # Undo and redo bring absent players back, so their names are taken too.
            taken = (other.name for other in without((*self.players, *self.coming), [old]))
            player = replace(player, name=free_name(player.name, taken))
        # Whoever left and came back has had several seats.
        race = self.recast(
            lambda one: replace(one, id=player.id, name=player.name) if one.id == old.id else one
        )
        return replace(race, players=changed(race.players, seat, player))

    def recast(self, change: Callable[[Player], Player]) -> Race:
        """With each player changed so, wherever this race speaks of them."""
        going = frozenset(change(player).id for player in self.players if player.id in self.going)
        players, coming = tuple(map(change, self.players)), tuple(map(change, self.coming))
        return replace(self, players=players, coming=coming, going=going)

    def step_back(self) -> Race:
        """Take back the last action, whatever its kind, if there is one."""
        return self.back_to(max(0, len(self.steps) - 1))

    def back_to(self, count: int) -> Race:
        """Keep this many steps. The others are undone, and so are the throws that wait to be played."""
        steps, undone = self.steps[:count], self.steps[count:] + self.undone
        return replace(
            self, steps=steps, undone=undone, declared=(), undeclared=self.declared or self.undeclared
        )

    def step_forward(self) -> Race:
        """Play the action that was last taken back again, if there is one."""
        return replace(self, steps=self.steps + self.undone[:1], undone=self.undone[1:])

    def chance(self, purpose: str, seat: int) -> Random:
        """A generator for the next throw of a seat.

        It depends only on the seed, the purpose, the seat and how often that seat has thrown. So the same
        throw comes again after an undo, whatever the others do.
        """
        count = sum(step.before.turn == seat for step in self.throws)
        again = "/egg" if self.declaration(seat).throw.egg else ""
        return Random(f"{self.seed}/{purpose}/{seat}/{count}{again}")

    def declaration(self, seat: int) -> Declaration:
        """How far a seat has come with its next throw."""
        is_extra = self.state.extra_throws > 0 and seat == self.state.turn
        first = Declaration(seat, Throw(()), "answer" if self.quiz and not is_extra else "dice")
        return next((one for one in self.declared if one.seat == seat), first)

    def state_for(self, seat: int) -> State:
        """The state as it bears on this seat's next throw: a wrong answer costs a die, as a snowball does."""
        if self.declaration(seat).throw.right is not False:
            return self.state
        peons = (
            peon._replace(chilled=peon.chilled or at == seat) for at, peon in enumerate(self.state.peons)
        )
        return replace(self.state, peons=tuple(peons))

    def automatic_dice(self, seat: int) -> Dice:
        """The next roll of a seat."""
        # Of a generator's methods, only `random` is promised to stay the same in later Pythons.
        chance = self.chance("dice", seat)
        return tuple(1 + int(6 * chance.random()) for _ in range(self.dice_for(seat)))

    def dice_for(self, seat: int) -> int:
        """How many dice a seat throws next."""
        return game.dice_for(self.rules, self.state_for(seat), seat)

    def purse(self, seat: int, state: State) -> int:
        """This player's coins in a state of this race. Below zero is a debt: nobody is too poor to play."""
        player = self.players[seat]
        if state.draw:
            return player.purse
        seats = {seat, *self._seats_of(player, state)}
        paid = sum(state.peons[theirs].paid for theirs in seats)
        return player.purse - paid + (state.pot if state.winner in seats else 0)

    def rematch(self, seed: int) -> Race:
        """A new race or cup for the same players, with their purses as they are and the next to begin."""
        players = self.company
        if len(players) < FEWEST_PLAYERS:
            # The others all left, so those who began this game are asked back.
            began = map(self._with_purse, range(len(self.first.peons)))
            players = tuple({player.id: player for player in (*began, *players)}.values())[-MOST_PLAYERS:]
        race = self.again(sorted(players, key=lambda player: player.id == self.players[0].id), seed)
        return race.opening_a_cup(self.cup_race.races if self.cup_race else 1, self.tour)

    def again(self, order: Iterable[Player], seed: int, number: int = 1) -> Race:
        """A race like this one, or the tour's race of this number, for these players in this order."""
        players: list[Player] = []
        for player in order:
            name = free_name(player.name, (other.name for other in players))
            players.append(fit_in(replace(player, name=name), players))
        rules = self.tour[(number - 1) % len(self.tour)] if self.tour else self.rules
        race = Race.begin(rules, players, seed, together=self.together)
        return replace(race, counts=self.counts, tour=self.tour)

    def _with_purse(self, seat: int) -> Player:
        return replace(self.players[seat], purse=self.purse(seat, self.state))

    def _seats_of(self, player: Player, state: State) -> list[int]:
        """The seats that this player has given up, and the one that they have."""
        return [seat for seat in range(len(state.peons)) if self.players[seat].id == player.id]

    def _play(self, state: State, action: Action) -> game.Outcome:
        match action:
            case Throw():
                return game.throw(self.rules, state, action)
            case Join():
                return game.join(self.rules, state)
            case Leave(seat):
                return game.leave(self.rules, state, seat)
            case PlayOn():
                return game.play_on(self.rules, state)


def _from_the_start(race: Race) -> Race:
    """As if whoever has just joined had been there from the beginning, with the fewest points."""
    first = game.begin(race.rules, [square or START for square in race.state.squares], together=True)
    cup = race.cup_race
    cup = cup and cup._replace(points=(*cup.points, min(cup.points)), last=(*cup.last, 0))
    return replace(race, first=first, steps=(), cup_race=cup)
