"""Saved games: the rules, the players and the actions, replayed and checked in full when read."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from goose_arcade.engine import rounds
from goose_arcade.engine.cup import MOST_POINTS
from goose_arcade.engine.game import IllegalMoveError, is_throw
from goose_arcade.engine.race import Action, CupRace, Declarations, Join, Leave, PlayOn, Race, Throw
from goose_arcade.engine.rules import FINISH, MOST_RACES, START
from goose_arcade.engine.table import MOST_THROWS
from goose_arcade.language import _
from goose_arcade.storage import reading as read
from goose_arcade.storage import rule_format
from goose_arcade.storage.disk import BACKUP, Disk, Version, version_of
from goose_arcade.storage.player_format import players_from_data
from goose_arcade.storage.reading import BadFileError

FORMAT = 2
LARGEST_SEED = 10**30 - 1
MOST_SEATS = 500
BRANCH = "~"  # in a save's name, between the game and one of several ways in which it went on
COARSEST_TICK_NS = 2 * 10**9  # FAT keeps a file's time no finer


class Save(NamedTuple):
    """A stored race. `name` is its file's, without the ending."""

    name: str
    race: Race
    when: datetime


def new_name() -> str:
    """A name for the save of a new game."""
    return f"{datetime.now():%Y-%m-%d-%H%M}-{token_hex(3)}"


def game_of(name: str) -> str:
    """The name that this save's game began with. All its branches share it."""
    return name.partition(BRANCH)[0]


class Saves:
    """The folder of saves, with one file a game. A change counts at once, even if its write has to wait."""

    def __init__(self, disk: Disk, folder: Path) -> None:
        self._disk, self._folder = disk, folder
        self._seen: dict[str, Version | None] = {}  # each file as this run last read or wrote it
        self._unwritten: dict[str, Save | None] = {}  # None is a save that waits to be deleted
        self._playing: str | None = None
        self._others_ns = 0  # when the newest save but that one was written

    def names(self) -> list[str]:
        """Every save, the last played first. Opens no file, so some may turn out to be unusable."""
        times = self._times()
        stored = sorted(times.keys() - self._unwritten.keys(), key=lambda name: (times[name], name))
        return [*stored, *(name for name, save in self._unwritten.items() if save)][::-1]

    def load(self, name: str) -> Save | None:
        """Read and replay one save. None if it has gone or cannot be used."""
        if name in self._unwritten:
            return self._unwritten[name]
        path = self._path(name)
        while True:  # Once more if it was restored, or written by another copy, during the reading.
            self._seen[name] = version_of(path)
            found = self._disk.load(path, FORMAT, from_data)
            if not found:
                del self._seen[name]
                return None
            if version_of(path) == self._seen[name]:
                return Save(name, *found)

    def newest_first(self) -> Iterator[Save]:
        """The usable saves, each read only when it is asked for."""
        return filter(None, map(self.load, self.names()))

    def store(self, name: str, race: Race, renamed: Callable[[str], object] = lambda name: None) -> None:
        """Save the race. If another copy of the game has changed or finished this save, make a branch.

        `renamed` is then called with the branch's name, under which later changes must be stored.
        """
        save, path = Save(name, race, datetime.now(UTC).astimezone()), self._path(name)

        def write() -> None:
            if self._changed_elsewhere(name):
                renamed(branch := f"{game_of(name)}{BRANCH}{token_hex(3)}")
                self.store(branch, race, renamed)
            elif self._disk.write(path, to_data(race, save.when.astimezone(UTC))):
                self._date_as_newest(name)
                self._seen[name] = version_of(path)
            del self._unwritten[name]

        self._change(name, save, write)

    def is_stored(self, name: str) -> bool:
        """Whether the last change to this save is on the disk."""
        return not self._disk.read_only and self._disk.writes.is_done(self._path(name))

    def discard(self, name: str) -> None:
        """Delete the save, unless another copy of the game has played on in it."""

        def delete() -> None:
            if not self._changed_elsewhere(name):
                self._disk.delete(self._path(name))
                self._seen.pop(name, None)
            del self._unwritten[name]

        self._change(name, None, delete)

    def _change(self, name: str, outcome: Save | None, work: Callable[[], None]) -> None:
        if not self._disk.read_only:
            self._unwritten.pop(name, None)  # so that it goes to the end
            self._unwritten[name] = outcome
            self._disk.change(self._path(name), work)

    def _changed_elsewhere(self, name: str) -> bool:
        return version_of(self._path(name)) != self._seen.get(name)

    def _date_as_newest(self, name: str) -> None:
        """The files' times give the order, so this one must be the latest even if the clock was set back."""
        if name != self._playing:
            others = (time for other, time in self._times().items() if other != name)
            self._playing, self._others_ns = name, max(others, default=0)
        with suppress(OSError):
            if self._path(name).stat().st_mtime_ns <= self._others_ns:
                os.utime(self._path(name), ns=(self._others_ns + COARSEST_TICK_NS,) * 2)

    def _times(self) -> dict[str, int]:
        times: dict[str, int] = {}
        with suppress(OSError):
            files = {path.name for path in self._folder.iterdir()}
            for file in {file.removesuffix(BACKUP) for file in files}:
                if file.endswith(".json") and not file.startswith("."):
                    version = version_of(self._folder / (file if file in files else file + BACKUP))
                    times[file.removesuffix(".json")] = version.modified_ns if version else 0
        return times

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def to_data(race: Race, when: datetime) -> dict[str, object]:
    """The keys and values of a save's file."""
    later = _later_keys(race)
    return {
        "format": FORMAT if later else rule_format.format_of(race.rules),
        "saved": when.isoformat(timespec="seconds"),
        "seed": race.seed,
        "rules": rule_format.to_data(race.rules),
        "players": [vars(player) for player in race.players],
        "counts": race.counts,
        "began_on": race.first.squares,
        "actions": [spell(step.action) for step in race.steps],
        "undone": [spell(step.action) for step in race.undone],
        **later,
    }


