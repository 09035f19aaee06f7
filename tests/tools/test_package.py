"""The parts of the packaging. `dev.py test` builds and plays the real download as a step of its own."""

import os
import re
import shlex
import subprocess
import sys
import wave
from array import array
from importlib.util import find_spec
from pathlib import Path

import babel
import pytest
from PIL import Image

from goose_arcade.resources import RESOURCES
from tools.machine.shell import CannotError
from tools.package import archive, contents, licences, trial

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux programs")


def test_a_language_brings_the_locales_that_it_inherits_from():
    assert contents.locales_for(["en", "nl"]) == {"root", "en", "nl"}
    assert contents.locales_for(["es_MX", "nb"]) == {"root", "es_MX", "es_419", "es", "nb", "no"}
    assert contents.locales_for(["zh_CN"]) == {"root", "zh_Hans_CN", "zh_Hans", "zh"}


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("babel/locale-data/nl.dat", True),
        ("babel/locale-data/nl_BE.dat", False),
        ("babel/global.dat", True),
        ("libstdc++.so.6", False),
        ("libffi.so.8", True),
        ("zlib.dll", True),
    ],
)
def test_what_is_shipped(name, wanted):
    assert contents.is_wanted(name, {"nl"}) == wanted


def test_each_bundled_file_brings_its_licence_or_is_named_as_unknown(tmp_path):
    sources = [
        babel.__file__,
        find_spec("arcade").origin,
        os.__file__,
        RESOURCES / "boards" / "farm.toml",
        tmp_path / "odd.so",
    ]
    licences.write(map(Path, sources), tmp_path / "licences")
    texts = {path.stem: path.read_text("utf-8") for path in (tmp_path / "licences").iterdir()}
    assert set(texts) == {
        "INDEX",
        "arcade",
        "babel",
        "python",
        "embedded",
        "GooseDisplay-OFL",
        "GooseText-OFL",
    }
    assert "Paul Vincent Craven" in texts["arcade"]
    assert "UNICODE" in texts["babel"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["python"]
    assert texts["INDEX"].endswith("no licence text found: odd.so\n")


@pytest.fixture
def folder(tmp_path):
    """A Linux download whose program only says where it is."""
    for name in (contents.NAME, "licences"):
        (tmp_path / "frozen" / name).mkdir(parents=True)
    program = tmp_path / "frozen" / contents.NAME / contents.NAME
    program.write_text('#!/bin/sh\necho "$0"\n')
    program.chmod(0o755)
    return archive.assemble(tmp_path / "frozen", "linux")


@pytest.mark.parametrize("name", ["game.zip", "game.tar.gz"])
def test_an_archive_holds_one_folder_and_may_not_be_too_large(folder, tmp_path, name):
    archive.pack(folder, tmp_path / name)
    unpacked = archive.unpack(tmp_path / name, tmp_path / "away")
    assert list((tmp_path / "away").iterdir()) == [unpacked]
    assert {path.name for path in unpacked.iterdir()} == {path.name for path in folder.iterdir()}
    with pytest.raises(CannotError, match="may have 1,000"):
        archive.pack(folder, tmp_path / name, largest=1000)


def launch(entry, *, cwd, location):
    """Read `Exec` as the Desktop Entry Specification says: escapes, then quotes, then field codes."""
    line = re.search(r"^Exec=(.*)", entry.read_text(), re.MULTILINE)[1].replace("\\\\", "\\")
    words = [word.replace("\\$", "$") for word in shlex.split(line)]
    command = [location if word == "%k" else word.replace("%%", "%") for word in words]
    return Path(subprocess.check_output(command, cwd=cwd, text=True).strip())


@on_linux
def test_the_desktop_entry_finds_the_program_wherever_it_is_unpacked(folder, tmp_path):
    archive.pack(folder, tmp_path / "game.tar.gz")
    unpacked = archive.unpack(tmp_path / "game.tar.gz", tmp_path / 'Zoë\'s "$games" 100%')
    entry, program = unpacked / "goose-arcade.desktop", unpacked / "goose-arcade"
    assert launch(entry, cwd="/", location=str(entry)) == program
    assert launch(entry, cwd=unpacked, location="") == program

    data = tmp_path / "data"
    subprocess.run([unpacked / "add-to-menu.sh"], env={**os.environ, "XDG_DATA_HOME": str(data)}, check=True)
    in_menu = data / "applications" / entry.name
    assert launch(in_menu, cwd="/", location=str(in_menu)) == program
    assert (data / "icons" / "goose-arcade.png").exists()


@on_linux
def test_the_trial_has_no_python_within_reach(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", "checkout")
    script = 'echo "${PYTHONPATH-none}"; command -v python python3; true'
    assert trial.Trial(["/bin/sh", "-c", script], tmp_path, trial.without_python(tmp_path)).run() == "none\n"


@pytest.mark.parametrize("script", ["exit(1)", "import logging; logging.warning('Cannot play dice.ogg')"])
def test_a_program_that_fails_or_complains_fails_the_trial(tmp_path, script):
    with pytest.raises(CannotError, match="It failed"):
        trial.Trial([sys.executable, "-c", script], tmp_path, os.environ).run()


def test_a_program_that_says_something_else_than_the_source_fails_the_trial(tmp_path):
    with pytest.raises(CannotError, match="does not say what the source says"):
        trial.Trial([sys.executable, "-c", "print('honk')"], tmp_path, os.environ).speak_every_language()


def test_a_program_that_only_exits_has_not_played(tmp_path):
    with pytest.raises(CannotError, match=r"left no log\.jsonl"):
        trial.Trial([sys.executable, "-c", ""], tmp_path, os.environ).play()


def test_a_game_must_be_won_and_told_in_full(tmp_path):
    (tmp_path / "log").write_text('{"winner": null}\n')
    with pytest.raises(CannotError, match="no winner"):
        trial.check_log(tmp_path / "log")
    trial.check_narration("Ann hops.\nBo wins!\n", 2)
    for narration in ("", "Ann hops.\nBo hops.\n", "ERROR: no VERSION\nAnn hops.\nBo wins!\n"):
        with pytest.raises(CannotError):
            trial.check_narration(narration, 2)


def test_a_blank_picture_and_a_silent_recording_fail_the_trial(tmp_path):
    Image.new("RGB", (trial.WIDTH, trial.HEIGHT), "green").save(tmp_path / "blank.png")
    with pytest.raises(CannotError, match="blank"):
        trial.check_picture(tmp_path / "blank.png")
    with wave.open(str(tmp_path / "dither.wav"), "wb") as recording:
        recording.setparams((2, 2, 44_100, 0, "NONE", ""))
        recording.writeframes(array("h", [1, -1] * 1000).tobytes())
    with pytest.raises(CannotError, match="silent"):
        trial.check_sound(tmp_path / "dither.wav")
