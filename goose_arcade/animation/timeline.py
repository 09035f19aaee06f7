"""When each move is shown. The moves of a round overlap, like a flock taking off."""

from collections.abc import Sequence
from dataclasses import replace

from goose_arcade.animation.choreography import SLOWNESS, Beat, wins
from goose_arcade.animation.move import Move
from goose_arcade.animation.schedule import schedule
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.rules import TRICKS
from goose_arcade.engine.state import Peon, State

LOOK_ROUND = 2.0  # seconds at the normal pace, at the board and the cards once all have moved
LONGEST_ROUND = 13.0  # a longer one is played faster, so that with the throwing it takes at most 20
FOR_TRICKS = 5.0  # more, in a round that has any


class Timeline:
    def __init__(
        self,
        race: Race,
        steps: Sequence[Step],
        pace: str,
        *,
        rolled: bool = True,
        alone: bool = True,
        counted: bool = False,
    ) -> None:
        """With `alone` the first step had the table to itself, and begins with its dice, `rolled` or not.

        Hops that are `counted` take long enough for a number to be said.
        """
        self.together = not alone or len(steps) > 1
        self._steps = steps
        self._slots = schedule(race, steps, rolled=rolled, alone=alone, counted=counted)
        ends = max(slot.start + slot.move.seconds for slot in self._slots)
        self._length = ends + LOOK_ROUND * (self.together and not steps[-1].after.over)
        longest = LONGEST_ROUND + FOR_TRICKS * any(move.beat.scene in TRICKS for move in self.moves)
        hurry = self._length / longest if self.together and not self.wins else 1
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
    def left_of_the_beat(self) -> float:
        """Seconds until the next beat of any move that is under way."""
        return (
            min((move.beat.seconds * (1 - move.progress) for move in self.under_way), default=0) / self._speed
        )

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
        seen = [beat for move in self.moves if move.begun for beat in move.so_far]
        if arrivals := [beat for beat in seen if wins(beat.event)]:
            return arrivals[-1].seat if arrivals[-1].scene == "finish" else None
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
