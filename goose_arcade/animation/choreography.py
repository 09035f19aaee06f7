"""A step's events as a row of beats. The state has changed already: this only catches up with it."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import PlayOn, Race, Step
from goose_arcade.engine.rules import FINISH, Picture, Rules
from goose_arcade.engine.state import Peon

Scene = Literal[
    "roll", "read", "hop", "rest", "goose", "bridge", "maze", "death", "dice", "jump", "bounce",
    "lost", "bump", "swap", "well", "inn", "jail", "wait", "free", "pay", "again", "miss", "finish",
    "halt", "come", "go",
]  # fmt: skip

# At the normal pace.
SECONDS: Mapping[Scene, float] = {
    "roll": 0.85, "read": 0.4, "hop": 0.24, "rest": 0.3, "goose": 1.1, "bridge": 1.5, "maze": 1.9,
    "death": 2.2, "dice": 1.2, "jump": 1.0, "bounce": 0.45, "lost": 0.9, "bump": 1.2, "swap": 1.1,
    "well": 1.3, "inn": 1.3, "jail": 1.3, "wait": 1.0, "free": 1.1, "pay": 0.8, "again": 0.8, "miss": 0.6,
    "finish": 2.6, "halt": 2.2, "come": 0.9, "go": 0.9,
}  # fmt: skip
SLOWNESS = {"relaxed": 1.4, "normal": 1.0, "fast": 0.36}
MEAN_MOVE = 3.6  # seconds at the normal pace; a test holds it to the truth
LANDS_AT = 0.65  # of a roll
ALL_MISSES = 3.0  # seconds at most, however many turns are missed in a row

_SOUNDS: Mapping[Scene, str] = {
    "roll": "dice-roll", "read": "", "rest": "", "lost": "refuse", "pay": "coin", "miss": "wait",
    "finish": "fanfare", "halt": "draw", "come": "free", "go": "back",
}  # fmt: skip
_JUMPS: Mapping[Picture | None, Scene] = {
    "goose": "goose", "bridge": "bridge", "maze": "maze", "death": "death", "dice": "dice",
}  # fmt: skip
_STOPS: Mapping[Picture | None, Scene] = {"well": "well", "inn": "inn", "jail": "jail"}


class Beat(NamedTuple):
    scene: Scene
    seconds: float
    event: ev.Event
    peons: tuple[Peon, ...]  # as the beat begins
    path: tuple[int, ...] = ()  # empty for a goose that stays where it is
    hops: int = 0  # counted so far

    @property
    def seat(self) -> int | None:
        return None if isinstance(self.event, ev.Halted) else self.event.seat

    @property
    def sound(self) -> str:
        return f"hop-{self.hops}" if self.scene == "hop" else _SOUNDS.get(self.scene, self.scene)


def stop_scene(rules: Rules, square: int) -> Scene:
    return _STOPS.get(rules.picture(square), "wait")


def beats(race: Race, step: Step, *, rolled: bool = True) -> list[Beat]:
    """With `rolled` the dice tumble first; real dice and reels are only shown."""
    peons = [*step.before.peons, *[Peon()] * (len(step.after.peons) - len(step.before.peons))]
    if isinstance(step.action, PlayOn) and (winner := step.before.winner) is not None:
        peons[winner] = step.after.peons[winner]
    misses = sum(isinstance(event, ev.Missed) for event in step.events)
    found: list[Beat] = []
    for event in step.events:
        if found and found[-1].scene == "hop" and not (isinstance(event, ev.Moved) and event.how == "bounce"):
            found.append(
                found[-1]._replace(scene="rest", seconds=SECONDS["rest"], path=(), peons=tuple(peons))
            )
        for scene, path in _scenes(race.rules, event, rolled):
            seconds = min(SECONDS[scene], ALL_MISSES / misses) if scene == "miss" else SECONDS[scene]
            count = (found[-1].hops if found else 0) + (scene == "hop") if scene in ("hop", "bounce") else 0
            found.append(Beat(scene, seconds, event, tuple(peons), path, count))
            if path and isinstance(event, ev.Moved):
                peons[event.seat] = event.peon._replace(square=path[-1])
        if not isinstance(event, ev.Halted):
            peons[event.seat] = event.peon
    if found[-1].scene == "hop":
        found.append(found[-1]._replace(scene="rest", seconds=SECONDS["rest"], path=(), peons=tuple(peons)))
    return found


def _scenes(rules: Rules, event: ev.Event, rolled: bool) -> Iterator[tuple[Scene, tuple[int, ...]]]:
    match event:
        case ev.Threw():
            yield "roll" if rolled else "read", ()
        case ev.Moved(how="walk" | "bounce", path=path):
            if event.how == "bounce":
                yield "bounce", (FINISH, FINISH)
            yield from (("hop", path[at : at + 2]) for at in range(len(path) - 1))
        case ev.Moved(how="goose" | "opening", path=path):
            yield "goose", path
        case ev.Moved(how="lost", path=path):
            yield "lost", path
        case ev.Moved(path=path):
            yield _JUMPS.get(rules.picture(path[0]), "jump"), path
        case ev.Pushed(how=how, path=path):
            yield "swap" if how == "swap" else "bump", path
        case ev.Stopped(landing=landing):
            yield stop_scene(rules, landing), ()
        case _:
            yield _STILL[type(event)], ()


_STILL: Mapping[type, Scene] = {
    ev.Freed: "free", ev.Paid: "pay", ev.ThrowsAgain: "again", ev.Missed: "miss", ev.Finished: "finish",
    ev.Halted: "halt", ev.Joined: "come", ev.Left: "go",
}  # fmt: skip
