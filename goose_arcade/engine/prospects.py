"""What each throw would bring the player whose turn it is."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import EVERY_THROW, FINISH, START, Dice, Rules, low_first
from goose_arcade.engine.state import State
from goose_arcade.engine.table import Table

Luck = Literal["win", "good", "plain", "bad"]

HOLD_IN_TURNS = 6  # a guess at what being held costs
SWEEPS = 12


class Prospect(NamedTuple):
    first_stop: int  # where the pips, or the opening, lead
    end: int
    luck: Luck
    turns_to_go: float


def prospects(rules: Rules, state: State) -> Mapping[Dice, Prospect]:
    """All 36 throws, the other peons taken into account. Empty once the game is over."""
    if state.turn is None:
        return {}
    unordered = {d: _prospect(rules, state, state.turn, d) for d in EVERY_THROW if d == low_first(d)}
    return {dice: unordered[low_first(dice)] for dice in EVERY_THROW}


def is_big_moment(rules: Rules, state: State) -> bool:
    """From Start, and when some throw wins, the second reel runs wild."""
    if state.turn is None:
        return False
    origin = state.squares[state.turn] or START
    return origin == START or any(way.end == FINISH for way in chart(rules).routes[origin].values())


def _prospect(rules: Rules, state: State, seat: int, dice: Dice) -> Prospect:
    table = Table(rules, state)
    route = table.route(seat, dice)
    table.travel(seat, route)
    walked = [leg for leg in route.legs[:2] if leg is route.legs[0] or route.legs[0].path[-1] == FINISH]
    first_stop = walked[-1].path[-1]
    if seat in table.places:
        return Prospect(first_stop, FINISH, "win", 0)

    origin, end = state.squares[seat] or START, table.squares[seat] or START
    stops = [event.turns or HOLD_IN_TURNS for event in table.events if isinstance(event, ev.Stopped)]
    again = any(isinstance(event, ev.ThrowsAgain) for event in table.events)
    pays = any(isinstance(event, ev.Paid) for event in table.events)
    gain = end - origin - sum(dice)
    luck: Luck = "bad" if stops or gain < 0 else "good" if gain > 0 or again else "bad" if pays else "plain"
    return Prospect(first_stop, end, luck, _turns_to_go(rules)[end] + sum(stops) - again)


@lru_cache(maxsize=4)
def _turns_to_go(rules: Rules) -> tuple[float, ...]:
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
