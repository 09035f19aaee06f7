import errno
import os

import pytest

from goose_arcade.engine.family import Family
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import Player
from goose_arcade.session import Session
from goose_arcade.views.pause import Pause
from goose_arcade.views.play import Play
from tests.engine.positions import house, play
from tests.window.games import lineup, play_from, score
from tools.robot.hands import Keys

pytestmark = pytest.mark.usefixtures("undrawn")

SAME_AGAIN = "Automatic dice will come up the same again"


def paused(robot, throws=((1, 2),)):
    play_from(robot, 10, 20, throws=throws)
    keys = Keys(robot)
    keys.press("pause")
    return keys


@pytest.mark.parametrize("button", ["new", "quit"])
def test_leaving_says_that_the_game_is_saved_and_it_is(start, button):
    robot = start()
    keys = paused(robot)
    assert robot.widget("quit").text == "Save and quit"
    keys.choose(*["more"] * (button == "new"))
    keys.go_to(button)
    assert "This game is saved." in robot.words
    keys.press("confirm")
    assert start(resume=True).on(Play).race.state.squares == (13, 20)


def test_a_game_without_a_throw_is_not_promised_to_be_there(start):
    robot = start()
    paused(robot, throws=()).go_to("quit")
    assert robot.widget("quit").text == "Quit"
    assert "This game is saved." not in robot.words


def test_on_a_full_disk_the_menu_warns_and_quit_asks_first(start, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    robot = start()
    monkeypatch.setattr(os, "fsync", no_space)
    keys = paused(robot)
    assert "This game could not be saved." in robot.words
    assert "is saved" not in robot.words
    assert robot.widget("quit").text == "Quit"
    keys.choose("quit")
    assert "the latest throws are lost" in robot.words
    keys.press("confirm")
    robot.on(Pause)
    keys.choose("quit", "yes")
    assert not robot.navigator.pile


@pytest.mark.parametrize(("mode", "told"), [("automatic", True), ("manual", False), ("reels", False)])
def test_undo_says_why_automatic_dice_come_up_the_same_before_and_after(start, mode, told):
    robot = start(dice_mode=mode)
    keys = paused(robot)
    assert SAME_AGAIN not in robot.words
    keys.go_to("undo")
    assert (SAME_AGAIN in robot.words) == told
    keys.press("confirm")
    assert (SAME_AGAIN in robot.words) == told


def test_a_name_corrected_in_mid_game_gets_the_win_and_the_old_one_is_gone(start):
    robot = start(dice_mode="manual")
    robot.app.files.family.change(lambda family: Family((Player("Ann", "red"), Player("Bob", "blue"))))
    play, keys = play_from(robot, 60, 20), Keys(robot)
    keys.press("pause")
    keys.choose("players", "card/0", "name")
    keys.type("bob")
    keys.press("confirm")
    assert "“bob” is taken" in robot.words
    keys.press(*["erase"] * 3)
    keys.type("Anne")
    keys.press("confirm", "back", "back", "back")
    keys.take_turn((1, 2))
    assert play.race.players[play.race.state.winner].name == "Anne"
    robot = start()
    family = robot.app.files.family.now
    assert (lineup(robot), family.bench) == (["Anne", "Bob"], ())
    assert score(robot, "Anne") == (1, 1)


def test_undo_names_a_throw_of_one_die(start):
    robot = start()
    race = play(house(one_die_from=0), [10, 20]).then(Throw((4,)))
    robot.navigator.restart(Play(Session(robot.app.files, race)))
    Keys(robot).press("pause")
    assert "Undo: Ann,\u00a04\n" in robot.words


def test_each_page_has_at_most_six_items_and_after_the_race_none_is_called_pause(start):
    robot = start(buttons="qe")
    keys = paused(robot, throws=((1, 2), (1, 2)))
    keys.choose("undo")
    first = [widget.key for widget in robot.screen.widgets()]
    keys.choose("more")
    assert first == ["continue", "undo", "redo", "history", "more", "quit"]
    assert [widget.key for widget in robot.screen.widgets()] == [
        "players",
        "settings",
        "rules",
        "away",
        "phones",
        "new",
        "back",
    ]
    robot.navigator.restart(Pause(Session(robot.app.files, play("gentle", [60, 0], "1+2"))))
    robot.frame()
    assert "Pause" not in robot.words.splitlines()
