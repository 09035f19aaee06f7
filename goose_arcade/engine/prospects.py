"""What each throw would bring a player."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import EVERY_THROW, FINISH, START, Dice, Rules, low_first
from goose_arcade.engine.state import Peon, State
from goose_arcade.engine.table import Table

Luck = Literal["win", "good", "plain", "bad"]

HOLD_IN_TURNS = 6  # a guess at what being held costs
SWEEPS = 12


class Prospect(NamedTuple):
    first_stop: int  # where the pips, or the opening, lead
    end: int
    luck: Luck
    turns_to_go: float


def prospects(rules: Rules, state: State, seat: int | None = None) -> Mapping[Dice, Prospect]:
    """All 36 throws of a seat, by default the one whose turn it is, among the other peons as they stand.

    Empty once the game is over.
    """
    if state.turn is None:
        return {}
    squares = list(state.squares)
    origin = squares.pop(state.turn if seat is None else seat) or START
    for_pot = not state.places
    found = {}
    for dice, end, alone, in_company in _choices(rules, origin, for_pot=for_pot):
        if end not in squares:
            found[dice] = alone
        elif rules.occupied == "leap" and in_company.end in squares:
            # The leap has to clear more than one goose.
            found[dice] = found.get(low_first(dice)) or _prospect(
                rules, origin, dice, *squares, for_pot=for_pot
            )
        else:
            found[dice] = in_company
    return found


def is_big_moment(rules: Rules, state: State, seat: int | None = None) -> bool:
    """Whether this seat's second reel runs wild: it does from Start, and when some throw wins."""
    if state.turn is None:
        return False
    origin = state.squares[state.turn if seat is None else seat] or START
    return origin == START or any(way.end == FINISH for way in chart(rules).routes[origin].values())


def winning_throw(ahead: Mapping[Dice, Prospect]) -> Dice | None:
    """One of the throws with the likeliest total that wins, or None if no throw wins."""
    wins = [dice for dice, prospect in ahead.items() if prospect.luck == "win"]
    totals = Counter(map(sum, wins))
    return min(wins, key=lambda dice: (-totals[sum(dice)], abs(dice[0] - dice[1]), dice), default=None)


@lru_cache(maxsize=4 * FINISH)
def _choices(rules: Rules, origin: int, *, for_pot: bool) -> list[tuple[Dice, int, Prospect, Prospect]]:
    """For each throw: where its route ends, and its prospect with that square empty and with it taken."""
    ways = chart(rules).routes[origin]
    prospect = cache(partial(_prospect, rules, origin, for_pot=for_pot))
    return [
        (dice, way.end, prospect(low_first(dice), START), prospect(low_first(dice), way.end))
        for dice, way in ways.items()
    ]


def _prospect(rules: Rules, origin: int, dice: Dice, *others: int | None, for_pot: bool) -> Prospect:
    table = Table(rules, State((Peon(origin), *map(Peon, others))))
    route = table.route(0, dice)
    table.travel(0, route)
    walked = [leg for leg in route.legs[:2] if leg is route.legs[0] or route.legs[0].path[-1] == FINISH]
    first_stop = walked[-1].path[-1]
    if table.places:
        return Prospect(first_stop, FINISH, "win", 0)

    end = table.squares[0] or START
    stops = [event.turns or HOLD_IN_TURNS for event in table.events if isinstance(event, ev.Stopped)]
    again = any(isinstance(event, ev.ThrowsAgain) for event in table.events)
    pays = for_pot and any(isinstance(event, ev.Paid) for event in table.events)
    gain = end - origin - sum(dice)
    luck: Luck = "bad" if stops or gain < 0 else "good" if gain > 0 or again else "bad" if pays else "plain"
    return Prospect(first_stop, end, luck, plain_turns(rules)[end] + sum(stops) - again)


@lru_cache(maxsize=4)
def plain_turns(rules: Rules) -> tuple[float, ...]:
    """Roughly how many turns a lone peon with plain dice needs from each square."""
    routes = chart(rules).routes
    turns = [0.0] * (FINISH + 1)
    for _ in range(SWEEPS):
        for origin in reversed(range(FINISH)):
            costs = (
                turns[way.end] + way.effects.wait + HOLD_IN_TURNS * way.effects.hold - way.effects.throw_again
                for way in routes[origin].values()
            )
            turns[origin] = 1 + sum(costs) / len(EVERY_THROW)
    return tuple(turns)
