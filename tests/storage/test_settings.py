import json

import pytest

from goose_arcade.storage.settings import Settings
from goose_arcade.storage.stored_files import StoredFiles


def settings_in(folder):
    return StoredFiles(folder, {}).settings.now


def test_a_first_launch_has_the_defaults_and_writes_nothing(tmp_path):
    assert (settings_in(tmp_path), list(tmp_path.iterdir())) == (Settings(), [])


def test_a_change_applies_at_once_and_is_kept(tmp_path):
    files = StoredFiles(tmp_path / "new" / "folder", {})
    files.settings.change(pace="fast", keys={"confirm": "A"})
    assert files.settings.now == settings_in(files.folder) == Settings(pace="fast", keys={"confirm": "A"})


def test_flags_hold_for_one_run_and_leave_the_stored_settings_alone(tmp_path):
    StoredFiles(tmp_path, {}).settings.change(pace="relaxed")
    flagged = StoredFiles(tmp_path, {"pace": "fast", "fullscreen": True}).settings
    flagged.change(hints=False)
    assert flagged.now == Settings(pace="fast", fullscreen=True, hints=False)
    assert settings_in(tmp_path) == Settings(pace="relaxed", hints=False)


def test_a_choice_outranks_a_flag(tmp_path):
    flagged = StoredFiles(tmp_path, {"dice_mode": "manual"}).settings
    flagged.change(dice_mode="reels")
    assert (flagged.flags, flagged.now.dice_mode, settings_in(tmp_path).dice_mode) == ({}, "reels", "reels")


def test_a_careful_edit_in_notepad_is_read(tmp_path):
    text = '{"Pace": "FAST", "delay_ms": "40", "hints": "no", "language": null, "colour": 1}'
    (tmp_path / "settings.json").write_text(text, encoding="utf-16")
    assert settings_in(tmp_path) == Settings(pace="fast", delay_ms=40, hints=False)


@pytest.mark.parametrize(
    "bad", [{"sound_volume": 101}, {"pace": "warp"}, {"hints": []}, {"keys": {"a": {}}}, {"delay_ms": 1e999}]
)
def test_one_bad_value_costs_only_itself(tmp_path, bad):
    text = json.dumps({"format": 1, "music_volume": 5, **bad})
    (tmp_path / "settings.json").write_text(text)
    first, second = StoredFiles(tmp_path, {}), StoredFiles(tmp_path, {})
    assert first.settings.now == second.settings.now == Settings(music_volume=5)
    assert [next(iter(bad)) in notice for notice in first.disk.notices + second.disk.notices] == [True]
    assert (tmp_path / "settings.json.damaged-1").read_text() == text


def test_a_null_that_cannot_be_used_is_quoted_as_it_was_written(tmp_path):
    (tmp_path / "settings.json").write_text('{"format": null}')
    assert "format is “null”" in StoredFiles(tmp_path, {}).disk.notices[0]


def test_a_rule_file_whose_name_is_no_unicode_does_not_spoil_the_settings(tmp_path):
    StoredFiles(tmp_path, {}).settings.change(rules="caf\udce9.toml", pace="fast")
    assert settings_in(tmp_path).pace == "fast"


def test_what_a_full_disk_refused_is_stored_with_the_next_change(tmp_path, full_disk, monkeypatch):
    settings = StoredFiles(tmp_path, {}).settings
    full_disk()
    settings.change(pace="fast")
    monkeypatch.undo()
    settings.change(hints=False)
    assert settings_in(tmp_path) == Settings(pace="fast", hints=False)
