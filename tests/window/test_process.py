"""The real program, in a process of its own."""

import errno
import json
import os
import subprocess
import sys
import time
from itertools import count
from random import Random
from unittest.mock import Mock

import pytest
from PIL import Image

from goose_arcade.engine.race import Race
from goose_arcade.language.names import default_players
from goose_arcade.launch import Launch, launch
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles, only_window
from goose_arcade.ui.results.celebration import QUIET
from goose_arcade.views.error_screen import ErrorScreen
from goose_arcade.views.play import Play
from tests.window.waiting import PATIENCE, wait_for
from tools.robot.xtest import XTest

RETURN = 0xFF0D
BUTTONS = ["--buttons", "q,e,t"]


@pytest.fixture
def command(tmp_path):
    return [sys.executable, "-m", "goose_arcade", "--data-dir", tmp_path / "data", "--size", "640x360"]


def run(command, **environment):
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=3 * PATIENCE
    )


def lines_of(log):
    text = log.read_text() if log.exists() else ""
    return [json.loads(line) for line in text.splitlines(keepends=True) if line.endswith("\n")]


def test_the_demo_plays_a_game_tells_it_logs_what_trace_would_and_touches_no_save(command, tmp_path):
    log, picture = tmp_path / "log.jsonl", tmp_path / "end.png"
    game = ["--rules", "simple", "--players", "12"]
    demo = run(
        [*command, *game, "--demo", "--pace", "fast", "--seed", "2", "--log", log, "--picture", picture]
    )
    assert (demo.returncode, demo.stderr) == (0, "")
    assert demo.stdout.startswith("Waddles throws")
    assert demo.stdout.endswith("wins!\n")
    throws = ["{}+{}".format(*line["dice"]) for line in lines_of(log)]
    assert run([*command[:3], "trace", *game, "--json", *throws]).stdout == log.read_text()
    assert Image.open(picture).size == (640, 360)
    assert not (tmp_path / "data").exists()


def test_an_accent_typed_with_a_dead_key_joins_its_letter_even_under_the_pointer(command, tmp_path):
    def xdotool(*arguments):
        return subprocess.check_output(["xdotool", *arguments], text=True, timeout=PATIENCE).strip()

    def names():
        return [
            player.name for player in StoredFiles(tmp_path / "data", {}, read_only=True).family.now.lineup
        ]

    subprocess.run(["setxkbmap", "es"], check=True)
    with subprocess.Popen(command, env=os.environ | {"LC_ALL": "C.UTF-8"}) as game:
        try:
            wait_for(names)
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "Goose Arcade")
            xdotool("windowactivate", "--sync", window, "mousemove", "--window", window, "320", "20")
            xdotool("key", "Up", "Return", "Return", "j", "o", "s", "dead_acute", "e", "Return")
            wait_for(lambda: any(name.startswith("jos") for name in names()))
        finally:
            game.kill()
            xdotool("mousemove", "0", "0")
            subprocess.run(["setxkbmap", "us"], check=True)
    assert "josé" in names()


def test_the_demo_runs_beside_an_open_game(command, tmp_path):
    with only_window(tmp_path / "data"):
        demo = run(
            [*command, "--demo", "--rules", "simple", "--players", "12", "--pace", "fast", "--seed", "2"]
        )
    assert (demo.returncode, demo.stderr) == (0, "")


def test_no_display_is_one_line_with_the_cure(command):
    result = run(command, DISPLAY="")
    assert result.returncode == 1
    assert (
        result.stderr
        == "goose-arcade: There is no display. Start the game from a desktop, or under xvfb-run.\n"
    )


def test_no_opengl_3_3_is_one_line_with_the_cure(command, tmp_path):
    result = run(command, MESA_GL_VERSION_OVERRIDE="2.1")
    assert result.returncode == 1
    assert result.stderr.startswith("goose-arcade: This computer has no OpenGL 3.3. Install or update")
    assert result.stderr.count("\n") == 1
    assert (tmp_path / "data" / "error.log").exists()


