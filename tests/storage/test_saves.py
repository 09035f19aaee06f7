import json
import os
from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Declaration, Leave
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.save_format import from_data, to_data
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import ANN, BOB, DAN, house, play, then
from tools.save_time import long_race

RACE = then(play("family", [0, 0], "3+6").joined_by(DAN).then(Leave(1)), "1+1 2+2").step_back()
DATA = json.loads(json.dumps(to_data(RACE, datetime.now(UTC))))


def saved_races(folder):
    return [save.race for save in StoredFiles(folder, {}).saves.newest_first()]


def test_every_change_is_on_disk_at_once(files):
    game = KeptRace(files, play("family", [0, 0]))
    game.keep(RACE)
    assert saved_races(files.folder) == [RACE]


def test_a_thousand_throws_come_back(files):
    race = long_race(1000)
    KeptRace(files, race)
    assert saved_races(files.folder) == [race]


def test_a_changed_rule_file_cannot_spoil_a_save(files):
    key = files.rule_folder.keep(house({5: {"go_to": 40}}, name="Ours"))
    race = KeptRace(files, play(files.rule_folder.get(key), [0, 0], "2+3")).race
    (files.rule_folder.folder / key).write_text("ante = 9")
    assert saved_races(files.folder) == [race]


def test_a_new_game_keeps_the_unfinished_one_and_the_newest_comes_first(files):
    KeptRace(files, RACE).put_away()
    for path in (files.folder / "saves").iterdir():
        os.utime(path, (1e9, 1e9))
    assert [KeptRace(files, play("gentle", [0, 0], "1+1")).race, RACE] == saved_races(files.folder)


def test_the_last_game_played_comes_first_even_after_the_clock_was_set_back(files):
    KeptRace(files, RACE)
    for path in (files.folder / "saves").iterdir():
        os.utime(path, (4e9, 4e9))
    later = StoredFiles(files.folder, {})
    game = KeptRace(later, play("gentle", [0, 0]))
    game.keep(then(game.race, "1+1"))
    assert saved_races(files.folder) == [game.race, RACE]
    older = list(later.saves.newest_first())[1]
    KeptRace(later, older.race, older.name).keep(RACE.step_forward())
    assert saved_races(files.folder) == [RACE.step_forward(), game.race]


def test_a_game_knows_when_it_is_not_saved_and_can_still_be_continued(files, full_disk, monkeypatch):
    game = KeptRace(files, play("family", [0, 0]))
    assert game.saved
    full_disk()
    game.keep(RACE)
    assert (game.saved, next(files.saves.newest_first()).race) == (False, RACE)
    monkeypatch.undo()
    files.disk.writes.finish()
    assert (game.saved, saved_races(files.folder)) == (True, [RACE])


@pytest.mark.parametrize("throws", ["", "1+2"])
def test_a_game_that_never_began_or_is_over_leaves_no_save(files, throws):
    game = KeptRace(files, play("family", [60, 0]))
    game.keep(then(game.race, throws))
    game.end()
    game.put_away()
    assert list((files.folder / "saves").glob("*.json*")) == []


def test_undoing_a_win_after_a_restart_undoes_its_record(files):
    KeptRace(files, play("family", [60, 0])).keep(play("family", [60, 0], "1+2"))
    later = StoredFiles(files.folder, {})
    save = next(later.saves.newest_first())
    game = KeptRace(later, save.race, save.name)
    assert later.family.now.score("Ann") == (1, 1)
    game.keep(game.race.step_back())
    assert StoredFiles(files.folder, {}).family.now.score("Ann") == (0, 0)


def test_a_game_that_does_not_count_is_not_recorded_nor_when_resumed_nor_in_its_rematch(files):
    game = KeptRace(files, play("simple", [0, 0]), counts=False)
    game.keep(play("simple", [0, 0], "4+5"))
    save = next(files.saves.newest_first())
    resumed = KeptRace(files, save.race, save.name)
    rematch = KeptRace(files, resumed.race.rematch(2))
    rematch.keep(then(rematch.race, "4+5"))
    assert (rematch.race.state.winner, files.family.now.results) == (0, {})


def test_a_name_that_is_still_empty_does_not_spoil_the_family(files):
    files.family.change(lambda family: family.edited(replace(ANN, name="")))
    later = StoredFiles(files.folder, {})
    assert (later.family.now.lineup, later.disk.notices) == ((BOB,), [])


@pytest.mark.parametrize(
    "mistake",
    [
        {"actions": ["7+1"]},
        {"actions": ["fly"]},
        {"actions": ["leave 9"]},
        {"actions": ["play on"]},
        {"actions": ["join", "join"]},
        {"actions": ["4+5", "1+1", "5+5", "1+1"]},
        {"actions": ["1+1"] * 100_000},
        {"undone": ["leave 7"]},
        {"began_on": []},
        {"began_on": [0]},
        {"began_on": [0, 63]},
        {"began_on": [0] * 4},
        {"players": [{"name": "Much too long a name", "colour": "red"}] * 3},
        {"rules": {"ante": 99}},
        {"saved": "Sunday"},
        {"seed": 0.5},
    ],
    ids=lambda mistake: str(mistake)[:40],
)
def test_a_save_is_checked_in_full(mistake):
    with pytest.raises(BadFileError):
        from_data(DATA | mistake)


def places(value, path=()):
    """The path of every value inside this one."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("wrong", [None, -1, "?", [[]], {"a": 1}, float("nan")], ids=repr)
def test_any_mistyped_value_gives_a_message_or_the_same_throws(wrong):
    for *path, last in places(DATA):
        inner = data = deepcopy(DATA)
        for key in path:
            inner = inner[key]
        inner[last] = wrong
        try:
            race = from_data(data)[0]
        except BadFileError as error:
            assert 0 < len(str(error)) < 200
        else:
            assert race.state == RACE.state


def test_a_half_thrown_round_under_a_boxs_rules_comes_back_whole():
    squares = {3: {"pay": 1, "forfeit": "Sing"}, 20: {"hold": True, "escape": 6, "rescue": "passing"}}
    race = play(house(squares, geese=[3], one_die_from=10), [0, 18], "1+2 2", together=True)
    race = replace(race, declared=(Declaration(1, Throw((6,))),))
    data = json.loads(json.dumps(to_data(race, datetime.now(UTC))))
    assert (data["rules"]["format"], data["actions"], data["declared"]) == (3, ["1+2", "2"], {"1": "6"})
    assert from_data(data)[0] == race
    with pytest.raises(BadFileError, match="do not fit"):
        from_data(data | {"declared": {"1": "6+6"}})
