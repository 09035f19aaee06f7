"""A whole race in a few seconds: all geese run at once from one snapshot to the next."""

from typing import NamedTuple

from goose_arcade.animation.easing import arc, smooth
from goose_arcade.animation.spiral import Point, along, track_of
from goose_arcade.engine.race import Race
from goose_arcade.engine.recap import reached, snapshots

LEGS, LEG = 12, 0.8  # at most so many, of so many seconds
READY, REST = 0.8, 1.4  # seconds before the first leg and after the last
HOPS, HOP = 2, 18  # in a leg, and their height
LONGEST_RUN = 14  # squares backwards; a goose that falls further is flung across the board
FLING = 160


class Runner(NamedTuple):
    seat: int
    feet: Point
    size: float
    lift: float
    gain: int  # squares in this leg, or 0 while standing
    left: bool


class Replay:
    def __init__(self, race: Race) -> None:
        self._rules = race.rules
        self._states = snapshots(race, LEGS)
        self._squares = [reached(race.rules, state) for state in self._states]
        self._spots = [track_of(race.rules).spots(squares) for squares in self._squares]
        self.seconds = READY + LEG * (len(self._states) - 1) + REST

    def legs_run(self, time: float) -> float:
        return min(max(0, (time - READY) / LEG), len(self._states) - 1)

    def leader(self, time: float) -> int | None:
        """As of the last snapshot that was reached."""
        return self._states[int(self.legs_run(time))].leader

    def won(self, time: float) -> bool:
        return self._states[int(self.legs_run(time))].winner is not None

    def runners(self, time: float, *, reduced_motion: bool = False) -> list[Runner]:
        """From back to front. When `reduced_motion` they only ever stand."""
        leg, progress = divmod(self.legs_run(time), 1)
        runners = (
            self._runner(seat, int(leg), 0 if reduced_motion else progress)
            for seat in self._squares[int(leg)]
        )
        return sorted(runners, key=lambda runner: runner.feet.y)

    def _runner(self, seat: int, leg: int, progress: float) -> Runner:
        following = leg + 1 if progress and seat in self._squares[leg + 1] else leg
        origin, target = self._squares[leg][seat], self._squares[following][seat]
        start, end = self._spots[leg][seat], self._spots[following][seat]
        gain, way = target - origin, 1 if target >= origin else -1
        flung = gain < -LONGEST_RUN
        between = (
            []
            if flung
            else [track_of(self._rules).feet_on(square) for square in range(origin + way, target, way)]
        )
        return Runner(
            seat,
            along([start.feet, *between, end.feet], smooth(progress)),
            start.size + (end.size - start.size) * progress,
            FLING * arc(progress) if flung else HOP * arc(progress * HOPS % 1) * bool(gain),
            gain,
            track_of(self._rules).heads_left(round(origin + gain * smooth(progress))) != (gain < 0),
        )
