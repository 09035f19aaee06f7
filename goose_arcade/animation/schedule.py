"""When each move of a turn or round begins: the throws, then the tricks, and last of all the winner."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from goose_arcade.animation.choreography import IN_A_TRICK, SECONDS, Beat, beats, wins
from goose_arcade.animation.move import Move
from goose_arcade.engine import events as ev
from goose_arcade.engine.moments import excitement
from goose_arcade.engine.prospects import prospects, winning_throw
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.recap import photo_finish
from goose_arcade.engine.rules import TRICKS

# Seconds at the normal pace.
STAGGER = 0.2  # from one goose's start to the next
CLOSING_IN = 0.4  # before a scene that the camera watches
COUNTED_HOP = 0.52
ALL_TRICKS = 7.0  # at most; if there are many, each is quicker

WORTH_A_CLOSE_UP = 9  # in `excitement`


class Slot(NamedTuple):
    move: Move
    start: float
    watched_from: float | None  # when the camera closes in on it


def schedule(race: Race, steps: Sequence[Step], *, rolled: bool, alone: bool, counted: bool) -> list[Slot]:
    """A move waits for the geese that it meets. One that is watched waits for all, and all wait for it."""
    slots: list[Slot] = []
    whole, in_part = _close_up(race, steps) if len(steps) > 1 or not alone else (None, None)
    busy_until: dict[int | None, float] = {}
    earliest = all_done = 0.0
    afterwards: list[Beat] = []
    for index, step in enumerate(steps):
        solo = alone and index == 0
        found = beats(race, step, rolled=rolled, since=steps[0].before if step is steps[-1] else step.after)
        if not (solo and len(steps) == 1):
            left_out = ("miss",) if solo else ("roll", "read", "miss")
            found = [beat for beat in found if beat.scene not in left_out and not _fizzles(beat)] or found[:1]
        if race.rules.everyone_finishes:
            found = [beat for beat in found if beat.scene != "crown"]  # Nobody leads where all come home.
        if counted:
            found = [
                one._replace(seconds=max(one.seconds, COUNTED_HOP)) if one.scene == "hop" else one
                for one in found
            ]
        own = list(takewhile(lambda beat: beat.scene not in TRICKS, found))
        afterwards = found[len(own) :]
        if not own:
            continue
        move = Move(step, own)
        timed = list(zip(own, move.starts, strict=False))
        start = max(earliest, *(busy_until.get(seat, 0) - at for beat, at in timed for seat in _cast(beat)))
        watched_from = None
        if solo or index in (whole, in_part):
            scene = next((at for beat, at in timed if beat.fortune), 0) if index == in_part else 0
            start = max(start, all_done - max(0, scene - CLOSING_IN))
            watched_from = start + max(0, scene - CLOSING_IN)
        slots.append(Slot(move, start, watched_from))
        busy_until |= {seat: start + at + beat.seconds for beat, at in timed for seat in _cast(beat)}
        all_done = max(all_done, start + move.seconds)
        earliest = start + STAGGER if watched_from is None else all_done
    return [*slots, *_one_by_one(steps[-1], [*_hurried(afterwards), *_finale(race, steps[-1])], all_done)]


def _one_by_one(step: Step, found: Sequence[Beat], start: float) -> Iterator[Slot]:
    """All are watched, but for the geese that a trick hits, which act while it is played."""
    began = start
    for beat in found:
        if beat.scene in IN_A_TRICK:
            yield Slot(Move(step, [beat]), began, None)
        else:
            yield Slot(
                Move(step, [beat]), start, None if beat.scene == "crown" and step.before.round else start
            )
            began, start = start, start + beat.seconds


def _hurried(found: Sequence[Beat]) -> list[Beat]:
    share = ALL_TRICKS / max(ALL_TRICKS, sum(beat.seconds for beat in found if beat.scene in TRICKS))
    return [beat._replace(seconds=beat.seconds * share) for beat in found]


def _finale(race: Race, last: Step) -> Iterator[Beat]:
    """A race in rounds has its winner once the round is over."""
    state = last.after
    if (
        race.together
        and state.over
        and race.rules.finish in state.squares
        and not race.rules.everyone_finishes
    ):
        won = next(event for step in reversed(race.steps) for event in step.events if wins(event))
        if photo_finish(race):
            yield Beat("photo", SECONDS["photo"], None, won, state.peons)
        yield Beat("finish", SECONDS["finish"], state.winner, won, state.peons, fortune="good")


def _fizzles(beat: Beat) -> bool:
    return beat.scene == "trade" and isinstance(beat.event, ev.Tricked) and not beat.event.hit


def _cast(beat: Beat) -> tuple[int | None, ...]:
    return (beat.seat, beat.event.by) if isinstance(beat.event, ev.Pushed | ev.Freed) else (beat.seat,)


def _close_up(race: Race, steps: Sequence[Step]) -> tuple[int | None, int | None]:
    """By index: a throw to watch whole, since it wins or could, or else the best moment, to watch in part."""
    if won := [at for at, step in enumerate(steps) if any(map(wins, step.events))]:
        return won[0], None
    if any(isinstance(event, ev.Tricked) for event in steps[-1].events):
        return None, None
    worth = {at: excitement(race, step) for at, step in enumerate(steps)}
    best = max(worth, key=worth.__getitem__)
    before = steps[best].before
    if winning_throw(prospects(race.rules, before, before.turn or 0)):
        return best, None
    return None, best if worth[best] >= WORTH_A_CLOSE_UP else None
