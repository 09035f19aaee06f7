"""The turn as the sofa sees it."""

import pytest

from goose_arcade.render.lens import WIDE
from goose_arcade.views.play import Play
from tests.window.games import dice_thrown, drawn, play_from
from tools.robot.hands import Keys

pytestmark = pytest.mark.usefixtures("undrawn")


def height(robot, stamp):
    return stamp.height / robot.window.canvas.fit.scale


def test_the_call_is_a_third_of_the_screen_high_lasts_under_a_second_and_holds_up_no_press(start):
    robot = start(wait_for_press=True)
    play = play_from(robot, 10, 20)
    assert play.presenter.throwing.called < 1
    assert max(height(robot, goose) for goose in drawn(robot.window.canvas, "geese/red")) >= 1080 / 3
    Keys(robot).press("confirm")
    assert dice_thrown(play)
    play = play_from(robot, 10, 20)
    robot.wait(0.45)
    assert play.presenter.throwing.called == 1


def test_a_reels_face_is_at_least_200_pixels(start):
    robot = start(dice_mode="reels")
    play_from(robot, 20, 0)
    assert (
        max(face.width for face in drawn(robot.window.canvas, "dice/")) >= 200 * robot.window.canvas.fit.scale
    )


def test_the_camera_closes_in_on_a_move_and_opens_for_the_next_turn(start):
    robot = start(wait_for_press=True)
    play = play_from(robot, 29, 5)
    play.session.throw(0, (1, 1))
    robot.until(lambda: play.board.move.beat.scene == "well")
    assert play.picture.director.lens.zoom == pytest.approx(2, abs=0.25)
    assert drawn(robot.window.canvas.board, "geese/blue-gasp")
    robot.until(lambda: play.turn and play.picture.director.lens == WIDE, frames=30)


def test_a_chance_to_win_is_called_out(start):
    robot = start(wait_for_press=True)
    play_from(robot, 60, 5)
    assert "Ann needs 3!" in robot.words
    play_from(robot, 20, 5)
    assert "needs" not in robot.words


def test_no_tapping_skips_the_winning_walk(start):
    robot = start(wait_for_press=True)
    play, keys = play_from(robot, 55, 5), Keys(robot)
    play.session.throw(0, (4, 4))
    ends = robot.now + play.board.timeline.seconds
    while isinstance(robot.screen, Play):
        keys.press("confirm")
        robot.wait(0.25)
    assert robot.now >= ends
