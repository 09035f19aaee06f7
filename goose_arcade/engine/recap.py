"""The story of a race, from its events."""

from collections import Counter
from typing import NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import START, THROWS, Dice, Rules
from goose_arcade.engine.state import State


def flown(race: Race, move: ev.Moved) -> int:
    """How many squares a goose square carried this move. 0 for any other move."""
    return abs(move.path[-1] - move.path[0]) if _is_flight(race, move) else 0


def reached(rules: Rules, state: State) -> dict[int, int]:
    """The square of each seat that is present. Whoever swam off with a place is in the pond."""
    squares = state.squares
    return {seat: rules.finish if (square := squares[seat]) is None else square for seat in state.present}


def places(state: State) -> dict[int, int]:
    """Each seat's place, the best first. Those still racing go by their squares, and share in a tie."""
    squares = [state.peons[seat].square or START for seat in state.racing]
    found = {seat: place for place, seat in enumerate(state.places, 1)}
    for seat in state.standings[len(found) :]:
        ahead = sum(square > (state.peons[seat].square or START) for square in squares)
        found[seat] = len(state.places) + ahead + 1
    return found


def is_decided(race: Race) -> bool:
    """Whether the race has been won or drawn, with that round played out. Playing on does not reopen it."""
    state = race.state
    return state.over or (state.winner is not None and state.squares[state.winner] is None)


class Arrival(NamedTuple):
    seat: int
    origin: int  # its square as the round began


def photo_finish(race: Race) -> list[Arrival]:
    """Those who arrived in the round that won the race, the winner first. Empty unless there were several."""
    state = race.state
    arrived = [seat for seat in state.places if state.squares[seat] == race.rules.finish]
    if len(arrived) < 2 or not state.round or race.rules.everyone_finishes:
        return []
    began = next(step.before for step in race.throws if step.before.round == state.round)
    return [Arrival(seat, began.squares[seat] or START) for seat in arrived]


def snapshots(race: Race, most: int) -> list[State]:
    """The first state, and at most this many more, evenly spread up to the last."""
    count = min(most, len(race.steps))
    return [race.first, *(race.steps[len(race.steps) * at // count - 1].after for at in range(1, count + 1))]


def _is_flight(race: Race, move: ev.Moved) -> bool:
    return move.how == "goose" or (move.how == "jump" and race.rules.picture(move.path[0]) == "goose")


def progress(race: Race, seat: int) -> list[tuple[int, int]]:
    """Pairs of throws played and this seat's square, wherever it changed, with the peak before any fall."""
    points: list[tuple[int, int]] = []
    for state, events in ((race.first, ()), *((step.after, step.events) for step in race.steps)):
        reached = [event.path[-1] for event in events if isinstance(event, ev.Moved) and event.seat == seat]
        if reached and max(reached) > (state.squares[seat] or 0) and seat not in state.places:
            points.append((state.throws, max(reached)))
        square = state.squares[seat] if seat < len(state.peons) else None
        if square is None and seat in state.places:
            square = race.rules.finish
        if square is not None and (not points or square != points[-1][1]):
            points.append((state.throws, square))
    return points


def totals(race: Race, seat: int) -> Counter[int]:
    """How often this seat threw each total."""
    return Counter(map(sum, _thrown(race, seat)))


def one_die_throws(race: Race, seat: int) -> int:
    return sum(len(dice) == 1 for dice in _thrown(race, seat))


def _thrown(race: Race, seat: int) -> list[Dice]:
    events = (event for step in race.steps for event in step.events)
    return [event.dice for event in events if isinstance(event, ev.Threw) and event.seat == seat]


def fair_totals(throws: int, with_one_die: int = 0) -> dict[int, float]:
    """How often fair dice give each total on average, in this many throws of which some had one die."""
    fair: dict[int, float] = {}
    for count, made in ((1, with_one_die), (2, throws - with_one_die)):
        if made or (count == 2 and not throws):
            for total, ways in Counter(map(sum, THROWS[count])).items():
                fair[total] = fair.get(total, 0) + ways * made / len(THROWS[count])
    return fair
