import json
from pathlib import Path

import pytest

from goose_arcade.engine.race import Leave
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.log import Log
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import DAN, play, then

TWO_THROWS = play("gentle", [0, 0], "1+1 1+2")


@pytest.fixture
def files(tmp_path):
    files = StoredFiles(tmp_path, {})
    (tmp_path / "log").write_text("from an earlier run\n")
    files.log = Log(tmp_path / "log", files.disk)
    yield files
    files.log.close()


def logged(files, key="dice"):
    lines = map(json.loads, (files.folder / "log").read_text().splitlines())
    return ["undo" if line == {"undo": True} else line[key] for line in lines]


def test_each_throw_is_in_the_file_at_once_and_nothing_else_is(files):
    game = KeptRace(files, play("gentle", [0, 0]))
    game.keep(game.race.joined_by(DAN))
    game.keep(game.race.then(Leave(1)))
    assert logged(files) == []
    game.keep(then(game.race, "1+2"))
    assert logged(files, "squares") == [[3, None, 0]]


def test_a_throw_is_saved_before_it_is_logged(files, monkeypatch):
    game, saved = KeptRace(files, TWO_THROWS), []
    monkeypatch.setattr(files.log, "follow", lambda *_: saved.append(next(files.saves.newest_first()).race))
    game.keep(then(game.race, "2+2"))
    assert saved == [game.race]


def test_a_resumed_game_first_writes_its_throws_so_far_but_not_the_undone_ones(files):
    game = KeptRace(files, TWO_THROWS.step_back(), "earlier")
    assert logged(files) == [[1, 1]]
    game.keep(game.race.step_forward())
    assert logged(files) == [[1, 1], [1, 2]]


def test_each_undone_throw_gets_a_line(files):
    game = KeptRace(files, TWO_THROWS)
    game.keep(game.race.step_back().step_back())
    game.keep(game.race.step_forward())
    assert logged(files) == [[1, 1], [1, 2], "undo", "undo", [1, 1]]


def test_an_undo_and_another_throw_in_one_change_are_both_logged(files):
    KeptRace(files, TWO_THROWS).keep(then(TWO_THROWS.step_back(), "6+6"))
    assert logged(files)[2:] == ["undo", [6, 6]]


def test_a_second_game_counts_its_throws_from_one_again(files):
    KeptRace(files, TWO_THROWS)
    KeptRace(files, play("gentle", [0, 0])).keep(play("gentle", [0, 0], "1+1"))
    assert logged(files, "throw") == [1, 2, 1]


def test_continuing_in_the_same_run_does_not_write_the_throws_twice(files):
    KeptRace(files, TWO_THROWS).put_away()
    save = next(files.saves.newest_first())
    KeptRace(files, save.race, save.name).keep(then(save.race, "2+2"))
    assert logged(files, "throw") == [1, 2, 3]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_log_on_a_full_disk_gives_one_notice_and_the_game_plays_on(tmp_path):
    files = StoredFiles(tmp_path, {})
    files.log = Log(Path("/dev/full"), files.disk)
    KeptRace(files, TWO_THROWS).keep(then(TWO_THROWS, "2+2"))
    files.log.close()
    assert ["The log cannot be written" in notice for notice in files.disk.notices] == [True]
    assert next(files.saves.newest_first()).race.state.throws == 3
