"""One game from its first throw. Its list of actions gives the save, undo, the log and the recap."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from goose_arcade.engine import game
from goose_arcade.engine.events import Event
from goose_arcade.engine.players import Player, changed, fit_in, free_name, name_key, name_problem
from goose_arcade.engine.rules import MOST_PLAYERS, START, Dice, Rules
from goose_arcade.engine.state import State


@dataclass(frozen=True)
class Throw:
    dice: Dice


@dataclass(frozen=True)
class Join:
    pass


@dataclass(frozen=True)
class Leave:
    seat: int


@dataclass(frozen=True)
class PlayOn:
    pass


Action = Throw | Join | Leave | PlayOn


class Step(NamedTuple):
    action: Action
    before: State
    after: State
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Race:
    rules: Rules
    players: tuple[Player, ...]  # by seat, including anyone whose joining is undone
    seed: int
    first: State
    steps: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    counts: bool = True  # in the family's records

    @classmethod
    def begin(
        cls, rules: Rules, players: Sequence[Player], seed: int, squares: Sequence[int] | None = None
    ) -> Race:
        return cls(rules, tuple(players), seed, game.begin(rules, squares or [START] * len(players)))

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.first

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(self.players[seat] for seat in self.state.present)

    @property
    def throws(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if isinstance(step.action, Throw))

    def then(self, *actions: Action) -> Race:
        """The race after these actions. Raises `IllegalMoveError` if the rules forbid one."""
        steps, state = [], self.state
        for action in actions:
            after, events = self._play(state, action)
            steps.append(Step(action, state, after, events))
            state = after
        return replace(self, steps=(*self.steps, *steps), undone=())

    def joined_by(self, player: Player) -> Race:
        """A name or colour that somebody present has is replaced by a free one."""
        race = self.then(Join())
        player = replace(player, name=free_name(player.name, (other.name for other in self.present)))
        seated = self.players[: len(self.state.peons)]
        return replace(race, players=(*seated, fit_in(player, self.present)))

    def with_player(self, seat: int, player: Player) -> Race:
        """Change how someone plays. This is no action, so undo leaves it be."""
        if name_key(player.name) != name_key(self.players[seat].name):
            # Undo and redo bring absent players back, so their names are taken too.
            player = replace(player, name=free_name(player.name, (other.name for other in self.players)))
        return replace(self, players=changed(self.players, seat, player))

    @property
    def throw_to_undo(self) -> Step | None:
        return _first_throw(reversed(self.steps))

    @property
    def throw_to_redo(self) -> Step | None:
        return _first_throw(self.undone)

    def undo(self) -> Race:
        """Go back to just before the last throw, if there is one."""
        cut = max((at for at, step in enumerate(self.steps) if isinstance(step.action, Throw)), default=None)
        if cut is None:
            return self
        return replace(self, steps=self.steps[:cut], undone=self.steps[cut:] + self.undone)

    def redo(self) -> Race:
        """Play the undone throw again, with the coming and going that followed it."""
        later = (at for at, step in enumerate(self.undone) if at and isinstance(step.action, Throw))
        cut = next(later, len(self.undone))
        return replace(self, steps=self.steps + self.undone[:cut], undone=self.undone[cut:])

    def chance(self, purpose: str) -> Random:
        """This turn's chance. It hangs on the player's own count of throws, so undo cannot fish."""
        seat = self.state.turn
        count = sum(step.before.turn == seat for step in self.throws)
        return Random(f"{self.seed}/{purpose}/{seat}/{count}")

    def automatic_dice(self) -> Dice:
        # Of a generator's methods, only `random` is promised to stay the same in later Pythons.
        chance = self.chance("dice")
        return 1 + int(6 * chance.random()), 1 + int(6 * chance.random())

    def purse(self, seat: int, state: State) -> int:
        if state.draw:
            return self.players[seat].purse
        return self.players[seat].purse - state.peons[seat].paid + (state.pot if state.winner == seat else 0)

    def rematch(self, seed: int) -> Race:
        """The same players with their purses as they are, and the next one to begin."""
        seats = self.state.present
        if len(seats) == 1:
            # The others all left, so those who began this game are asked back.
            began = range(len(self.first.peons))
            is_new = not name_problem(self.present[0].name, (self.players[seat].name for seat in began))
            seats = (*began[: MOST_PLAYERS - 1], *seats) if is_new else tuple(began)
        order = sorted(seats, key=lambda seat: seat == 0)
        players: list[Player] = []
        for seat in order:
            players.append(fit_in(replace(self.players[seat], purse=self.purse(seat, self.state)), players))
        return replace(Race.begin(self.rules, players, seed), counts=self.counts)

    def _play(self, state: State, action: Action) -> game.Outcome:
        match action:
            case Throw(dice):
                return game.throw(self.rules, state, dice)
            case Join():
                return game.join(self.rules, state)
            case Leave(seat):
                return game.leave(self.rules, state, seat)
            case PlayOn():
                return game.play_on(self.rules, state)


def _first_throw(steps: Iterable[Step]) -> Step | None:
    return next((step for step in steps if isinstance(step.action, Throw)), None)
