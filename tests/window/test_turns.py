"""Throwing in each dice mode, skipping, and the handover."""

import pytest
from pyglet.window import key

from goose_arcade.engine.turns import COUNTDOWN
from goose_arcade.ui.dice.reel_machine import reel_windows
from goose_arcade.ui.dice.reels import MACHINE
from goose_arcade.ui.turn.turn_show import TurnShow
from tests.window.games import dice_thrown, drawn, play_from
from tests.window.painted import difference
from tools.robot.hands import Keys, RealKeys

pytestmark = pytest.mark.usefixtures("undrawn")


def test_left_alone_automatic_dice_count_down_and_throw(start):
    robot = start()
    play = play_from(robot, 0, 0)
    robot.wait(COUNTDOWN - 1)
    assert not dice_thrown(play)
    robot.wait(0.6)
    assert len(dice_thrown(play)) == 1


def test_automatic_dice_can_be_made_to_wait_for_the_press(start):
    robot = start(wait_for_press=True)
    play = play_from(robot, 0, 0)
    robot.wait(3 * COUNTDOWN)
    assert not dice_thrown(play)
    Keys(robot).tap("SPACE", " ")
    assert len(dice_thrown(play)) == 1


def test_a_press_skips_a_move_but_not_at_its_start_and_never_throws_for_the_next_player(start):
    robot = start()
    play, keys = play_from(robot, 0, 0), Keys(robot)
    keys.press("confirm")
    robot.wait(0.3)
    keys.press("confirm")
    assert play.board.move
    robot.wait(0.25)
    keys.press("confirm", "confirm")
    robot.wait(0.2)
    keys.press("confirm")
    assert play.board.move is None
    assert len(dice_thrown(play)) == 1


def test_drumming_on_the_button_does_not_throw_for_the_next_player_at_once(start):
    robot = start()
    play, keys = play_from(robot, 0, 0), Keys(robot)
    for _ in range(16):
        keys.press("confirm")
        robot.wait(0.12)
    assert len(dice_thrown(play)) == 1


@pytest.mark.parametrize("mode", ["automatic", "reels"])
def test_a_key_that_repeats_throws_nothing(start, mode):
    robot = start(dice_mode=mode, wait_for_press=True)
    play = play_from(robot, 10, 20)
    for _ in range(20):
        robot.window.dispatch_event("on_text", " ")
        robot.frame(0.1)
    assert not dice_thrown(play)


def test_the_line_says_what_happens_and_a_missed_turn_needs_no_press(start):
    robot = start(dice_mode="manual")
    play = play_from(robot, 17, 10, throws=[(1, 1)])
    Keys(robot).take_turn((2, 2))
    robot.until(lambda: "Bob flies on with the goose to 22." in robot.words)
    robot.until(lambda: "Ann misses this turn" in robot.words)
    robot.until(lambda: play.turn)
    assert "Bob flies on with the goose to 22." in robot.words
    robot.until(lambda: "Your turn, Bob!" in robot.words)


def test_real_dice_are_typed_on_the_top_row_or_the_keypad(start):
    robot = start(dice_mode="manual")
    play, keys = play_from(robot, 0, 0), RealKeys(robot)
    for name in ("3", "KP_Begin", "KP_Enter"):
        keys.key(name)
    robot.frame()
    assert dice_thrown(play) == [(3, 5)]


def test_a_seven_is_refused_and_backspace_corrects(start):
    robot = start(dice_mode="manual")
    play, keys = play_from(robot, 0, 0), Keys(robot)
    keys.type("7")
    assert "A die shows 1 to 6." in robot.words
    keys.type("1")
    keys.press("confirm")
    assert "Type both dice first." in robot.words
    keys.type("24")
    keys.press("erase")
    keys.type("3")
    keys.press("confirm")
    assert dice_thrown(play) == [(1, 3)]


def test_a_held_digit_counts_once(start):
    robot = start(dice_mode="manual")
    play = play_from(robot, 0, 0)
    robot.window.dispatch_event("on_key_press", key._4, 0)
    for _ in range(5):
        robot.window.dispatch_event("on_text", "4")
    robot.window.dispatch_event("on_key_release", key._4, 0)
    robot.frame()
    assert play.turn.faces == [4]


