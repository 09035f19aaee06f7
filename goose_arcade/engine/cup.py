"""Several races by the same players, for points. All of it is worked out from the present race."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from goose_arcade.engine.events import Joined
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.race import CupRace, Race
from goose_arcade.engine.recap import is_decided, places
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from goose_arcade.engine.state import State

WINNERS_BONUS = 3
MOST_POINTS = MOST_PLAYERS - 1 + WINNERS_BONUS  # from one race


class Tally(NamedTuple):
    """Compares as the cup ranks: by points, and then by the points from the last race."""

    points: int
    last: int


@dataclass(frozen=True)
class Cup:
    """How a cup stands. Players are given by their seats in this race, without those who have left.

    Until this race is won or drawn, `after` equals `before`.
    """

    races: int
    number: int  # of this race, from 1
    before: Mapping[int, int]  # points
    after: Mapping[int, int]
    table_before: tuple[int, ...]  # the best first
    table: tuple[int, ...]
    places: Mapping[int, int]  # in `table`, from 1; shared in a tie
    places_before: Mapping[int, int]
    over: bool

    @classmethod
    def of(cls, race: Race) -> Cup | None:
        """None for a single race."""
        if race.cup_race is None:
            return None
        before, after = _before(race), _after(race)
        is_last = race.cup_race.number == race.cup_race.races or len(after) < FEWEST_PLAYERS
        return cls(
            races=race.cup_race.races,
            number=race.cup_race.number,
            before={seat: tally.points for seat, tally in before.items()},
            after={seat: tally.points for seat, tally in after.items()},
            table_before=_table(before),
            table=_table(after),
            places=_places(after),
            places_before=_places(before),
            over=race.state.over and is_last,
        )

    @property
    def leader(self) -> int | None:
        """Whoever is alone at the top of `table`."""
        return _alone_first(self.places)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the cup is over. More than one share it."""
        return tuple(seat for seat in self.table if self.over and self.places[seat] == 1)


def race_points(state: State) -> dict[int, int]:
    """By seat: a point for every goose that is behind, and the winner's bonus."""
    placed = places(state)
    return {
        seat: sum(other > place for other in placed.values()) + WINNERS_BONUS * (seat == state.winner)
        for seat, place in placed.items()
    }


def leader_going_in(race: Race) -> int | None:
    """Whoever led the cup alone before this race."""
    return _alone_first(_places(_before(race))) if race.cup_race else None


def has_next_race(race: Race) -> bool:
    """Whether this race is over and its cup is not."""
    cup = Cup.of(race)
    return cup is not None and race.state.over and not cup.over


def next_race(race: Race, seed: int) -> Race:
    """The next race, with the fewest points seated first. Raises `IllegalMoveError` if none is due."""
    if race.cup_race is None or not has_next_race(race):
        raise IllegalMoveError("no race of a cup is due")
    tallies = {race.players[seat].id: tally for seat, tally in _after(race).items()}
    fewest = Tally(min(tallies.values()).points, 0)  # for a newcomer
    order = sorted(race.company, key=lambda player: tallies.get(player.id, fewest))
    points, last = zip(*(tallies.get(player.id, fewest) for player in order), strict=True)
    number = race.cup_race.number + 1
    return replace(
        race.again(order, seed, number), cup_race=CupRace(number, race.cup_race.races, points, last)
    )


def _before(race: Race) -> dict[int, Tally]:
    assert race.cup_race
    tallies = list(map(Tally, race.cup_race.points, race.cup_race.last))
    for step in race.steps if len(race.state.peons) > len(tallies) else ():
        if step.events and isinstance(step.events[0], Joined):
            *earlier, joiner = (player.id for player in race.players[: len(tallies) + 1])
            fewest = Tally(min(tallies[seat].points for seat in step.before.present), 0)
            # Whoever left this race and comes back is no newcomer.
            tallies.append(tallies[earlier.index(joiner)] if joiner in earlier else fewest)
    return {seat: tallies[seat] for seat in race.state.present}


def _after(race: Race) -> dict[int, Tally]:
    before, state = _before(race), race.state
    if not is_decided(race):
        return before
    gained = race_points(state)
    return {seat: Tally(tally.points + gained[seat], gained[seat]) for seat, tally in before.items()}


def _table(tallies: Mapping[int, Tally]) -> tuple[int, ...]:
    return tuple(sorted(tallies, key=tallies.__getitem__, reverse=True))


def _places(tallies: Mapping[int, Tally]) -> dict[int, int]:
    return {seat: 1 + sum(other > tallies[seat] for other in tallies.values()) for seat in _table(tallies)}


def _alone_first(placed: Mapping[int, int]) -> int | None:
    first = [seat for seat, place in placed.items() if place == 1]
    return first[0] if len(first) == 1 else None
