"""The family on disk."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import get_args

from goose_arcade.engine.family import Family, Result
from goose_arcade.engine.lineup import caught_up
from goose_arcade.engine.players import Player, free_name, name_key
from goose_arcade.engine.referee import MOST_THROWS
from goose_arcade.engine.rules import MOST_PLAYERS
from goose_arcade.engine.stickers import Feat, Record
from goose_arcade.storage import migrations
from goose_arcade.storage import reading as read
from goose_arcade.storage.disk import DAMAGED, Disk
from goose_arcade.storage.kept_file import KeptFile
from goose_arcade.storage.player_format import ids_from_data, players_from_data
from goose_arcade.storage.writing import unless_held

FORMAT = 3


class FamilyFile(KeptFile):
    """`now` is the family as this run knows it, whether or not it could be written."""

    def __init__(self, disk: Disk, path: Path) -> None:
        self.now = Family()
        self._forgotten: list[str] = []  # names that are still on the disk
        super().__init__(disk, path)

    def change(self, change: Callable[[Family], Family]) -> None:
        """Apply `change` to `now`, once, and store the outcome if it differs."""
        before, self.now = self.now, change(self.now)
        if self.now != before:
            self._store()

    def forget(self, player: Player) -> None:
        """Take someone out of the file, its backup, and any damaged ones that were set aside."""
        self._forgotten.append(player.name)
        self.change(lambda family: family.forgetting(player))

    def _read(self) -> None:
        if stored := self._disk.load(self._path, FORMAT, from_data):
            for player in filter(None, map(stored.named, self._forgotten)):
                stored = stored.forgetting(player)
            self.now = caught_up(stored, self.now)

    def _write(self) -> bool:
        for name in self._forgotten:
            for damaged in self._path.parent.glob(f"{self._path.name}*{DAMAGED}*"):
                unless_held(lambda: _blot_out(name, damaged))  # noqa: B023
        if written := self._disk.write(self._path, to_data(self.now), forgetting=bool(self._forgotten)):
            self._forgotten = []
        return written


def _blot_out(name: str, path: Path) -> None:
    """The rest of a damaged file stays, for whoever wants to mend it."""
    quoted = json.dumps(name, ensure_ascii=False).encode()
    if path.is_file() and quoted in (data := path.read_bytes()):
        path.write_bytes(data.replace(quoted, b'"?"'))


def to_data(family: Family) -> dict[str, object]:
    """The keys and values of the family's file."""
    return {
        "format": FORMAT,
        "lineup": [vars(player) for player in family.lineup if name_key(player.name)],
        "bench": [vars(player) for player in family.bench if name_key(player.name)],
        "stand_ins": sorted(family.stand_ins),
        "results": [{"game": game, **_spelt(result)} for game, result in family.results.items()],
        "cups": [{"game": game, "winners": ids} for game, ids in family.cups.items()],
    }


def _spelt(result: Result) -> dict[str, object]:
    stickers = {id: " ".join(sorted(theirs)) for id, theirs in result.stickers.items()}
    feats = {name: feat._asdict() for name, feat in result.feats.items()}
    return {**result._asdict(), "stickers": stickers, "feats": feats}


def from_data(data: dict[str, object]) -> Family:
    """Raises `BadFileError`. Someone who is listed twice counts once, and a doubled name gets a number."""
    lineup, bench = (players_from_data(data.get(key, []), key) for key in ("lineup", "bench"))
    people: dict[str, Player] = {}
    keys: set[str] = set()
    for player in (*lineup, *bench):
        if player.id not in people:
            name = free_name(player.name, keys) if name_key(player.name) in keys else player.name
            people[player.id] = replace(player, name=name)
            keys.add(name_key(name))
    results, cups = (read.row(data.get(key, []), key) for key in ("results", "cups"))
    family = Family((), tuple(people.values()), dict(map(_result, results)), dict(map(_cup, cups)))
    for id in list(dict.fromkeys(player.id for player in lineup))[:MOST_PLAYERS]:
        family = family.seated(people[id])
    if read.number(data.get("format", 1), "format", 1, FORMAT) < migrations.FIRST_WITH_IDS:
        return migrations.with_ids(family)
    return replace(family, stand_ins=frozenset(ids_from_data(data.get("stand_ins", []), "stand_ins")))


def _result(value: object) -> tuple[str, Result]:
    data = read.table(value, "results")
    winner = None if data.get("winner") is None else read.text(data["winner"], "winner")
    players = ids_from_data(data.get("players"), "players")
    albums = read.table(data.get("stickers", {}), "stickers")
    stickers = {
        id: frozenset(read.text(albums[key], "stickers").split())
        for id in players
        if (key := read.fold(id)) in albums
    }
    feats = {
        read.word(name, "feats", get_args(Record)): _feat(feat)
        for name, feat in read.table(data.get("feats", {}), "feats").items()
    }
    return read.exact(data.get("game"), "game"), Result(players, winner, stickers, feats)


def _feat(value: object) -> Feat:
    data = read.table(value, "feats")
    return Feat(
        read.text(data.get("holder"), "holder"), read.number(data.get("amount"), "amount", 1, MOST_THROWS)
    )


def _cup(value: object) -> tuple[str, tuple[str, ...]]:
    data = read.table(value, "cups")
    return read.exact(data.get("game"), "game"), ids_from_data(data.get("winners"), "winners")
