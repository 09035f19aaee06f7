"""When each move is shown. The moves of a round overlap, like a flock taking off."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from goose_arcade.animation.choreography import SLOWNESS, Beat, beats
from goose_arcade.animation.move import Move
from goose_arcade.engine import events as ev
from goose_arcade.engine.moments import excitement
from goose_arcade.engine.prospects import prospects, winning_throw
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.state import Peon, State

# Seconds at the normal pace.
STAGGER = 0.4  # from one goose's start to the next
CLOSING_IN = 0.4  # before a scene that the camera watches
LOOK_ROUND = 1.0  # at the whole board, once all have moved
LONGEST_ROUND = 14.0  # a longer one is played faster, so that with the throwing it takes at most 25

BEST_MOMENTS, CHANCES_TO_WIN = 2, 2  # in close-up, in one round
WORTH_A_CLOSE_UP = 9  # in `excitement`


class _Slot(NamedTuple):
    move: Move
    start: float
    watched_from: float | None  # when the camera closes in on it


class Timeline:
    def __init__(
        self, race: Race, steps: Sequence[Step], pace: str, *, rolled: bool = True, alone: bool = True
    ) -> None:
        """With `alone` the first step had the table to itself, and begins with its dice, `rolled` or not."""
        self.together = not alone or len(steps) > 1
        self._steps = steps
        self._slots = _schedule(race, steps, rolled=rolled, alone=alone)
        self._length = (
            max(slot.start + slot.move.seconds for slot in self._slots) + LOOK_ROUND * self.together
        )
        hurry = self._length / LONGEST_ROUND if self.together and not self.wins else 1
        self._speed = max(1, hurry) / SLOWNESS[pace]
        self._time = 0.0
        self._slots[0].move.go_to(0)
        self._unheard = list(self._slots[0].move.so_far)

    @property
    def seconds(self) -> float:
        return self._length / self._speed

    @property
    def done(self) -> bool:
        return self._time >= self._length

    @property
    def wins(self) -> bool:
        return any(move.wins for move in self.moves)

    @property
    def moves(self) -> list[Move]:
        return [slot.move for slot in self._slots]

    @property
    def under_way(self) -> list[Move]:
        return [move for move in self.moves if move.begun and not move.done]

    @property
    def watched(self) -> Move | None:
        """The move that has the camera and the other geese's attention, if one has."""
        for move, _, since in self._slots:
            if since is not None and since <= self._time and move.begun and not move.done:
                return move
        return None

    @property
    def state(self) -> State:
        """The game as far as it has been shown."""
        first = self._steps[0].before
        peons = dict(enumerate(first.peons))
        for move in filter(lambda move: move.begun, self.moves):
            for beat in move.so_far:
                if isinstance(beat.event, ev.SeatEvent) and beat.scene != "crown":
                    shown = beat.event.peon if move.done else move.beat.peons[beat.event.seat]
                    peons[beat.event.seat] = shown
        if self.done:
            # Turns that are missed have no beat in a round.
            events = (event for step in self._steps for event in step.events)
            peons |= {event.seat: event.peon for event in events if isinstance(event, ev.SeatEvent)}
        for seat in first.places:
            peons[seat] = self._steps[-1].after.peons[seat]
        return replace(first, peons=tuple(peons.get(seat, Peon()) for seat in range(max(peons) + 1)))

    @property
    def leader(self) -> int | None:
        """Who wears the crown at this moment."""
        last = self.moves[-1]
        if not last.begun or all(beat.scene != "crown" for beat in last.so_far):
            return self._steps[0].before.leader
        return None if last.beat.scene == "crown" and not last.done else last.step.after.leader

    @property
    def acted(self) -> tuple[tuple[Step, ev.Event], ...]:
        """The events whose scenes are all over, each with its step."""
        return tuple(
            (move.step, beat.event)
            for move in self.moves
            if move.begun
            for beat in move.so_far
            if move.done or beat.event is not move.beat.event
        )

    def has_acted(self, event: ev.Event) -> bool:
        """Whether the scene of this very event is over."""
        seen = (move.beats if move.done else move.so_far[:-1] for move in self.moves if move.begun)
        return any(beat.event is event for beats_seen in seen for beat in beats_seen)

    def advance(self, seconds: float) -> list[Beat]:
        """Let time pass, and give the beats that began in it."""
        self._time += seconds * self._speed
        begun, self._unheard = self._unheard, []
        for move, start, _ in self._slots:
            if start <= self._time:
                begun += move.go_to(self._time - start)
        return begun


def _schedule(race: Race, steps: Sequence[Step], *, rolled: bool, alone: bool) -> list[_Slot]:
    """A move waits for the geese that it meets. One that is watched waits for all, and all wait for it."""
    slots: list[_Slot] = []
    chances, best = _close_ups(race, steps) if len(steps) > 1 or not alone else ([], [])
    busy_until: dict[int | None, float] = {}
    earliest = all_done = 0.0
    for index, step in enumerate(steps):
        solo = alone and index == 0
        found = beats(race, step, rolled=rolled, since=steps[0].before if step is steps[-1] else step.after)
        if not (solo and len(steps) == 1):
            left_out = ("miss",) if solo else ("roll", "read", "miss")
            found = [beat for beat in found if beat.scene not in left_out] or found[:1]
        move = Move(step, found)
        timed = list(zip(found, move.starts, strict=False))
        start = max(earliest, *(busy_until.get(seat, 0) - at for beat, at in timed for seat in _cast(beat)))
        watched_from = None
        if solo or index in chances or index in best:
            scene = next((at for beat, at in timed if beat.fortune), 0) if index in best else 0
            start = max(start, all_done - max(0, scene - CLOSING_IN))
            watched_from = start + max(0, scene - CLOSING_IN)
        slots.append(_Slot(move, start, watched_from))
        busy_until |= {seat: start + at + beat.seconds for beat, at in timed for seat in _cast(beat)}
        all_done = max(all_done, start + move.seconds)
        earliest = start + STAGGER if watched_from is None else all_done
    return slots


def _cast(beat: Beat) -> tuple[int | None, ...]:
    return (beat.seat, beat.event.by) if isinstance(beat.event, ev.Pushed | ev.Freed) else (beat.seat,)


def _close_ups(race: Race, steps: Sequence[Step]) -> tuple[list[int], list[int]]:
    """By index: the last throws that could win, and the best moments among the rest."""
    could_win = [
        at
        for at, step in enumerate(steps)
        if winning_throw(prospects(race.rules, step.before, step.before.turn or 0))
    ]
    chances = could_win[-CHANCES_TO_WIN:]
    worth = {at: excitement(race, step) for at, step in enumerate(steps) if at not in chances}
    ranked = sorted(
        (at for at in worth if worth[at] >= WORTH_A_CLOSE_UP), key=worth.__getitem__, reverse=True
    )
    return chances, ranked[: max(1, BEST_MOMENTS - len(chances))]
