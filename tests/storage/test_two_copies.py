import subprocess
import sys

import pytest
from filelock import FileLock

from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.settings import Settings
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.storage.write_queue import LOCK_NAME, PATIENCE
from tests.engine.positions import ANN, BOB, CAT, DAN, play, then

BUSY_COPY = """
import sys
from pathlib import Path
from goose_arcade.engine.players import Player
from goose_arcade.storage.stored_files import StoredFiles
files = StoredFiles(Path(sys.argv[1]), {})
print(flush=True), input()
for number in range(1, 51):
    files.settings.change(**{sys.argv[2]: number})
    files.family.change(lambda family: family.benched(Player(f"{sys.argv[2][:5]} {number}", "red")))
files.disk.writes.finish()
sys.exit(str(files.disk.notices) if files.disk.notices else 0)
"""


@pytest.fixture
def copies(tmp_path):
    StoredFiles(tmp_path, {}).family.change(lambda family: family.seated(ANN).seated(BOB).benched(CAT))
    return StoredFiles(tmp_path, {}), StoredFiles(tmp_path, {})


def resume(files):
    save = next(files.saves.newest_first())
    return KeptRace(files, save.race, save.name)


def test_each_keeps_the_others_settings(tmp_path, copies):
    copies[0].settings.change(pace="fast")
    copies[1].settings.change(hints=False)
    assert StoredFiles(tmp_path, {}).settings.now == Settings(pace="fast", hints=False)


def test_each_keeps_the_others_people_and_results(tmp_path, copies):
    copies[0].family.change(lambda family: family.seated(DAN))
    for files in copies:
        KeptRace(files, play("family", [60, 0], "1+2"))
    family = StoredFiles(tmp_path, {}).family.now
    assert (family.knows("Dan"), family.score("Ann")) == (True, (2, 2))


def test_neither_brings_back_what_the_other_removed(tmp_path, copies):
    game = KeptRace(copies[0], play("family", [60, 0], "1+2"))
    other = StoredFiles(tmp_path, {})
    game.keep(game.race.undo())
    copies[0].family.change(lambda family: family.forgetting(CAT))
    other.family.change(lambda family: family.seated(DAN))
    family = StoredFiles(tmp_path, {}).family.now
    assert (family.results, family.knows("Cat"), family.knows("Dan")) == ({}, False, True)


def test_one_game_played_in_both_becomes_two_saves(tmp_path, copies):
    games = KeptRace(copies[0], play("gentle", [0, 0], "1+1")), resume(copies[1])
    for game, throw in zip(games * 2, ["1+2", "2+2", "1+1", "1+1"], strict=True):
        game.keep(then(game.race, throw))
    assert sorted(save.race.state.squares for save in StoredFiles(tmp_path, {}).saves.newest_first()) == [
        (4, 3),
        (4, 4),
    ]


def test_putting_a_game_away_spares_the_save_that_the_other_plays_on(tmp_path, copies):
    ours, theirs = KeptRace(copies[0], play("gentle", [0, 0])), resume(copies[1])
    theirs.keep(then(theirs.race, "1+1"))
    ours.put_away()
    assert resume(StoredFiles(tmp_path, {})).race == theirs.race


def test_undoing_a_win_undoes_its_record_even_if_the_save_forks_just_then(tmp_path, copies):
    game = KeptRace(copies[0], play("family", [60, 0], "1+2"))
    resume(copies[1]).save()
    game.keep(game.race.undo())
    assert StoredFiles(tmp_path, {}).family.now.score("Ann") == (0, 0)


@pytest.mark.parametrize("put_away", [False, True])
@pytest.mark.parametrize(
    ("second_ending", "ann", "bob"), [("1+1 1+2", (2, 1), (2, 1)), ("1+2", (1, 1), (1, 0))]
)
def test_each_ending_of_one_save_is_recorded_once(tmp_path, copies, put_away, second_ending, ann, bob):
    games = KeptRace(copies[0], play("family", [60, 60])), resume(copies[1])
    for game, ending in zip(games, ["1+2", second_ending], strict=True):
        game.keep(then(game.race, ending))
        if put_away:
            game.put_away()
    family = StoredFiles(tmp_path, {}).family.now
    assert (family.score("Ann"), family.score("Bob")) == (ann, bob)


def test_a_write_waits_for_the_lock_without_a_stall_and_keeps_what_was_written_meanwhile(
    tmp_path, copies, clock
):
    with FileLock(tmp_path / LOCK_NAME):
        copies[0].settings.change(pace="fast")
        assert not (tmp_path / "settings.json").exists()
        (tmp_path / "settings.json").write_text('{"hints": false}')
    copies[0].disk.writes.retry()
    assert (StoredFiles(tmp_path, {}).settings.now, clock.slept) == (Settings(pace="fast", hints=False), 0)


def test_a_save_that_the_other_changes_during_the_wait_becomes_two(tmp_path, copies, clock):
    ours, theirs = KeptRace(copies[0], play("gentle", [0, 0])), resume(copies[1])
    with FileLock(tmp_path / "saves" / LOCK_NAME):
        ours.keep(then(ours.race, "1+1"))
    theirs.keep(then(theirs.race, "1+2"))
    copies[0].disk.writes.retry()
    ours.keep(then(ours.race, "2+2"))
    saves = StoredFiles(tmp_path, {}).saves.newest_first()
    assert sorted(save.race.state.squares for save in saves) == [(2, 4), (3, 0)]


def test_a_copy_that_hangs_with_the_lock_does_not_stop_the_other_saving(tmp_path, copies, clock):
    with FileLock(tmp_path / LOCK_NAME):
        copies[0].settings.change(pace="fast")
        clock.now += PATIENCE
        copies[0].disk.writes.retry()
        assert (StoredFiles(tmp_path, {}).settings.now.pace, copies[0].disk.notices) == ("fast", [])


def test_two_processes_that_write_at_once_lose_nothing(tmp_path):
    command = [sys.executable, "-c", BUSY_COPY, str(tmp_path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    running = [subprocess.Popen([*command, key], **pipes) for key in ("sound_volume", "music_volume")]
    for process in running:
        process.stdout.readline()
    for process in running:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in running:
        process.communicate()
    files = StoredFiles(tmp_path, {})
    assert ([process.returncode for process in running], files.disk.notices) == ([0, 0], [])
    assert files.settings.now == Settings(sound_volume=50, music_volume=50)
    assert len(files.family.now.bench) == 100
