"""The people who play on this computer, and how their games went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from goose_arcade.engine.cup import Cup
from goose_arcade.engine.players import FULL_PURSE, Player, changed, fit_in, free_name, named, without
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.recap import is_decided
from goose_arcade.engine.stickers import Feat, Record, beats, feats, stickers


class Result(NamedTuple):
    """Who played a finished game, by id, and who won, unless nobody did or they were forgotten."""

    players: tuple[str, ...]
    winner: str | None
    stickers: Mapping[str, frozenset[str]] = {}  # by id
    feats: Mapping[Record, Feat] = {}


class Score(NamedTuple):
    games: int
    wins: int


def deciding_steps(race: Race) -> tuple[Step, ...]:
    """The steps up to and including the one that won or drew the race. Empty while it is open."""
    if not is_decided(race):
        return ()
    return next((race.steps[: at + 1] for at, step in enumerate(race.steps) if step.after.over), ())


def cup_winners(race: Race) -> tuple[str, ...]:
    """The ids of those who won the cup that this race ended, if it did."""
    cup = Cup.of(race)
    return tuple(race.players[seat].id for seat in cup.winners) if cup else ()


def finishers(race: Race) -> tuple[Player, ...]:
    """Who was in the race when it was won or drawn, whoever has come or gone since. Empty until then."""
    steps = deciding_steps(race)
    return tuple(race.players[seat] for seat in steps[-1].after.present) if steps else ()


def _with_keepsakes(result: Result, race: Race) -> Result:
    """Playing on for places gives a second podium, and takes nothing from the first."""
    won = replace(race, steps=deciding_steps(race))
    first = stickers(won)
    second = stickers(race) if race.state.over and race.steps != won.steps else {}
    return result._replace(
        stickers={id: first[id] | second.get(id, frozenset()) for id in result.players},
        feats={name: feat for name, feat in feats(won).items() if feat.holder in result.players},
    )


@dataclass(frozen=True)
class Family:
    """Everyone has a name of their own. Results are kept by game, so that undoing a win can take one back."""

    lineup: tuple[Player, ...] = ()
    bench: tuple[Player, ...] = ()
    results: Mapping[str, Result] = field(default_factory=dict)
    cups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # their winners, by their last games
    stand_ins: frozenset[str] = frozenset()  # ready-made geese that nobody has changed or finished a game as

    @property
    def people(self) -> tuple[Player, ...]:
        return (*self.lineup, *self.bench)

    def person(self, id: str) -> Player | None:
        return self._by_id.get(id)

    def named(self, name: str) -> Player | None:
        return named(name, self.people)

    def score(self, id: str) -> Score:
        """Someone's games and wins."""
        return self._scores.get(id, Score(0, 0))

    def cups_won(self, id: str) -> int:
        """Shared ones count too."""
        return self._cups_won[id]

    def album(self, id: str) -> frozenset[str]:
        """Someone's stickers."""
        return frozenset().union(*(result.stickers.get(id, ()) for result in self.results.values()))

    @property
    def records(self) -> dict[Record, Feat]:
        best: dict[Record, Feat] = {}
        for result in self.results.values():
            best |= {name: feat for name, feat in result.feats.items() if beats(name, feat.amount, best)}
        return best

    def including(self, players: Iterable[Player]) -> Family:
        """With those of a race's players who are not known yet on the bench, as they are outside a game."""
        family = self
        for player in without(players, self.people):
            name = free_name(player.name, (other.name for other in family.people))
            family = family.benched(replace(player, name=name, computer=None, purse=FULL_PURSE))
        return family

    def seated(self, player: Player) -> Family:
        """With the player at the end of the line-up, in a free colour."""
        others = without(self.lineup, [player])
        return replace(self, lineup=(*others, fit_in(player, others)), bench=without(self.bench, [player]))

    def benched(self, player: Player) -> Family:
        """With the player at the front of the bench."""
        return replace(
            self,
            lineup=without(self.lineup, [player]),
            bench=(player, *without(self.bench, [player])),
            stand_ins=self.stand_ins - {player.id},
        )

    def edited(self, player: Player) -> Family:
        """With this person changed, wherever they sit. In the line-up, taken colours are swapped."""
        seat = next((seat for seat, other in enumerate(self.lineup) if other.id == player.id), None)
        return replace(
            self,
            lineup=self.lineup if seat is None else changed(self.lineup, seat, player),
            bench=tuple(player if other.id == player.id else other for other in self.bench),
            stand_ins=self.stand_ins - {player.id},
        )

    def remembering(self, before: Player, after: Player) -> Family:
        """Keep what someone changed in mid-game, if it is of the kind that lasts."""
        lasting = ("name", "colour", "dice_mode", "level", "deck")
        changes = {key: getattr(after, key) for key in lasting if getattr(after, key) != getattr(before, key)}
        known = self.person(after.id)
        return self.edited(replace(known, **changes)) if known and changes else self

    def forgetting(self, player: Player) -> Family:
        """With no trace of the player. The others keep the games that they shared."""
        return replace(
            self.crediting(lambda game, id: None if id == player.id else id),
            lineup=without(self.lineup, [player]),
            bench=without(self.bench, [player]),
            stand_ins=self.stand_ins - {player.id},
        )

    def crediting(self, whom: Callable[[str, str], str | None]) -> Family:
        """With each part in a result given to `whom(game, id)`, or with None to nobody."""

        def credited(game: str, ids: Iterable[str | None]) -> tuple[str, ...]:
            return tuple(filter(None, (id and whom(game, id) for id in ids)))

        results = {
            game: Result(
                players,
                next(iter(credited(game, [result.winner])), None),
                {new: theirs for id, theirs in result.stickers.items() if (new := whom(game, id))},
                {name: Feat(new, n) for name, (id, n) in result.feats.items() if (new := whom(game, id))},
            )
            for game, result in self.results.items()
            if (players := credited(game, result.players))
        }
        cups = {game: winners for game, ids in self.cups.items() if (winners := credited(game, ids))}
        return replace(self, results=results, cups=cups)

    def recording(self, game: str, race: Race) -> Family:
        """Note the race's result, or strike it out if the race is open again. Twice is the same as once."""
        if not race.counts or not (players := finishers(race)):
            return self.without_result(game)
        family = self if game in self.results else self.including(players)
        ids = tuple(player.id for player in players if family.person(player.id))
        seat = race.state.winner if race.is_a_contest else None
        winner = None if seat is None else race.players[seat].id
        result = _with_keepsakes(Result(ids, winner if winner in ids else None), race)
        champions = tuple(id for id in cup_winners(race) if id in ids and race.is_a_contest)
        cups = {other: won for other, won in self.cups.items() if other != game}
        return replace(
            family,
            results={**self.results, game: result},
            cups={**self.cups, game: champions} if champions else cups,
            stand_ins=self.stand_ins - set(ids),
        )

    def without_result(self, game: str) -> Family:
        if game not in self.results:
            return self
        results = {other: kept for other, kept in self.results.items() if other != game}
        cups = {other: kept for other, kept in self.cups.items() if other != game}
        return replace(self, results=results, cups=cups)

    def recognising(self, race: Race) -> Race:
        """A saved race, with its players under the names that they have now.

        Someone whom the family knows only by name is taken to be that person.
        """
        absent = without(self.people, race.players)

        def recognised(player: Player) -> Player:
            known = self.person(player.id) or named(player.name, absent) or player
            return replace(player, id=known.id, name=known.name)

        return race.recast(recognised) if race.counts else race

    @cached_property
    def _by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self.people}

    @cached_property
    def _scores(self) -> dict[str, Score]:
        games = Counter(id for result in self.results.values() for id in set(result.players))
        wins = Counter(result.winner for result in self.results.values())
        return {id: Score(games[id], wins[id]) for id in games}

    @cached_property
    def _cups_won(self) -> Counter[str]:
        return Counter(id for winners in self.cups.values() for id in winners)
