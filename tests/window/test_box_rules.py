"""One die, escapes and forfeits on the play screen."""

import pytest

from goose_arcade.engine.rules import LONGEST_FORFEIT
from goose_arcade.views.pause import Pause
from tests.engine.positions import house
from tests.window.games import dice_thrown, play_from
from tools.robot.hands import Keys

pytestmark = pytest.mark.usefixtures("undrawn")

SONG = house({3: {"forfeit": "Sing {a} <b>song</b>"}, 4: {"forfeit": "Dance"}})


def forfeit(play):
    return play.presenter.forfeit and play.presenter.forfeit.forfeit.text


@pytest.mark.parametrize("mode", ["automatic", "manual", "reels"])
def test_a_game_with_one_die_is_played_to_its_end(start, mode):
    robot = start(dice_mode=mode, pace="fast")
    shortcuts = {square: {"go_to": 63, "forfeit": "Bow"} for square in range(7, 13)}
    play = play_from(robot, 0, 0, rules=house(shortcuts, one_die_from=0))
    Keys(robot).play_to_the_end()
    assert {len(dice) for dice in dice_thrown(play)} == {1}


@pytest.mark.parametrize("mode", ["automatic", "manual", "reels"])
def test_one_press_throws_one_die_on_a_rounds_card(start, mode):
    robot = start(dice_mode=mode, buttons="ab", wait_for_press=True)
    play = play_from(robot, 0, 10, rules=house(one_die_from=10), together=True)
    for _ in range(1 if mode != "reels" else 2):
        Keys(robot).type("b")
        robot.wait(0.3)
    robot.until(lambda: play.session.declared)
    assert {seat: len(dice) for seat, dice in play.session.declared.items()} == {1: 1}


def test_a_held_goose_says_what_it_needs(start):
    robot = start()
    play_from(robot, 0, 0, rules=house({3: {"hold": True, "escape": 6}}), throws=[(1, 2), (1, 1)])
    assert "Ann needs a 6 to get out!" in robot.words


def test_a_forfeit_outlasts_a_skip_steady_tapping_a_long_wait_and_a_pause(start):
    robot = start()
    keys, play = Keys(robot), play_from(robot, 0, 0, rules=SONG)
    play.session.throw(0, (1, 2))
    for _ in range(20):
        keys.press("confirm")
        robot.wait(0.4)
    robot.wait(20)
    keys.press("pause")
    robot.on(Pause)
    keys.press("back", "confirm")
    assert "Sing {a} <b>song</b>" in robot.words and not play.turn
    robot.wait(2)
    keys.press("confirm")
    robot.until(lambda: play.turn)
    assert dice_thrown(play) == [(1, 2)]


@pytest.mark.parametrize("skip", [False, True])
def test_each_forfeit_of_a_round_waits_for_its_own_players_button(start, skip):
    robot = start(buttons="ab")
    keys, play = Keys(robot), play_from(robot, 0, 0, rules=SONG, together=True)
    play.session.throw(0, (1, 2))
    play.session.throw(1, (2, 2))
    if skip:
        play.presenter.skip()
    for text, own, other in (("Sing {a} <b>song</b>", "a", "b"), ("Dance", "b", "a")):
        robot.until(lambda: forfeit(play))
        robot.wait(2)
        keys.type(other)
        robot.frame()
        assert forfeit(play) == text
        keys.type(own)
        robot.frame()
    robot.until(lambda: play.turn)


def test_a_computer_players_forfeit_is_shown_and_goes_by_itself(start):
    robot = start()
    play = play_from(robot, 0, 0, rules=SONG, computer="fair")
    play.session.throw(0, (2, 2))
    robot.until(lambda: forfeit(play) == "Dance")
    robot.until(lambda: play.turn)


def test_undo_takes_a_forfeit_back(start):
    robot = start()
    play = play_from(robot, 0, 0, rules=SONG)
    play.session.throw(0, (2, 2))
    robot.until(lambda: forfeit(play))
    play.session.undo()
    robot.frame()
    assert not forfeit(play) and play.turn.seat == 0


@pytest.mark.parametrize("text", ["W" * LONGEST_FORFEIT, "WWWW " * 39 + "WWWWW"], ids=["one word", "many"])
def test_the_longest_forfeit_is_shown_whole(start, text):
    robot = start()
    play = play_from(robot, 0, 0, rules=house({3: {"forfeit": text}}))
    play.session.throw(0, (1, 2))
    robot.until(lambda: forfeit(play))
    (written,) = (one for one in robot.window.canvas.written if one.text == text)
    assert not written.layout.cut and written.layout.squeeze == 1
