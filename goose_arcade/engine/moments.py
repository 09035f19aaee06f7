"""Which steps of a race are worth watching."""

from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.recap import flown, reached

Thrill = Literal[
    "win", "place", "draw", "rescue", "bump", "fall", "trap", "overshoot", "opening", "flight", "shortcut",
    "lead", "again", "hop", "leap", "escape", "forfeit", "wave", "snowball", "trade",
]  # fmt: skip

WIN = 100.0  # no other step scores as much
SEEN_BEFORE = 0.25  # what is left of a moment's worth once one of its kind is chosen
SAME_GOOSE = 0.8  # and once its goose has had one


class Highlight(NamedTuple):
    step: Step
    seat: int  # who threw, or played the trick
    thrill: Thrill  # the best thing about it


def excitement(race: Race, step: Step) -> float:
    """How good a moment this step is, from 0 to `WIN`. It need not be among the race's steps yet.

    A plain hop scores at most 1.2, anything that a square or another goose does at least 4, and only
    the winning throw `WIN`. A step with no throw scores 0.
    """
    thrills = _thrills(race, step)
    return WIN if "win" in thrills else min(WIN - 1, sum(thrills.values()))


def best_moments(race: Race, count: int = 3) -> list[Highlight]:
    """The most exciting throws in the order of play, of different kinds and geese where it can be."""
    worth = {
        index: excitement(race, step) for index, step in enumerate(race.steps) if _thrower(step) is not None
    }
    moments = {index: _moment(race, race.steps[index]) for index in worth}
    chosen: list[int] = []
    while worth and len(chosen) < count:
        chosen.append(best := max(worth, key=lambda index: (worth[index], index)))
        del worth[best]
        for index in worth:
            worth[index] *= SEEN_BEFORE if moments[index].thrill == moments[best].thrill else 1
            worth[index] *= SAME_GOOSE if moments[index].seat == moments[best].seat else 1
    return [moments[index] for index in sorted(chosen)]


def _moment(race: Race, step: Step) -> Highlight:
    thrills = _thrills(race, step)
    best = max(thrills, key=thrills.__getitem__)
    tricksters = (
        event.seat for event in step.events if isinstance(event, ev.Tricked) and event.trick == best
    )
    return Highlight(step, next(tricksters, _thrower(step) or 0), best)


def _thrower(step: Step) -> int | None:
    return next((event.seat for event in step.events if isinstance(event, ev.Threw)), None)


def _thrills(race: Race, step: Step) -> dict[Thrill, float]:
    """Each good thing about a step, with its worth."""
    seat = _thrower(step)
    if seat is None:
        return {}
    thrills: dict[Thrill, float] = {}
    for event in step.events:
        if found := _thrill(race, event):
            thrills[found[0]] = thrills.get(found[0], 0) + found[1]
    if step.after.leader == seat and step.before.leader not in (seat, None):
        # Taking the lead matters more the nearer the pond is.
        thrills["lead"] = 2 + reached(race.rules, step.after)[seat] / 8
    return thrills


def _thrill(race: Race, event: ev.Event) -> tuple[Thrill, float] | None:
    match event:
        case ev.Threw(dice=dice):
            return "hop", sum(dice) / 10
        case ev.Moved():
            return _move(race, event)
        case ev.Pushed(how="leap", path=(origin, square)):
            return "leap", 4 + (square - origin) / 2
        case ev.Escaped():
            return "escape", 18
        case ev.Forfeit():
            return "forfeit", 8
        case ev.Tricked(trick=trick, hit=hit) if hit:
            return trick, 8 + 5 * len(hit)
        case ev.Pushed(path=(origin, square), is_bump=True):
            return "bump", 7 + abs(origin - square) / 2
        case ev.Freed():
            return "rescue", 22
        case ev.Stopped(turns=turns):
            return "trap", 16 if turns is None else 6 + 2 * turns
        case ev.ThrowsAgain():
            return "again", 4
        case ev.Paid():
            return "trap", 4
        case ev.Finished(place=place):
            return ("win", WIN) if place == 1 else ("place", 20)
        case ev.Halted(draw=True):
            return "draw", 60
    return None


def _move(race: Race, move: ev.Moved) -> tuple[Thrill, float] | None:
    gain = move.path[-1] - move.path[0]
    if move.how == "walk":
        return None
    if move.overshoots and move.how != "restart":
        return "overshoot", 9
    if squares := flown(race, move):
        return "flight", 4 + squares / 2
    if gain < 0:
        return "fall", 6 - gain / 2
    return "opening" if move.how == "opening" else "shortcut", 4 + gain / 2
