"""What holds for the settings, the family and a save alike."""

import json
from pathlib import Path

import pytest

from goose_arcade.storage.disk import LARGEST, backup_of
from goose_arcade.storage.stored_files import LOCK_NAME, StoredFiles
from tests.engine.positions import PLAYERS, play

FILES = ["settings.json", "family.json", "saves/game.json"]
DAMAGE = {
    "empty": lambda good: b"",
    "cut off": lambda good: good[: len(good) // 2],
    "zeroed": lambda good: bytes(len(good)),
    "binary": lambda good: bytes(range(255, 0, -1)),
    "no table": lambda good: b"[1]",
    "no format": lambda good: good.replace(b'"format": ', b'"format": "one", "was": ', 1),
    "over 5 MB": lambda good: good + b" " * LARGEST,
    "deeply nested": lambda good: b'{"a":' + b"[" * 200_000,
    "endless number": lambda good: b'{"format": ' + b"9" * 100_000 + b"}",
}


def store(files, file, version):
    if file == "settings.json":
        files.settings.change(delay_ms=version)
    elif file == "family.json":
        files.family.change(lambda family: family.seated(PLAYERS[version]))
    else:
        files.saves.store("game", play("gentle", [0, 0], "1+1 " * version))


def version(files, file):
    if file == "settings.json":
        return files.settings.now.delay_ms
    if file == "family.json":
        return len(files.family.now.lineup)
    return next((save.race.state.throws for save in files.saves.newest_first()), 0)


def stored_twice(folder, file):
    files = StoredFiles(folder, {})
    store(files, file, 1)
    store(files, file, 2)
    return folder / file


def contents(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != LOCK_NAME
    }


@pytest.fixture(params=FILES)
def file(request):
    return request.param


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_with_a_message_and_the_last_good_one_is_used(tmp_path, file, damage):
    path = stored_twice(tmp_path, file)
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    files = StoredFiles(tmp_path, {})
    assert version(files, file) == 1
    store(files, file, 3)
    set_aside, backup_used = files.disk.notices
    assert f"set aside as {path.name}.damaged-1" in set_aside
    assert f"The backup of {path.name} is used" in backup_used
    assert Path(f"{path}.damaged-1").read_bytes() == damaged


def test_with_no_good_version_left_the_game_starts_afresh_and_keeps_every_damaged_one(tmp_path, file):
    for text in ("first", "second"):
        path = stored_twice(tmp_path, file)
        path.write_text(text)
        backup_of(path).write_text(text)
        assert version(StoredFiles(tmp_path, {}), file) == 0
    assert sorted(contents(tmp_path).values()) == [b"first", b"first", b"second", b"second"]


def test_a_file_from_a_newer_version_is_left_alone(tmp_path, file):
    path = stored_twice(tmp_path, file)
    path.write_text(newer := json.dumps({"format": 99, "pace": "warp", "lineup": 1}))
    files = StoredFiles(tmp_path, {})
    assert version(files, file) == 0
    store(files, file, 3)
    files.saves.discard("game")
    assert path.read_text() == newer
    assert ["newer Goose Arcade" in notice for notice in files.disk.notices] == [True]


def test_a_backup_that_was_used_is_there_at_the_next_start_too(tmp_path, file):
    stored_twice(tmp_path, file).write_text("{")
    version(StoredFiles(tmp_path, {}), file)
    files = StoredFiles(tmp_path, {})
    assert (version(files, file), files.disk.notices) == (1, [])


def test_a_power_cut_at_the_rename_leaves_the_last_version_in_place(tmp_path, file, monkeypatch):
    def power_cut(*_):
        raise SystemExit

    stored_twice(tmp_path, file)
    files = StoredFiles(tmp_path, {})
    version(files, file)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, "replace", power_cut)
        store(files, file, 3)
    files = StoredFiles(tmp_path, {})
    assert (version(files, file), files.disk.notices) == (2, [])


@pytest.mark.parametrize("file", FILES[1:])
def test_a_missing_family_or_save_comes_back_from_its_backup_with_a_word(tmp_path, file):
    (path := stored_twice(tmp_path, file)).unlink()
    files = StoredFiles(tmp_path, {})
    assert version(files, file) == 1
    assert files.disk.notices == [f"The backup of {path.name} is used, so its last change may be missing."]


def test_deleting_the_settings_resets_them_for_good(tmp_path):
    (path := stored_twice(tmp_path, "settings.json")).unlink()
    files = StoredFiles(tmp_path, {})
    assert (files.settings.now.delay_ms, files.disk.notices) == (0, [])
    files.settings.change(pace="fast")
    path.write_text("{")
    assert StoredFiles(tmp_path, {}).settings.now.delay_ms == 0


def test_a_full_disk_gives_one_warning_and_harms_no_file(tmp_path, full_disk):
    files = StoredFiles(tmp_path, {})
    for file in FILES:
        store(files, file, 1)
    before = contents(tmp_path)
    full_disk()
    for file in FILES:
        store(files, file, 2)
    assert contents(tmp_path) == before
    assert [version(files, file) for file in FILES[:2]] == [2, 2]
    assert files.disk.notices == ["Nothing can be saved: No space left on device. The game plays on."]


def test_a_folder_that_cannot_be_made_gives_one_warning(tmp_path):
    (tmp_path / "home").write_text("a file")
    files = StoredFiles(tmp_path / "home", {})
    for file in FILES:
        store(files, file, 1)
    assert [version(files, file) for file in FILES] == [1, 1, 1]
    assert ["Nothing can be saved" in notice for notice in files.disk.notices] == [True]


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(tmp_path, file, monkeypatch, clock):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path = stored_twice(tmp_path, file)
    path.write_text("{")
    monkeypatch.setattr(Path, "rename", refuse)
    files = StoredFiles(tmp_path, {})
    assert version(files, file) == 1
    store(files, file, 3)
    left_alone, backup_used = files.disk.notices
    assert (path.read_text(), "left as it is" in left_alone, "backup" in backup_used) == ("{", True, True)


def test_a_demo_touches_nothing_not_even_a_damaged_file(tmp_path, file):
    stored_twice(tmp_path, file).write_text('{"pace": 1, "lineup": 1}')
    before = contents(tmp_path)
    files = StoredFiles(tmp_path, {}, read_only=True)
    version(files, file)
    store(files, file, 3)
    files.saves.discard("game")
    assert contents(tmp_path) == before
