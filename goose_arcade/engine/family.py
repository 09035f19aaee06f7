"""The people who play on this computer, and how their games went."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from goose_arcade.engine.players import Player, changed, fit_in, name_key
from goose_arcade.engine.race import Race


class Result(NamedTuple):
    players: tuple[str, ...]
    winner: str | None


class Score(NamedTuple):
    games: int
    wins: int


@dataclass(frozen=True)
class Family:
    """A person is known by name. Results are kept by game, so that undoing a win can take one back."""

    lineup: tuple[Player, ...] = ()
    bench: tuple[Player, ...] = ()
    results: Mapping[str, Result] = field(default_factory=dict)

    def knows(self, name: str) -> bool:
        return name_key(name) in (name_key(player.name) for player in (*self.lineup, *self.bench))

    def score(self, name: str) -> Score:
        key = name_key(name)
        played = [result for result in self.results.values() if key in map(name_key, result.players)]
        return Score(len(played), sum(name_key(result.winner or "") == key for result in played))

    def seated(self, player: Player) -> Family:
        return replace(
            self, lineup=(*self.lineup, fit_in(player, self.lineup)), bench=self._bench_but(player)
        )

    def benched(self, player: Player) -> Family:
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
        key = name_key(player.name)
        results = {
            game: Result(
                tuple(name for name in result.players if name_key(name) != key),
                None if name_key(result.winner or "") == key else result.winner,
            )
            for game, result in self.results.items()
        }
        kept = {game: result for game, result in results.items() if result.players}
        return Family(self._lineup_but(player), self._bench_but(player), kept)

    def recording(self, game: str, race: Race) -> Family:
        """Note this game's result, or strike it out if the game is open again."""
        results = dict(self.without_result(game).results)
        winner = race.state.winner
        if race.counts and (winner is not None or race.state.draw):
            names = tuple(player.name for player in race.present if self.knows(player.name))
            won = None if winner is None else race.players[winner].name
            if names:
                results[game] = Result(names, won if won in names else None)
        return replace(self, results=results)

    def without_result(self, game: str) -> Family:
        return replace(self, results={other: kept for other, kept in self.results.items() if other != game})

    def _lineup_but(self, player: Player) -> tuple[Player, ...]:
        return tuple(other for other in self.lineup if name_key(other.name) != name_key(player.name))

    def _bench_but(self, player: Player) -> tuple[Player, ...]:
        return tuple(other for other in self.bench if name_key(other.name) != name_key(player.name))
