"""The family on disk."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from goose_arcade.engine.family import Family, Result
from goose_arcade.engine.players import name_problem, tidy
from goose_arcade.engine.rules import MOST_PLAYERS
from goose_arcade.storage import reading as read
from goose_arcade.storage.disk import Disk, version_of
from goose_arcade.storage.player_format import players_from_data

FORMAT = 2
Entry = TypeVar("Entry")


class FamilyFile:
    """`now` is the family as this run knows it, whether or not it could be written."""

    def __init__(self, disk: Disk, path: Path) -> None:
        self._disk, self._path = disk, path
        self._version = version_of(path)
        self._on_disk = self.now = self._load() or Family()

    def change(self, change: Callable[[Family], Family]) -> None:
        """Apply `change` to `now`, once, and store the outcome if it differs."""
        before, self.now = self.now, change(self.now)
        if self.now != before:
            self._disk.change(self._path, self._write)

    def _write(self) -> None:
        if (version := version_of(self._path)) != self._version:
            theirs = self._load() or self._on_disk
            self.now, self._on_disk, self._version = self._merged(theirs), theirs, version
        if self._disk.write(self._path, _to_data(self.now)):
            self._on_disk, self._version = self.now, version_of(self._path)

    def _merged(self, theirs: Family) -> Family:
        """Ours, with the people and results that a second copy of the game has added or removed meanwhile."""
        family, base = self.now, self._on_disk
        for player in (*theirs.lineup, *theirs.bench):
            if not base.knows(player.name) and not family.knows(player.name):
                family = family.benched(player)
        bench = tuple(one for one in family.bench if theirs.knows(one.name) or one not in base.bench)
        results = _merged_games(base.results, family.results, theirs.results)
        return Family(family.lineup, bench, results, _merged_games(base.cups, family.cups, theirs.cups))

    def _load(self) -> Family | None:
        return self._disk.load(self._path, FORMAT, _from_data)


def _merged_games(
    base: Mapping[str, Entry], ours: Mapping[str, Entry], theirs: Mapping[str, Entry]
) -> dict[str, Entry]:
    struck = base.keys() - ours.keys()
    kept = {game: entry for game, entry in theirs.items() if game not in struck}
    return kept | {game: entry for game, entry in ours.items() if entry != base.get(game)}


def _to_data(family: Family) -> dict[str, object]:
    cups = [{"game": game, "winners": names} for game, names in family.cups.items()]
    return {
        # A release that knows only format 1 would drop the cups when it next wrote the file.
        "format": FORMAT if family.cups else 1,
        # A name may be empty while it is being typed, and that would spoil the whole file.
        "lineup": [vars(player) for player in family.lineup if tidy(player.name)],
        "bench": [vars(player) for player in family.bench if tidy(player.name)],
        "results": [{"game": game, **result._asdict()} for game, result in family.results.items()],
        **({"cups": cups} if cups else {}),
    }


def _from_data(data: dict[str, object]) -> Family:
    results, cups = (read.row(data.get(key, []), key) for key in ("results", "cups"))
    family = Family(results=dict(map(_result, results)), cups=dict(map(_cup, cups)))
    family = family.including(players_from_data(data.get("bench", []), "bench")[::-1])
    for player in players_from_data(data.get("lineup", []), "lineup"):
        if not name_problem(player.name, (other.name for other in family.lineup)):
            family = family.seated(player) if len(family.lineup) < MOST_PLAYERS else family.benched(player)
    return family


def _result(value: object) -> tuple[str, Result]:
    data = read.table(value, "results")
    names = tuple(read.text(name, "players") for name in read.row(data.get("players"), "players"))
    winner = data.get("winner")
    return read.text(data.get("game"), "game"), Result(
        names, None if winner is None else read.text(winner, "winner")
    )


def _cup(value: object) -> tuple[str, tuple[str, ...]]:
    data = read.table(value, "cups")
    names = tuple(read.text(name, "winners") for name in read.row(data.get("winners"), "winners"))
    return read.text(data.get("game"), "game"), names
