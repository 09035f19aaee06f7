"""The race as far as the room has seen it. The state runs ahead of the picture."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from goose_arcade.engine.events import Event, SeatEvent
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.state import State


@dataclass(frozen=True)
class Shown:
    """All of the race but its last `unseen` steps. Of those, the scenes of the `acted` events are over."""

    race: Race
    unseen: int = 0
    acted: tuple[tuple[Step, Event], ...] = ()

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.race.steps[: len(self.race.steps) - self.unseen]

    @property
    def to_come(self) -> tuple[Step, ...]:
        return self.race.steps[len(self.steps) :]

    @cached_property
    def state(self) -> State:
        """Each goose is where it was last seen. Places and the end come only with a whole step."""
        state = self.steps[-1].after if self.steps else self.race.first
        peons = list(state.peons)
        for _step, event in self.acted:
            if isinstance(event, SeatEvent) and event.seat < len(peons) and event.peon.square is not None:
                peons[event.seat] = event.peon
        return replace(state, peons=tuple(peons))

    def latest_first(self) -> Iterator[tuple[Step, Event]]:
        yield from reversed(self.acted)
        for step in reversed(self.steps):
            yield from ((step, event) for event in reversed(step.events))