def test_a_digit_typed_during_the_hops_ends_them_and_starts_the_next_throw(start):
    robot = start(dice_mode="manual")
    play, keys = play_from(robot, 0, 0), Keys(robot)
    keys.take_turn((1, 2))
    keys.type("5")
    assert play.board.move is None
    assert play.turn.faces == [5]


def test_real_dice_can_be_picked_with_the_arrows(start):
    robot = start(dice_mode="manual")
    play = play_from(robot, 0, 0)
    Keys(robot).press("right", "right", "confirm", "right", "confirm", "confirm")
    assert dice_thrown(play) == [(2, 3)]


def test_a_players_own_dice_mode_holds_unless_the_flag_overrides_it(start):
    robot = start()
    play_from(robot, 10, 20, dice_mode="manual")
    assert "Type what you threw" in robot.words
    robot = start(dice_mode="reels")
    play_from(robot, 10, 20, dice_mode="manual")
    assert "Stop the first reel" in robot.words


def test_the_big_moment_is_explained_once_and_pure_skill_turns_it_off(start):
    robot = start(dice_mode="reels")
    assert play_from(robot, 0, 0).turn.method.wild
    assert "too fast to aim" in robot.words
    assert play_from(robot, 55, 0).turn.method.wild
    assert "too fast to aim" not in robot.words
    assert not play_from(robot, 20, 0).turn.method.wild
    robot.app.change(pure_skill=True)
    assert not play_from(robot, 0, 0).turn.method.wild


def test_hints_glow_on_the_squares_in_reach_and_can_be_switched_off(start):
    robot = start(dice_mode="reels")
    play_from(robot, 0, 0)
    assert len(drawn(robot.window.canvas.board, "props/halo")) == 12  # 2 to 12 but 9, and 26 and 53
    robot.app.change(hints=False)
    robot.frame()
    assert not drawn(robot.window.canvas.board, "props/halo")


def test_without_the_focus_the_reels_are_hidden_and_stop_for_no_press(start):
    robot = start(dice_mode="reels", hints=False)
    play = play_from(robot, 20, 0)
    robot.window.dispatch_event("on_deactivate")
    robot.frame()
    assert not [stamp for stamp in robot.window.canvas.stamps if str(stamp.art[1][:1]).startswith("('dice/")]
    Keys(robot).press("confirm")
    assert play.turn.reels[0].stop is None


def test_a_pause_keeps_the_first_reel_where_it_stopped(start):
    robot = start(dice_mode="reels")
    play, keys = play_from(robot, 20, 0), Keys(robot)
    keys.press("confirm")
    first = play.turn.reels[0].stop.face
    keys.press("pause", "back", "confirm")
    assert not dice_thrown(play)
    keys.take_turn()
    assert dice_thrown(play)[0][0] == first


def test_the_computer_throws_the_same_at_any_frame_rate(start):
    robot, games = start(dice_mode="reels", pace="fast"), []
    for frame in (1 / 20, 1 / 70):
        play = play_from(robot, 0, 20, computer="fair")
        robot.until(lambda play=play: len(dice_thrown(play)) == 3, step=frame)
        games.append(dice_thrown(play))
    assert games[0] == games[1]


def test_practice_suggests_the_delay_of_a_slow_television(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "practice")
    practice = robot.screen

    def seen_dead_centre():
        reel = practice.machine.reels.live
        return reel and reel.strip[round(reel.position)] == practice.target and 0 <= reel.position % 1 < 0.13

    for _ in range(6):
        robot.wait(0.3)
        robot.until(seen_dead_centre, step=1 / 60)
        for _ in range(5):
            robot.frame(0.02)
        keys.press("confirm")
    keys.choose("use")
    assert robot.app.settings.delay_ms in (100, 110, 120)


def test_the_call_never_covers_the_reels(start, monkeypatch):
    robot = start(dice_mode="reels")
    play_from(robot, 20, 1)
    renderer, seen = robot.window.renderer, []
    for called in range(12, 21):
        monkeypatch.setattr(TurnShow, "called", called / 20)
        robot.frame(0)
        picture = renderer.snapshot()
        seen.append([picture.crop(renderer.fit.area(box.inset(12))) for box in reel_windows(MACHINE)])
    assert all(difference(*pair) <= 2 for later in seen for pair in zip(seen[0], later, strict=True))
