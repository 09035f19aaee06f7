"""Where a throw takes a peon on an empty board: the opening, the walk, the geese and the jump."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from goose_arcade.engine.rules import PLAIN, START, THROWS, Dice, Overshoot, Rules, Square, low_first

How = Literal["opening", "walk", "goose", "jump", "back"] | Overshoot


class Leg(NamedTuple):
    """One stretch of a route. The path begins with the square that the stretch leaves."""

    how: How
    path: tuple[int, ...]


class Route(NamedTuple):
    """All the stretches of one throw, where they end, and what the landing square does."""

    legs: tuple[Leg, ...]
    end: int
    landing: int  # the square reached before any jump
    effects: Square = PLAIN
    lost: bool = False


def route(rules: Rules, origin: int, dice: Dice) -> Route:
    """Follow one throw. It always ends: a peon turns round at most once, and Start is no goose."""
    if origin == START and (target := rules.opening.get(low_first(dice))) is not None:
        return Route((Leg("opening", (START, target)),), target, target)

    legs: list[Leg] = []
    how: How = "walk"
    here, stride = origin, sum(dice)
    while True:
        there = max(START, here + stride)
        if there <= rules.finish or rules.overshoot == "finish":
            there = min(there, rules.finish)
            legs.append(Leg(how, _squares(here, there)))
        elif rules.overshoot == "lost":
            return Route((*legs, Leg("lost", (here, origin))), origin, origin, lost=True)
        elif rules.overshoot == "restart":
            legs += Leg(how, _squares(here, rules.finish)), Leg("restart", (rules.finish, START))
            return Route(tuple(legs), START, START)
        elif rules.overshoot == "wrap":
            there -= rules.finish
            legs += Leg(how, _squares(here, rules.finish)), Leg("wrap", (rules.finish, START))
            return Route((*legs, Leg("walk", _squares(START, there))), there, there)
        else:
            there, stride = 2 * rules.finish - there, -stride
            legs += Leg(how, _squares(here, rules.finish)), Leg("bounce", _squares(rules.finish, there))
        here, how = there, "goose"
        if here not in rules.geese:
            break

    landing, effects = here, rules.square(here)
    if effects.go_to is not None and effects.go_to != here:
        legs.append(Leg("jump", (here, effects.go_to)))
        here = effects.go_to
    if effects.back_by_throw and here != START:
        legs.append(Leg("back", _squares(here, max(START, here - sum(dice)))))
    return Route(tuple(legs), legs[-1].path[-1], landing, effects)


def _squares(first: int, last: int) -> tuple[int, ...]:
    step = 1 if last >= first else -1
    return tuple(range(first, last + step, step))


@dataclass(frozen=True)
class Chart:
    """Every route of a rule set, by origin and dice, and the squares that no throw leaves."""

    routes: tuple[Mapping[Dice, Route], ...]
    dead_ends: frozenset[int]
    escapes: Mapping[int, int] = field(default_factory=dict)  # by square, the face that gets a held peon out
    eventful: bool = False  # whether anything can happen before a route's end

    @property
    def finish(self) -> int:
        return len(self.routes)

    def reach(self, origin: int) -> set[int]:
        """The squares that some run of throws leads to from here, this one included."""
        found, frontier = {origin}, [origin]
        while frontier:
            square = frontier.pop()
            if square != self.finish:
                fresh = {way.end for way in self.routes[square].values()} - found
                found |= fresh
                frontier += fresh
        return found

    def trap(self) -> int | None:
        """A square from which a peon would go round for ever, never winning and never stranded."""
        leads_out = {self.finish, *self.dead_ends}
        for square in reversed(range(self.finish)):  # Most squares lead straight to a later one that does.
            if any(way.end in leads_out for way in self.routes[square].values()):
                leads_out.add(square)
        doubtful = sorted(self.reach(START) - leads_out)
        return next((square for square in doubtful if not self.reach(square) & leads_out), None)


@lru_cache(maxsize=8)
def chart(rules: Rules) -> Chart:
    """Every route of these rules, worked out once."""
    routes = []
    for origin in range(rules.finish):
        throws = THROWS[rules.dice_on(origin)]
        unordered = {dice: route(rules, origin, dice) for dice in throws if dice == low_first(dice)}
        routes.append({dice: unordered[low_first(dice)] for dice in throws})
    dead_ends = (here for here, ways in enumerate(routes) if all(way.end == here for way in ways.values()))
    escapes = {
        here: square.escape
        for here, square in rules.squares.items()
        if square.escape and _leads_out(here, square.escape, routes[here])
    }
    eventful = any(here in rules.geese or s.rescue == "passing" for here, s in rules.squares.items())
    return Chart(tuple(routes), frozenset(dead_ends), escapes, eventful)


def _leads_out(here: int, face: int, ways: Mapping[Dice, Route]) -> bool:
    """False if every throw with this face only comes back to be held again, as a 6 does on 60."""
    return any(way.end != here or not way.effects.hold for dice, way in ways.items() if face in dice)