def _later_keys(race: Race) -> dict[str, object]:
    """What format 1 cannot hold."""
    keys: dict[str, object] = {}
    if race.together:
        keys["together"] = True
        for key, throws in (("declared", race.declared), ("undeclared", race.undeclared)):
            keys[key] = {str(seat): spell(Throw(dice)) for seat, dice in throws}
    if race.cup_race:
        keys["cup"] = race.cup_race._asdict()
    return keys


def from_data(data: dict[str, object]) -> tuple[Race, datetime]:
    """The race, replayed, and when it was saved. Raises `BadFileError`."""
    players = players_from_data(data.get("players"), "players")
    squares = [
        read.number(n, "began_on", START, FINISH - 1) for n in read.row(data.get("began_on"), "began_on")
    ]
    seated, counts = len(squares), read.truth(data.get("counts", True), "counts")
    seed = read.number(data.get("seed"), "seed", -LARGEST_SEED, LARGEST_SEED)
    done, undone = (read.row(data.get(key), key) for key in ("actions", "undone"))
    misfit = BadFileError(_("Its moves do not fit its rules and players."))
    if len(players) > MOST_SEATS or len(done) + len(undone) > MOST_THROWS + 2 * MOST_SEATS:
        raise misfit
    actions = [_action(item) for item in (*done, *undone)]
    if seated + actions.count(Join()) > len(players):
        raise misfit
    rules, together = (
        rule_format.from_data(data.get("rules")),
        read.truth(data.get("together", False), "together"),
    )
    declared, undeclared = (_declarations(data.get(key, {}), key) for key in ("declared", "undeclared"))
    try:
        race = Race.begin(rules, players[:seated], seed, squares, together=together).then(*actions)
        steps, waiting = race.steps, declared or undeclared
    except IllegalMoveError:
        raise misfit from None
    # Throws wait only for another that is still to come, and only at the very end of the actions.
    due = all(
        seat in race.state.to_move and is_throw(rules, race.state, seat, dice) for seat, dice in waiting
    )
    fits = due and rounds.throwers(replace(race, declared=waiting))
    if (waiting and not fits) or (declared and (undone or undeclared)):
        raise misfit
    race = replace(race, players=players, counts=counts, steps=steps[: len(done)], undone=steps[len(done) :])
    cup_race = _cup_race(data["cup"], seated) if "cup" in data else None
    return replace(race, declared=declared, undeclared=undeclared, cup_race=cup_race), _when(data)


def _cup_race(value: object, seated: int) -> CupRace:
    data = read.table(value, "cup")
    races = read.number(data.get("races"), "cup.races", 2, MOST_RACES)

    def by_seat(key: str) -> tuple[int, ...]:
        row = read.row(data.get(key), f"cup.{key}")
        if len(row) != seated:
            raise BadFileError(_("{key} needs one number for each player.", key=f"cup.{key}"))
        return tuple(read.number(points, f"cup.{key}", 0, races * MOST_POINTS) for points in row)

    return CupRace(
        read.number(data.get("number"), "cup.number", 1, races), races, by_seat("points"), by_seat("last")
    )


def _declarations(value: object, key: str) -> Declarations:
    found = {}
    for seat, written in read.table(value, key).items():
        if (dice := rule_format.parse_throw(read.text(written, key))) is None:
            raise BadFileError(_("{key} is not a throw. Write two faces from 1 to 6, such as 3+6.", key=key))
        found[read.number(seat, key, 0, MOST_SEATS)] = dice
    return tuple(found.items())


def _when(data: dict[str, object]) -> datetime:
    try:
        return datetime.fromisoformat(read.text(data.get("saved"), "saved")).astimezone()
    except (ValueError, OverflowError, OSError):
        raise BadFileError(_("{key} is not a date and time.", key="saved")) from None


def spell(action: Action) -> str:
    """An action as a save writes it."""
    match action:
        case Throw(dice):
            return "+".join(map(str, dice))
        case Join():
            return "join"
        case Leave(seat):
            return f"leave {seat}"
        case PlayOn():
            return "play on"


def _action(value: object) -> Action:
    spelt = read.fold(read.text(value, "actions"))
    if dice := rule_format.parse_throw(spelt):
        return Throw(dice)
    if spelt.startswith("leave_"):
        return Leave(read.number(spelt.removeprefix("leave_"), "leave", 0, MOST_SEATS))
    return (
        Join() if read.word(value, "actions", ("3+4", "join", "leave 1", "play on")) == "join" else PlayOn()
    )
