"""The people who play on this computer, and how their games went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from goose_arcade.engine.cup import Cup
from goose_arcade.engine.players import Player, changed, fit_in, name_key
from goose_arcade.engine.race import Race, Step


class Result(NamedTuple):
    """Who played a finished game, by name, and who won. None is a draw or a winner who was forgotten."""

    players: tuple[str, ...]
    winner: str | None


class Score(NamedTuple):
    games: int
    wins: int


def deciding_steps(race: Race) -> tuple[Step, ...]:
    """The steps up to and including the one that won or drew the race. Empty while it is open."""
    if race.state.winner is None and not race.state.draw:
        return ()
    return next((race.steps[: at + 1] for at, step in enumerate(race.steps) if step.after.over), ())


def cup_winners(race: Race) -> tuple[str, ...]:
    """The names of those who won the cup that this race ended, if it did."""
    cup = Cup.of(race)
    return tuple(race.players[seat].name for seat in cup.winners) if cup else ()


def finishers(race: Race) -> tuple[Player, ...]:
    """Who was in the race when it was won or drawn, whoever has come or gone since. Empty until then."""
    steps = deciding_steps(race)
    return tuple(race.players[seat] for seat in steps[-1].after.present) if steps else ()


@dataclass(frozen=True)
class Family:
    """A person is known by name. Results are kept by game, so that undoing a win can take one back."""

    lineup: tuple[Player, ...] = ()
    bench: tuple[Player, ...] = ()
    results: Mapping[str, Result] = field(default_factory=dict)
    cups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # their winners, by their last games

    def knows(self, name: str) -> bool:
        """Whether someone of this name is in the line-up or on the bench."""
        return name_key(name) in self._known

    def score(self, name: str) -> Score:
        """Someone's games and wins. The results are gone through once, however many names are asked for."""
        return self._scores.get(name_key(name), Score(0, 0))

    def cups_won(self, name: str) -> int:
        """Shared ones count too."""
        return self._cups_won[name_key(name)]

    def including(self, players: Iterable[Player]) -> Family:
        """With those of the players who are not known yet put on the bench, the last of them in front."""
        new = {name_key(player.name): player for player in players if not self.knows(player.name)}
        return replace(self, bench=(*reversed(new.values()), *self.bench))

    def corrected(self, name: str, player: Player) -> Family:
        """Whoever played as `name` is really `player`. The old name stays only if it has results."""
        old = self._known.get(name_key(name))
        if old is None:
            return self
        new = replace(old, name=player.name, dice_mode=player.dice_mode, level=player.level)
        respelt = name_key(name) == name_key(new.name)
        if old in self.lineup and (respelt or self._lineup_but(new) == self.lineup):
            return self.edited(self.lineup.index(old), new)
        if self.score(name).games and not respelt:
            return self.including([new])
        return replace(self, lineup=self._lineup_but(old), bench=self._bench_but(old)).including([new])

    def seated(self, player: Player) -> Family:
        """With the player at the end of the line-up, in a free colour."""
        return replace(
            self, lineup=(*self.lineup, fit_in(player, self.lineup)), bench=self._bench_but(player)
        )

    def benched(self, player: Player) -> Family:
        """With the player at the front of the bench."""
        return replace(self, lineup=self._lineup_but(player), bench=(player, *self._bench_but(player)))

    def edited(self, seat: int, player: Player) -> Family:
        """A new name is a new person: the old one keeps a place on the bench if they have played."""
        old, bench = self.lineup[seat], self._bench_but(player)
        if name_key(old.name) != name_key(player.name) and self.score(old.name).games:
            bench = (old, *bench)
        return replace(self, lineup=changed(self.lineup, seat, player), bench=bench)

    def remembering(self, player: Player) -> Family:
        """Keep the dice mode and level that someone chose in mid-game, or the newcomer who joined."""
        for seat, known in enumerate(self.lineup):
            if name_key(known.name) == name_key(player.name):
                return self.edited(seat, replace(known, dice_mode=player.dice_mode, level=player.level))
        return self.benched(player)

    def forgetting(self, player: Player) -> Family:
        """With no trace of the player. The others keep the games that they shared."""
        key = name_key(player.name)
        results = {
            game: Result(
                tuple(name for name in result.players if name_key(name) != key),
                None if name_key(result.winner or "") == key else result.winner,
            )
            for game, result in self.results.items()
        }
        kept = {game: result for game, result in results.items() if result.players}
        cups = {
            game: others
            for game, names in self.cups.items()
            if (others := tuple(name for name in names if name_key(name) != key))
        }
        return Family(self._lineup_but(player), self._bench_but(player), kept, cups)

    def recording(self, game: str, race: Race) -> Family:
        """Note the result for the `finishers` who are known, or strike it out if the game is open again."""
        others = self.without_result(game)
        results, cups = dict(others.results), dict(others.cups)
        winner = race.state.winner
        if race.counts and (winner is not None or race.state.draw):
            names = tuple(player.name for player in finishers(race) if self.knows(player.name))
            won = None if winner is None else race.players[winner].name
            if names:
                results[game] = Result(names, won if won in names else None)
            if champions := tuple(name for name in cup_winners(race) if name in names):
                cups[game] = champions
        return replace(self, results=results, cups=cups)

    def without_result(self, game: str) -> Family:
        results = {other: kept for other, kept in self.results.items() if other != game}
        cups = {other: kept for other, kept in self.cups.items() if other != game}
        return replace(self, results=results, cups=cups)

    @cached_property
    def _known(self) -> dict[str, Player]:
        return {name_key(player.name): player for player in (*self.bench, *self.lineup)}

    @cached_property
    def _scores(self) -> dict[str, Score]:
        games, wins = Counter[str](), Counter[str]()
        for result, times in Counter(self.results.values()).items():
            for key in set(map(name_key, result.players)):
                games[key] += times
                wins[key] += times * (key == name_key(result.winner or ""))
        return {key: Score(games[key], wins[key]) for key in games}

    @cached_property
    def _cups_won(self) -> Counter[str]:
        return Counter(name_key(name) for names in self.cups.values() for name in names)

    def _lineup_but(self, player: Player) -> tuple[Player, ...]:
        return tuple(other for other in self.lineup if name_key(other.name) != name_key(player.name))

    def _bench_but(self, player: Player) -> tuple[Player, ...]:
        return tuple(other for other in self.bench if name_key(other.name) != name_key(player.name))
