import subprocess
import sys

import pytest

from goose_arcade.storage.game import Game
from goose_arcade.storage.home import Home
from goose_arcade.storage.settings import Settings
from tests.engine.positions import ANN, BOB, CAT, DAN, play, then

BUSY_COPY = """
import sys
from pathlib import Path
from goose_arcade.storage.home import Home
home = Home(Path(sys.argv[1]), {})
print(flush=True), input()
for volume in range(101):
    home.preferences.change(sound_volume=volume, music_volume=volume)
sys.exit(str(home.disk.notices) if any("damaged" in notice for notice in home.disk.notices) else 0)
"""


@pytest.fixture
def copies(tmp_path):
    Home(tmp_path, {}).family.change(lambda family: family.seated(ANN).seated(BOB).benched(CAT))
    return Home(tmp_path, {}), Home(tmp_path, {})


def resume(home):
    save = next(home.saves.newest_first())
    return Game(home, save.race, save.name)


def test_each_keeps_the_others_settings(tmp_path, copies):
    copies[0].preferences.change(pace="fast")
    copies[1].preferences.change(hints=False)
    assert Home(tmp_path, {}).preferences.now == Settings(pace="fast", hints=False)


def test_each_keeps_the_others_people_and_results(tmp_path, copies):
    copies[0].family.change(lambda family: family.seated(DAN))
    for home in copies:
        Game(home, play("family", [60, 0], "1+2"))
    family = Home(tmp_path, {}).family.now
    assert (family.knows("Dan"), family.score("Ann")) == (True, (2, 2))


def test_neither_brings_back_what_the_other_removed(tmp_path, copies):
    game = Game(copies[0], play("family", [60, 0], "1+2"))
    other = Home(tmp_path, {})
    game.become(game.race.undo())
    copies[0].family.change(lambda family: family.forgetting(CAT))
    other.family.change(lambda family: family.seated(DAN))
    family = Home(tmp_path, {}).family.now
    assert (family.results, family.knows("Cat"), family.knows("Dan")) == ({}, False, True)


def test_one_game_played_in_both_becomes_two_saves(tmp_path, copies):
    games = Game(copies[0], play("gentle", [0, 0], "1+1")), resume(copies[1])
    for game, throw in zip(games * 2, ["1+2", "2+2", "1+1", "1+1"], strict=True):
        game.become(then(game.race, throw))
    assert sorted(save.race.state.squares for save in Home(tmp_path, {}).saves.newest_first()) == [
        (4, 3),
        (4, 4),
    ]


def test_putting_a_game_away_spares_the_save_that_the_other_plays_on(tmp_path, copies):
    ours, theirs = Game(copies[0], play("gentle", [0, 0])), resume(copies[1])
    theirs.become(then(theirs.race, "1+1"))
    ours.put_away()
    assert resume(Home(tmp_path, {})).race == theirs.race


def test_undoing_a_win_undoes_its_record_even_if_the_save_forks_just_then(tmp_path, copies):
    game = Game(copies[0], play("family", [60, 0], "1+2"))
    resume(copies[1]).save()
    game.become(game.race.undo())
    assert Home(tmp_path, {}).family.now.score("Ann") == (0, 0)


def test_two_processes_that_write_at_once_damage_nothing(tmp_path):
    command = [sys.executable, "-c", BUSY_COPY, str(tmp_path)]
    running = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(2)]
    for process in running:
        process.stdout.readline()
    for process in running:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in running:
        process.communicate()
    home = Home(tmp_path, {})
    assert ([process.returncode for process in running], home.disk.notices) == ([0, 0], [])
    assert home.preferences.now.sound_volume == home.preferences.now.music_volume
