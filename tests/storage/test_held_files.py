"""A virus scanner holds each new file for a while, and Windows then refuses to rename or delete it."""

import errno
import os
from dataclasses import replace
from math import inf
from pathlib import Path

import pytest

from goose_arcade.session import Lineup, Session
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.storage.write_queue import PATIENCE, RETRY
from tests.engine.positions import ANN, BOB, house, play, then

FRAME = 1 / 60


class Scanner:
    """Holds a file, under whatever name, from each time it is opened for writing. Nor can it be read."""

    seconds = 0.06

    def __init__(self, clock, monkeypatch):
        self._clock, self._written = clock, {}
        replace, unlink, open_ = os.replace, os.unlink, Path.open

        def held_open(path, mode="r", *more, **named):
            self._refuse_if_held(path)
            file = open_(path, mode, *more, **named)
            if "w" in mode:
                self._written[os.fstat(file.fileno()).st_ino] = clock.now
            return file

        monkeypatch.setattr(Path, "open", held_open)
        monkeypatch.setattr(os, "replace", lambda *paths: self._refuse_if_held(*paths) or replace(*paths))
        monkeypatch.setattr(os, "unlink", lambda path: self._refuse_if_held(path) or unlink(path))

    def _refuse_if_held(self, *paths):
        for path in map(Path, paths):
            if path.exists() and self._clock.now < self._written.get(path.stat().st_ino, -inf) + self.seconds:
                raise PermissionError(errno.EACCES, "The file is in use")


@pytest.fixture
def scanner(clock, monkeypatch):
    return Scanner(clock, monkeypatch)


@pytest.fixture
def files(tmp_path, scanner):
    return StoredFiles(tmp_path, {})


def run_frames(files, clock, seconds):
    for _ in range(round(seconds / FRAME)):
        clock.now += FRAME
        files.disk.writes.retry()


def change_everything(files):
    files.settings.change(pace="fast")
    files.family.change(lambda family: family.seated(ANN).seated(BOB))
    game = KeptRace(files, play("family", [60, 0]))
    game.keep(then(game.race, "1+2"))
    return game


def assert_all_is_on_disk(files, game):
    later = StoredFiles(files.folder, {})
    assert (later.settings.now.pace, later.family.now.score("Ann")) == ("fast", (1, 1))
    assert [save.race for save in later.saves.newest_first()] == [game.race]
    assert (game.saved, files.disk.notices, list(files.folder.rglob("*.tmp"))) == (True, [], [])


def test_everything_is_written_a_few_frames_later_and_no_frame_waits(files, clock):
    game = change_everything(files)
    assert not game.saved
    run_frames(files, clock, 0.1)
    assert clock.slept == 0
    assert_all_is_on_disk(files, game)


def test_quitting_at_once_loses_nothing(files):
    game = change_everything(files)
    files.disk.writes.finish()
    assert_all_is_on_disk(files, game)


def test_a_game_that_waits_to_be_written_can_be_continued(files):
    game = change_everything(files)
    assert [save.race for save in files.saves.newest_first()] == [game.race]


def test_a_finished_game_whose_file_is_held_is_not_offered_and_goes_in_the_end(files, clock):
    game = change_everything(files)
    files.disk.writes.finish()
    game.save()
    game.end()
    assert files.saves.names() == []
    run_frames(files, clock, 0.1)
    assert (StoredFiles(files.folder, {}).saves.names(), clock.slept < 0.1) == ([], True)


def test_a_long_run_of_quick_changes_gives_no_warning(files, clock):
    for delay in range(round(2 * PATIENCE / FRAME)):
        files.settings.change(delay_ms=delay % 50, pace="fast")
        run_frames(files, clock, FRAME)
    run_frames(files, clock, 0.1)
    assert (StoredFiles(files.folder, {}).settings.now, files.disk.notices) == (files.settings.now, [])


def test_a_file_that_is_never_let_go_gives_one_warning_and_does_not_keep_the_game_open(files, clock, scanner):
    scanner.seconds = 3600
    game = change_everything(files)
    run_frames(files, clock, PATIENCE + 0.1)
    assert files.disk.notices == ["Nothing can be saved: The file is in use. The game plays on."]
    files.disk.writes.finish()
    assert (game.saved, clock.slept) == (False, pytest.approx(PATIENCE, abs=0.1))


def test_house_rules_are_kept_and_thrown_away(files):
    rules = house(name="Ours")
    key = files.rule_folder.keep(rules)
    assert files.rule_folder.get(key) == rules
    files.rule_folder.discard(key)
    assert [path.name for path in files.rule_folder.folder.iterdir()] == [f"{key}.bak"]


def test_a_file_that_is_held_at_the_start_is_read_a_moment_later(tmp_path, scanner):
    (tmp_path / "settings.json").write_text('{"pace": "fast"}')
    files = StoredFiles(tmp_path, {})
    assert (files.settings.now.pace, files.disk.notices) == ("fast", [])


def held_at_launch(files, scanner, seconds):
    """The next run of a family in which Ann, at the gosling's level, has beaten Bob once."""
    change_everything(files).end()
    files.family.change(lambda family: family.edited(replace(ANN, level="gosling")))
    files.disk.writes.finish()
    scanner.seconds = seconds
    later = StoredFiles(files.folder, {})
    Lineup(later).fill_up()
    assert "family.json cannot be read: The file is in use." in later.disk.notices
    return later


def test_files_that_are_held_for_longer_are_read_once_they_are_free(files, scanner, clock):
    later = held_at_launch(files, scanner, 2.5)
    later.settings.change(hints=False)
    run_frames(later, clock, 1)
    assert later.family.now == files.family.now
    assert (later.settings.now.pace, later.settings.now.hints) == ("fast", False)


def test_an_evening_that_began_without_its_family_is_added_to_it(files, scanner, clock):
    later = held_at_launch(files, scanner, 60)
    lineup = Lineup(later)
    zoe, ann = lineup.join("Zoe"), lineup.join("ann")
    session = Session.begin(later, built_in("simple"), [ann, zoe], 1)
    session.throw(0, (4, 5))
    session.end()
    run_frames(later, clock, 10)
    assert later.saves.names() == [session._kept.name]
    scanner.seconds = 0
    run_frames(later, clock, 2 * RETRY)
    last = StoredFiles(files.folder, {})
    family = last.family.now
    assert [(one.name, one.level, family.score(one.id)) for one in family.people] == [
        ("Zoe", "goose", (1, 0)),
        ("Ann", "gosling", (2, 2)),
        ("Bob", "goose", (1, 0)),
    ]
    assert ([one.id for one in family.lineup], last.saves.names()) == ([zoe.id, ann.id], [])