@pytest.mark.parametrize(
    ("before", "fate", "squares"),
    [
        ("a throw", "Your game is saved: start Goose Arcade again and choose Continue. ", (3, 0)),
        ("a throw on a full disk", "The latest throws could not be saved. ", (0, 0)),
        ("nothing", "", (0, 0)),
    ],
)
def test_an_unexpected_error_says_what_became_of_the_game_and_where_its_log_is(
    tmp_path, monkeypatch, before, fate, squares
):
    told = []

    def fail_after_a_throw(play, seconds):
        if "full disk" in before:
            monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
        if before != "nothing":
            play.session.throw(play.race.state.turn or 0, (1, 2))
        raise RuntimeError("out of geese")

    def read_and_quit(sorry, at):
        told.extend(written.text for written in sorry.window.canvas.written)
        sorry.navigator.restart()

    monkeypatch.setattr(Play, "on_update", fail_after_a_throw)
    monkeypatch.setattr(ErrorScreen, "shown", read_and_quit)
    assert launch(StoredFiles(tmp_path, {}), Launch(players=2, size=(640, 360))) == 1
    assert {str(tmp_path / "error.log"), f"{fate}The details are in this file:"} <= set(told)
    assert "out of geese" in (tmp_path / "error.log").read_text()
    assert next(StoredFiles(tmp_path, {}).saves.newest_first()).race.state.squares == squares


@pytest.mark.parametrize("kills", [2, pytest.param(30, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", [[], ["--together", "--cup", "2"]], ids=["in turns", "a cup in rounds"])
def test_killed_at_any_moment_the_game_resumes_with_every_logged_throw(command, tmp_path, game, kills):
    chance, keyboard, logged = Random(kills), XTest(), []
    # Ones and twos alone never get past this wall, so the game lasts.
    (rules := tmp_path / "wall.toml").write_text(
        "".join(f"[squares.{n}]\ngo_to = 1\n" for n in range(40, 44))
    )

    def type_a_throw():
        for symbol in (ord(chance.choice("12")), ord(chance.choice("12")), RETURN):
            keyboard.tap(symbol)

    for life in range(kills + 1):
        log = tmp_path / f"{life}.jsonl"
        begin = ["--resume"] if life else ["--players", "3", "--rules", rules, *game]
        with subprocess.Popen([*command, *begin, *BUTTONS, "--dice", "manual", "--log", log]) as process:
            try:
                wait_for(lambda log=log, logged=logged: len(lines_of(log)) > len(logged) + 1, type_a_throw)
                assert lines_of(log)[: len(logged)] == logged
                for _ in range(chance.randrange(20)):
                    type_a_throw()
                time.sleep(chance.uniform(0, 0.05))
            finally:
                process.kill()
        logged = lines_of(log)
    keyboard.close()
    assert len(logged) > 2 * kills


@pytest.mark.long
def test_a_cup_is_killed_in_mid_round_at_the_win_and_in_its_next_race_and_loses_nothing(command, tmp_path):
    race = Race.begin(built_in("gentle"), default_players(3), 1, (10, 35, 61), together=True)
    Session(files := StoredFiles(tmp_path / "data", {}), race.opening_a_cup(2))
    files.settings.change(wait_for_press=True)
    keyboard, pauses = XTest(), count(4, 2)

    def saved():
        return next(StoredFiles(tmp_path / "data", {}, read_only=True).saves.newest_first()).race

    def press_q():
        keyboard.tap(ord("q"))

    def type_a_one():
        keyboard.tap(ord("1"))

    def press_after_a_longer_silence():
        time.sleep(next(pauses) + QUIET)
        keyboard.tap(RETURN)
        time.sleep(0.3)

    def live_until(condition, meanwhile, dice="automatic"):
        with subprocess.Popen([*command, "--resume", *BUTTONS, "--dice", dice]) as process:
            try:
                wait_for(lambda: condition(saved()), meanwhile)
            finally:
                process.kill()
        return saved()

    ((seat, throw, _asks),) = live_until(lambda race: race.declared, press_q).declared
    won = live_until(lambda race: race.state.over, type_a_one, "manual")
    assert (seat, [step.action.dice for step in won.throws]) == (0, [throw.dice, (1, 1), (1, 1)])
    second = live_until(lambda race: race.cup_race.number == 2, press_after_a_longer_silence)
    assert second.cup_race.points == (0, 1, 5)
    assert live_until(lambda race: race.declared, press_q).cup_race == second.cup_race
    keyboard.close()
    assert len(StoredFiles(tmp_path / "data", {}).family.now.results) == 1
