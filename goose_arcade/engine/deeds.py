"""What each player did in a race, counted from its events."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Literal

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.recap import flown, photo_finish, reached
from goose_arcade.engine.rules import RIDES, START, Picture, Trick

Deed = Literal[
    "comeback", "rescuer", "death", "opening", "well", "jail", "maze", "inn", "bridge", "flight", "bumped",
    "bumper", "overshot", "close", "led", "latecomer", "sixes", "ones", "again", "paid", "waited", "doubles",
    "sevens", "leap", "forward", "company", "home", "watched", "no-well", "no-death", "no-maze", "no-jail",
    "no-inn", "unbumped", "first", "stairs", "odd", "even", "hops", "sport", "nests", "cracked",
    "whale", "washed", "snowball", "chilled", "traded", "outfoxed", "photo", "rides",
]  # fmt: skip

NEAR = 6  # squares from the pond
FAR_BEHIND = 10  # squares

_RECORDS: frozenset[Deed] = frozenset({"flight", "leap"})  # the best throw counts, not the sum
_MISHAPS: Mapping[Picture | None, Deed] = {"well": "well", "jail": "jail", "inn": "inn"}
_DETOURS: Mapping[Picture | None, Deed] = {"death": "death", "maze": "maze", "bridge": "bridge"}
_TRICKS: Mapping[Trick, tuple[Deed, Deed]] = {  # of whoever plays it, and of whoever it hits
    "wave": ("whale", "washed"), "snowball": ("snowball", "chilled"), "trade": ("traded", "outfoxed"),
}  # fmt: skip
_AVOIDED: Mapping[Picture, Deed] = {
    "well": "no-well", "death": "no-death", "maze": "no-maze", "jail": "no-jail", "inn": "no-inn",
}  # fmt: skip


def deeds(race: Race) -> dict[int, dict[Deed, int]]:
    """For each seat that is present, what it did and how much of it. Everyone has at least one deed."""
    done: dict[int, dict[Deed, int]] = {seat: {} for seat in range(len(race.state.peons))}
    for step in race.steps:
        in_step: Counter[tuple[int, Deed]] = Counter()
        for seat, deed, amount in _in_step(race, step):
            in_step[seat, deed] += amount
        for (seat, deed), amount in (+in_step).items():
            so_far = done[seat].get(deed, 0)
            done[seat][deed] = max(so_far, amount) if deed in _RECORDS else so_far + amount
    if (winner := race.state.winner) is not None and (gap := _widest_gap(race, winner)) >= FAR_BEHIND:
        done[winner]["comeback"] = gap
    for seat, _origin in photo_finish(race):
        done[seat]["photo"] = 1
    return {seat: done[seat] | dict(_in_all(race, seat)) for seat in race.state.present}


def _in_step(race: Race, step: Step) -> Iterator[tuple[int, Deed, int]]:
    for event in step.events:
        match event:
            case ev.Threw(seat, dice, egg):
                yield seat, "cracked", egg
                yield seat, "doubles", dice == (dice[0], dice[0])
                yield seat, "sixes", dice == (6, 6)
                yield seat, "ones", dice == (1, 1)
                yield seat, "sevens", sum(dice) == 7
                yield seat, "stairs", max(dice) - min(dice) == 1
                yield seat, "odd" if sum(dice) % 2 else "even", 1
                yield seat, "first", not step.before.throws
                yield seat, "leap", _gain(race, step, seat)
                if not step.before.places and (ahead := step.after.leader) is not None:
                    yield ahead, "led", 1
            case ev.Moved(seat, how, path):
                yield seat, "flight", flown(race, event)
                yield seat, "hops", len(path) - 1 if how == "walk" else 0
                yield seat, "opening", how == "opening"
                yield seat, "overshot", event.overshoots
                yield seat, "rides", how == "jump" and race.rules.picture(path[0]) in RIDES
                if how == "jump" and (deed := _DETOURS.get(race.rules.picture(path[0]))):
                    yield seat, deed, 1
            case ev.Stopped(seat, landing) if deed := _MISHAPS.get(race.rules.picture(landing)):
                yield seat, deed, 1
            case ev.FoundEgg(seat, taken):
                yield seat, "nests", taken
            case ev.Earned(seat, "wave"):
                yield seat, "whale", 1
            case ev.Tricked(seat, trick, hit) if hit:
                yield seat, _TRICKS[trick][0], trick != "wave"
                yield from ((other, _TRICKS[trick][1], 1) for other in hit)
            case ev.Pushed(seat, by=by, is_bump=True):
                yield seat, "bumped", 1
                yield by, "bumper", 1
            case ev.Freed(by=by):
                yield by, "rescuer", 1
            case ev.Paid(seat, coins):
                yield seat, "paid", coins
            case ev.ThrowsAgain(seat):
                yield seat, "again", 1
            case ev.Missed(seat) | ev.Stayed(seat):
                yield seat, "waited", 1
            case ev.Joined(seat) if step.before.throws:
                yield seat, "latecomer", 1


def _gain(race: Race, step: Step, seat: int) -> int:
    """By the throw itself, before any trick."""
    own = takewhile(lambda event: not isinstance(event, ev.Tricked), step.events)
    paths = [event.path for event in own if isinstance(event, ev.Moved | ev.Pushed) and event.seat == seat]
    return paths[-1][-1] - reached(race.rules, step.before)[seat] if paths else 0


def _widest_gap(race: Race, seat: int) -> int:
    """How far behind this seat was at worst, once it had had its turn. Having yet to throw is no setback."""
    states = [
        step.after
        for step in race.throws
        if (
            step.after.round != step.before.round
            if race.together
            else step.before.turn == seat != step.after.turn
        )
    ]
    fields = [reached(race.rules, state) for state in states]
    return max((max(field.values()) - field[seat] for field in fields if seat in field), default=0)


def _in_all(race: Race, seat: int) -> Iterator[tuple[Deed, int]]:
    """What only the whole race can tell: how it ended, and what never happened."""
    rules, squares = race.rules, reached(race.rules, race.state)
    square = squares.pop(seat)
    own = [event for step in race.steps for event in step.events if getattr(event, "seat", None) == seat]
    paths = [event.path for event in own if isinstance(event, ev.Moved | ev.Pushed)]
    threw = any(isinstance(event, ev.Threw) for event in own)
    bumped = any(isinstance(event, ev.Pushed) and event.is_bump for event in own)
    facts: dict[Deed, bool] = {
        "forward": threw and square > START and all(path[-1] > path[0] for path in paths),
        "company": START < square < rules.finish and square in squares.values(),
        "home": square == START,
        "watched": not threw,
        "unbumped": rules.occupied != "share" and not bumped,
        "sport": True,
    }
    on_board = {rules.picture(number) for number in rules.squares}
    visited = {rules.picture(end) for path in (*paths, (square,)) for end in (path[0], path[-1])}
    facts |= {deed: picture in on_board - visited for picture, deed in _AVOIDED.items()}
    yield from ((deed, 1) for deed, true in facts.items() if true)
    if seat in race.state.racing and rules.finish - square <= NEAR:
        yield "close", rules.finish - square
