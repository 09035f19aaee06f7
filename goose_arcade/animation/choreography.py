"""A step's events as a row of beats. The state has changed already: this only catches up with it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import PlayOn, Race, Step
from goose_arcade.engine.rules import RIDES, TRICKS, Picture, Rules, Trick
from goose_arcade.engine.state import Peon, State

Scene = Literal[
    "roll", "read", "hop", "arrive", "react", "goose", "bridge", "maze", "death", "dice", "jump", "bounce",
    "lost", "bump", "swap", "leap", "well", "inn", "jail", "wait", "free", "pay", "again", "miss", "crown",
    "finish", "halt", "come", "go", "escape", "stay", "forfeit", "wrap", "back", "ride",
    "egg", "earn", "home", "photo", "wave", "snowball", "trade", "washed", "shiver", "whirl",
]  # fmt: skip
Fortune = Literal["good", "bad"]

# At the normal pace.
SECONDS: Mapping[Scene, float] = {
    "roll": 0.75, "read": 0.6, "hop": 0.19, "arrive": 0.35, "react": 0.4, "goose": 0.95, "bridge": 1.3,
    "maze": 1.8, "death": 2.2, "dice": 1.1, "jump": 1.0, "bounce": 0.45, "lost": 0.9, "bump": 0.95,
    "swap": 1.0, "leap": 0.85, "well": 1.7, "inn": 1.3, "jail": 1.3, "wait": 1.0, "free": 1.1, "pay": 0.7,
    "again": 0.6, "miss": 0.5, "crown": 0.55, "finish": 2.6, "halt": 2.2,
    "come": 0.9, "go": 0.9, "escape": 1.2, "stay": 1.2, "forfeit": 0.6, "wrap": 1.6, "back": 1.5,
    "ride": 1.7, "egg": 1.0, "earn": 0.9, "home": 1.0, "photo": 5.0,
    "wave": 3.2, "washed": 3.2, "snowball": 2.2, "shiver": 2.2, "trade": 2.8, "whirl": 2.8,
}  # fmt: skip
LAST_HOPS = (0.4, 0.55, 0.8)  # seconds, of the three that win the game
LAST_FLIGHT = 1.8  # times as long, when that is what wins
SLOWNESS = {"relaxed": 1.4, "normal": 1.0, "fast": 0.36}
MEAN_MOVE = 3.4  # seconds at the normal pace; a test holds it to the truth
HIGHEST_HOP = 12  # the last of the rising notes
LANDS_AT = 0.65  # of a roll
ALL_MISSES = 2.5  # seconds at most, however many turns are missed in a row

_SOUNDS: Mapping[Scene, str] = {
    "roll": "dice-roll", "read": "", "arrive": "", "react": "", "lost": "refuse", "pay": "coin",
    "miss": "wait", "finish": "fanfare", "halt": "draw", "come": "free", "go": "back",
    "escape": "free", "stay": "refuse", "forfeit": "big-moment", "wrap": "splash", "back": "maze",
    "home": "splash", "photo": "shutter", "trade": "carousel", "washed": "", "shiver": "", "whirl": "",
}  # fmt: skip
_JUMPS: Mapping[Picture | None, Scene] = {
    "goose": "goose", "bridge": "bridge", "maze": "maze", "death": "death", "dice": "dice",
    **dict.fromkeys(RIDES, "ride"),
}  # fmt: skip
_PUSHES: Mapping[str, Scene] = {"swap": "swap", "leap": "leap", "wave": "washed", "trade": "whirl"}
_EARNED: Mapping[Trick, str] = {"wave": "whale", "snowball": "snowman", "trade": "again"}  # sounds
IN_A_TRICK: tuple[Scene, ...] = ("washed", "shiver", "whirl")  # played at the same time as their trick
_STOPS: Mapping[Picture | None, Scene] = {"well": "well", "inn": "inn", "jail": "jail"}
_IN_PLACE: Mapping[type, Scene] = {
    ev.Freed: "free", ev.Paid: "pay", ev.ThrowsAgain: "again", ev.Missed: "miss", ev.Finished: "finish",
    ev.Halted: "halt", ev.Joined: "come", ev.Left: "go", ev.Escaped: "escape", ev.Stayed: "stay",
    ev.Forfeit: "forfeit", ev.FoundEgg: "egg", ev.Earned: "earn", ev.Chilled: "shiver",
}  # fmt: skip


class Beat(NamedTuple):
    scene: Scene
    seconds: float
    seat: int | None  # of the goose that acts
    event: ev.Event
    peons: tuple[Peon, ...]  # as the beat begins
    path: tuple[int, ...] = ()  # empty for a goose that stays where it is
    hops: int = 0  # counted so far in this move
    fortune: Fortune | None = None  # of what is happening or, as a goose arrives, is about to

    @property
    def sound(self) -> str:
        if self.scene == "arrive" and self.fortune == "bad":
            return "gasp"
        if self.scene == "ride":
            return "ride-on" if self.fortune == "good" else "ride-back"
        if self.scene == "earn" and isinstance(self.event, ev.Earned):
            return _EARNED[self.event.trick]
        return (
            f"hop-{min(self.hops, HIGHEST_HOP)}"
            if self.scene == "hop"
            else _SOUNDS.get(self.scene, self.scene)
        )


def wins(event: ev.Event) -> bool:
    return isinstance(event, ev.Finished) and event.place == 1


def stop_scene(rules: Rules, square: int) -> Scene:
    return _STOPS.get(rules.picture(square), "wait")


def beats(race: Race, step: Step, *, rolled: bool = True, since: State | None = None) -> list[Beat]:
    """With `rolled` the dice tumble first; real dice and reels are only shown.

    Whoever has taken the lead `since` that state, by default in this step, is crowned.
    """
    peons = [*step.before.peons, *[Peon()] * (len(step.after.peons) - len(step.before.peons))]
    for seat in step.before.places if isinstance(step.action, PlayOn) else ():
        peons[seat] = step.after.peons[seat]
    misses = sum(isinstance(event, ev.Missed) for event in step.events)
    found: list[Beat] = []
    hops, uncrowned = 0, _new_leader(since or step.before, step.after)
    events = _with_stops_to_rescue(step.events)
    for event, following in zip(events, (*events[1:], None), strict=False):
        actor = None if isinstance(event, ev.Halted | ev.Tricked) else event.seat
        for scene, path in _scenes(race, event, rolled):
            hops += scene == "hop"
            seconds = min(SECONDS[scene], ALL_MISSES / misses) if scene == "miss" else SECONDS[scene]
            found.append(Beat(scene, seconds, actor, event, tuple(peons), path, hops, _fortune(event)))
            if path and isinstance(event, ev.Moved):
                peons[event.seat] = event.peon._replace(square=path[-1])
        if isinstance(event, ev.SeatEvent):
            peons[event.seat] = event.peon
        after = found[-1]._replace(peons=tuple(peons), path=())
        if pause := _pause(after, following):
            found.append(pause)
        if uncrowned is not None and (following is None or isinstance(following, ev.Missed)):
            found.append(
                after._replace(scene="crown", seconds=SECONDS["crown"], seat=uncrowned, fortune="good")
            )
            uncrowned = None
    return _slowed_for_the_win(found)


def _with_stops_to_rescue(events: Sequence[ev.Event]) -> list[ev.Event]:
    """A move is cut in two where it passes a goose that it frees, and the rescue goes between."""
    found: list[ev.Event] = []
    for event in events:
        if _in_passing(event) and isinstance(event, ev.Freed) and isinstance(move := found[-1], ev.Moved):
            if at := move.path.index(event.peon.square):
                there = move.peon._replace(square=event.peon.square)
                found.insert(-1, replace(move, path=move.path[: at + 1], peon=there))
            found[-1:] = event, replace(move, path=move.path[at:])
        else:
            found.append(event)
    return found


def _in_passing(event: ev.Event | None) -> bool:
    return isinstance(event, ev.Freed) and event.passing


def _scenes(race: Race, event: ev.Event, rolled: bool) -> Iterator[tuple[Scene, tuple[int, ...]]]:
    rules = race.rules
    match event:
        case ev.Tricked(trick=trick):
            yield trick, ()
        case ev.Finished(by_default=False) if race.together and not rules.everyone_finishes:
            yield "home", ()  # The winner is cheered when the round is over.
        case ev.Threw():
            yield "roll" if rolled else "read", ()
        case ev.Moved(how="walk" | "bounce", path=path):
            if path[0] == rules.finish:
                yield "bounce", (rules.finish, rules.finish)
            yield from (("hop", path[at : at + 2]) for at in range(len(path) - 1))
        case ev.Moved(how="goose", path=path) if path[0] in rules.geese:
            scene = _JUMPS.get(rules.picture(path[0]), "goose")
            yield scene, path if scene == "goose" else (path[0], path[-1])
        case ev.Moved(how="goose" | "opening", path=path):
            yield "goose", path
        case ev.Moved(how="lost" | "wrap" | "back" as scene, path=path):
            yield scene, path
        case ev.Moved(path=path):
            yield _JUMPS.get(rules.picture(path[0]), "jump"), path
        case ev.Pushed(how=how, path=path):
            yield _PUSHES.get(how, "bump"), path
        case ev.Stopped(landing=landing):
            yield stop_scene(rules, landing), ()
        case _:
            yield _IN_PLACE[type(event)], ()


def _fortune(event: ev.Event | None) -> Fortune | None:
    match event:
        case ev.Moved(how="walk" | "bounce"):
            return None
        case ev.Moved(path=path) | ev.Pushed(path=path):
            return "good" if path[-1] > path[0] else "bad"
        case ev.Stopped() | ev.Paid() | ev.Stayed() | ev.Chilled():
            return "bad"
        case ev.Freed() | ev.Escaped() | ev.ThrowsAgain() | ev.Finished() | ev.FoundEgg() | ev.Earned():
            return "good"
    return None


def _pause(last: Beat, following: ev.Event | None) -> Beat | None:
    """A breath after the hops, in which the goose sees what is coming, or its reaction to a journey."""
    if _in_passing(following) or last.scene in (*TRICKS, *IN_A_TRICK):
        return None
    bounces = isinstance(following, ev.Moved) and following.how == "bounce"
    if last.scene == "hop" and not bounces and not isinstance(following, ev.Finished):
        its_own = isinstance(following, ev.SeatEvent) and following.seat == last.seat
        return last._replace(
            scene="arrive", seconds=SECONDS["arrive"], fortune=_fortune(following) if its_own else None
        )
    if isinstance(last.event, ev.Moved | ev.Pushed) and not bounces and not _fortune(following):
        return last._replace(scene="react", seconds=SECONDS["react"])
    return None


def _new_leader(before: State, after: State) -> int | None:
    overtook = after.throws > before.throws and after.leader != before.leader
    return after.leader if overtook and not after.over and not after.places else None


def _slowed_for_the_win(found: list[Beat]) -> list[Beat]:
    at = next((at for at, beat in enumerate(found) if beat.scene == "finish" or wins(beat.event)), 0)
    if at and found[at - 1].path and found[at - 1].scene != "hop":
        found[at - 1] = found[at - 1]._replace(seconds=found[at - 1].seconds * LAST_FLIGHT)
    for before, seconds in zip(reversed(range(at)), reversed(LAST_HOPS), strict=False):
        if found[before].scene != "hop":
            break
        found[before] = found[before]._replace(seconds=seconds)
    return found
