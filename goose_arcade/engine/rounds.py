"""Throws that are made together and then played one by one, and taking back a round of them.

A race in turns is the simple case: it has one thrower, whose throw is played at once.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from goose_arcade.engine.choices import Reply, answered
from goose_arcade.engine.events import Threw
from goose_arcade.engine.game import IllegalMoveError, Throw
from goose_arcade.engine.race import Declarations, Race, Step


class Round(NamedTuple):
    """A round, or as much of it as has been thrown, as undo and redo take it."""

    number: int  # 0 for a throw in turns that is still in the making
    seats: frozenset[int]  # who threw in it


def is_alone(race: Race) -> bool:
    """Whether one seat throws by itself: always in turns, and for an extra throw in rounds."""
    return not race.together or (race.state.extra_throws > 0 and not race.state.over)


def throwers(race: Race) -> tuple[int, ...]:
    """The seats whose throw the race is waiting for, in seat order."""
    due = race.state.to_move[:1] if is_alone(race) else race.state.to_move
    asked = {seat: asks for seat in sorted(due) if (asks := race.declaration(seat).asks)}
    # Nobody throws until all have answered, or the number of dice would give the answers away.
    return tuple(seat for seat in asked if asked[seat] == "answer") or tuple(asked)


def declare(race: Race, replies: Mapping[int, Reply]) -> Race:
    """The race with these seats' replies to what they are asked. Throws are played once none is awaited.

    Raises `IllegalMoveError` for a bad reply, or for a seat that is not among the `throwers`.
    """
    if not replies.keys() <= set(throwers(race)):
        raise IllegalMoveError(f"not all of the seats {list(replies)} may throw now")
    others = (one for one in race.declared if one.seat not in replies)
    declared = (*others, *(answered(race, seat, reply) for seat, reply in replies.items()))
    return play_declared(replace(race, declared=declared, undone=(), undeclared=()))


def play_declared(race: Race) -> Race:
    """If all throws are in, play them up to the round's end, the end of the race or an extra throw."""
    while (seat := race.state.turn) is not None and not throwers(race):
        race = race.then(race.declaration(seat).throw)
    return race


def to_undo(race: Race) -> Round | Step | None:
    """What `undo` would take back."""
    steps = race.steps[len(undo(race).steps) :]
    return _named(race, steps, race.declared)


def to_redo(race: Race) -> Round | Step | None:
    """What `redo` would bring back."""
    after = redo(race)
    return _named(race, after.steps[len(race.steps) :], () if race.declared else after.declared)


def undo(race: Race) -> Race:
    """Take back the last action. In rounds, throws go a round at a time, a half-thrown one first."""
    if not race.together:
        return race.back_to(len(race.steps)) if race.declared else race.step_back()
    began: dict[int, int] = {}  # by round, the index of its first throw
    for at, step in enumerate(race.steps):
        if isinstance(step.action, Throw):
            began.setdefault(step.before.round, at)
    if race.declared or (race.state.round in began and not race.state.over):
        return race.back_to(began.get(race.state.round, len(race.steps)))
    if race.steps and isinstance(race.steps[-1].action, Throw):
        return race.back_to(began[race.steps[-1].before.round])
    return race.step_back()


def redo(race: Race) -> Race:
    """Bring back what `undo` took last."""
    if race.undone and not (race.together and isinstance(race.undone[0].action, Throw)):
        return race.step_forward()
    number = race.state.round
    while race.state.round == number and not race.state.over:
        if not race.undone:
            return replace(race, declared=race.undeclared or race.declared, undeclared=())
        if race.undone[0].after.over and not isinstance(race.undone[0].action, Throw):
            break  # A leaving that ended the race was undone by itself.
        race = race.step_forward()
    return race


def _named(race: Race, steps: tuple[Step, ...], declared: Declarations) -> Round | Step | None:
    threw = {event.seat for step in steps for event in step.events if isinstance(event, Threw)}
    seats = frozenset(threw | {one.seat for one in declared})
    if seats and (race.together or not steps):
        return Round((steps[0].before if steps else race.state).round, seats)
    return steps[0] if steps else None
