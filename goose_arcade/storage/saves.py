"""Saved games: the rules, the players and the actions, replayed and checked in full when read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.race import Action, Join, Leave, PlayOn, Race, Throw
from goose_arcade.engine.rules import FINISH, START
from goose_arcade.engine.table import MOST_THROWS
from goose_arcade.language import _
from goose_arcade.storage import reading as read
from goose_arcade.storage import rule_format
from goose_arcade.storage.disk import BACKUP, Disk
from goose_arcade.storage.player_format import players_from_data
from goose_arcade.storage.reading import BadFileError

FORMAT = 1
LARGEST_SEED = 10**30 - 1
MOST_SEATS = 500


class Save(NamedTuple):
    name: str
    race: Race
    when: datetime


def new_name() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M}-{token_hex(3)}"


class Saves:
    """One file a game, so that a new game never costs an old one."""

    def __init__(self, disk: Disk, folder: Path) -> None:
        self._disk, self._folder = disk, folder
        self._stamps: dict[str, tuple[int, int] | None] = {}

    def newest_first(self) -> Iterator[Save]:
        touched: dict[str, int] = {}
        with suppress(OSError):
            for path in self._folder.iterdir():
                name = path.name.removesuffix(BACKUP)
                if name.endswith(".json") and not name.startswith(".") and (stamp := _stamp(path)):
                    name = name.removesuffix(".json")
                    touched[name] = max(touched.get(name, 0), stamp[0])
        for name in sorted(touched, key=touched.__getitem__, reverse=True):
            if found := self._disk.load(self._path(name), FORMAT, from_data):
                self._stamps[name] = _stamp(self._path(name))
                yield Save(name, *found)

    def store(self, name: str, race: Race) -> str:
        """Gives the name it was saved under: a new one if a second copy of the game plays this one too."""
        if self._changed_elsewhere(name):
            name = new_name()
        self._disk.store(self._path(name), to_data(race, datetime.now(UTC)))
        self._stamps[name] = _stamp(self._path(name))
        return name

    def is_stored(self, name: str) -> bool:
        return self._disk.is_stored(self._path(name))

    def discard(self, name: str) -> None:
        if not self._changed_elsewhere(name):
            self._disk.remove(self._path(name))

    def _changed_elsewhere(self, name: str) -> bool:
        return _stamp(self._path(name)) not in (None, self._stamps.get(name))

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ino


def to_data(race: Race, when: datetime) -> dict[str, object]:
    return {
        "format": FORMAT,
        "saved": when.isoformat(timespec="seconds"),
        "seed": race.seed,
        "rules": rule_format.to_data(race.rules),
        "players": [vars(player) for player in race.players],
        "counts": race.counts,
        "began_on": race.first.squares,
        "actions": [_spell(step.action) for step in race.steps],
        "undone": [_spell(step.action) for step in race.undone],
    }


def from_data(data: dict[str, object]) -> tuple[Race, datetime]:
    """Raises `BadFileError`."""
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
    try:
        race = Race.begin(rule_format.from_data(data.get("rules")), players[:seated], seed, squares)
        steps = race.then(*actions).steps
    except IllegalMoveError:
        raise misfit from None
    race = replace(race, players=players, counts=counts, steps=steps[: len(done)], undone=steps[len(done) :])
    return race, _when(data)


def _when(data: dict[str, object]) -> datetime:
    try:
        return datetime.fromisoformat(read.text(data.get("saved"), "saved")).astimezone()
    except (ValueError, OverflowError, OSError):
        raise BadFileError(_("{key} is not a date and time.", key="saved")) from None


def _spell(action: Action) -> str:
    match action:
        case Throw((first, second)):
            return f"{first}+{second}"
        case Join():
            return "join"
        case Leave(seat):
            return f"leave {seat}"
        case PlayOn():
            return "play on"


def _action(value: object) -> Action:
    spelt = read.fold(read.text(value, "actions"))
    if dice := rule_format.parse_dice(spelt):
        return Throw(dice)
    if spelt.startswith("leave_"):
        return Leave(read.number(spelt.removeprefix("leave_"), "leave", 0, MOST_SEATS))
    return (
        Join() if read.word(value, "actions", ("3+4", "join", "leave 1", "play on")) == "join" else PlayOn()
    )
