import subprocess
import sys

import pytest

from goose_arcade.storage.stored_files import AlreadyOpenError, only_window
from goose_arcade.storage.writing import Draft


def run(*arguments):
    return subprocess.run([sys.executable, "-m", "goose_arcade", *arguments], capture_output=True, text=True)


def test_a_second_window_says_so_and_touches_nothing_but_the_commands_still_run(tmp_path):
    (log := tmp_path / "log").write_text("the first window's")
    with only_window(tmp_path):
        second = run("--data-dir", tmp_path, "--log", log)
        assert (second.returncode, second.stderr) == (1, "goose-arcade: The game is already open.\n")
        assert run("trace", "--data-dir", tmp_path, "1+2").returncode == 0
        assert run("odds", "--data-dir", tmp_path, "--games", "10").returncode == 0
    assert log.read_text() == "the first window's"


def test_each_folder_has_a_window_of_its_own_and_is_free_again_afterwards(tmp_path):
    for _ in range(2):
        with only_window(tmp_path / "one"), only_window(tmp_path / "two"), pytest.raises(AlreadyOpenError):
            only_window(tmp_path / "one").__enter__()


def test_a_folder_that_cannot_be_made_stops_no_game(tmp_path):
    (tmp_path / "home").write_text("a file")
    with only_window(tmp_path / "home"):
        assert (tmp_path / "home").read_text() == "a file"


def test_what_kills_left_half_written_is_cleared_and_nothing_else(tmp_path):
    for name in ("family.json", "settings.json", "saves/game.json", "rules/oma.toml"):
        Draft(tmp_path / name, "half")
    (theirs := tmp_path / "rules" / ".notes.tmp").write_text("someone's own")
    with only_window(tmp_path):
        assert list(tmp_path.rglob("*.tmp")) == [theirs]
