"""The window under a real window manager."""

import gc
import sys
from contextlib import contextmanager
from itertools import count
from threading import Event
from types import SimpleNamespace

import arcade
import pyglet
import pytest
from PIL import ImageChops

from goose_arcade.controls.press import KEYBOARD, MOUSE
from goose_arcade.render.renderer import Renderer
from goose_arcade.ui.play_layout import PAUSE_BUTTON
from goose_arcade.ui.turn.thrower import CALL_SECONDS
from goose_arcade.views.pause import Pause
from goose_arcade.window.game_window import FULL_COLLECTION_AFTER
from goose_arcade.window.pointer import POINTER_RESTS
from tests.window.games import dice_thrown, play_from
from tests.window.waiting import wait_for
from tools.robot.hands import Keys, MouseHands, RealKeys

SCREEN = 1280, 1024


def settle(robot, size):
    wait_for(lambda: robot.window.renderer.fit[:2] == size, lambda: robot.frame(0))


def test_fullscreen_and_resizing_in_mid_game_lose_nothing(start):
    robot = start(dice_mode="reels")
    play, keys = play_from(robot, 20, 1), RealKeys(robot)
    keys.press("confirm")
    first = play.turn.reels[0].stop.face
    for name, size in (("F11", SCREEN), ("F11", (640, 360)), ("alt+Return", SCREEN), ("F11", (640, 360))):
        keys.key(name)
        settle(robot, size)
        keys.focus()
    keys.take_turn()
    assert dice_thrown(play)[0][0] == first

    move = play.board.move
    keys.xdotool("windowsize", str(robot.window._window), "900", "700")
    settle(robot, (900, 700))
    assert play.board.move is move

    x, y = robot.window.renderer.fit.pixel(PAUSE_BUTTON.centre)
    keys.xdotool("mousemove", "--window", str(robot.window._window), str(int(x)), str(int(y)), "click", "1")
    wait_for(lambda: isinstance(robot.screen, Pause), lambda: robot.frame(0))
    keys.xdotool("mousemove", "0", "0")


def test_a_window_being_dragged_smaller_still_shows_it_all_and_is_sharp_once_let_go(start, monkeypatch):
    robot, corners = start(size=(1120, 630)), []
    window, first, keys = robot.window, robot.window.renderer, RealKeys(robot)

    def far_corner():
        return window.ctx.screen.read(viewport=(window.width - 1, window.height - 1, 1, 1), components=3)

    sky = first.snapshot().getpixel((1119, 0))
    monkeypatch.setattr(window, "flip", lambda: corners.append(tuple(far_corner())))
    for width in range(950, 650, -50):
        keys.xdotool("windowsize", str(window._window), str(width), "400")
        wait_for(lambda width=width: window.get_framebuffer_size() == (width, 400), window.dispatch_events)
        window.frame()
    assert window.renderer is first
    assert corners == [pytest.approx(sky, abs=25)] * 6
    settle(robot, (700, 400))


def test_fullscreen_is_remembered_and_a_monitor_that_is_gone_falls_back(start):
    start().app.change(fullscreen=True, monitor="the old television")
    settle(start(), SCREEN)


def test_the_window_never_opens_larger_than_the_screen(start):
    width, height = start(size=(4000, 3000)).window.get_size()
    assert width <= SCREEN[0]
    assert height <= SCREEN[1]


def test_closing_the_window_while_a_frame_is_drawn_quits_and_keeps_the_game(start, monkeypatch):
    robot = start()
    play_from(robot, 10, 20, throws=[(1, 2)])
    monkeypatch.setattr(robot.window, "flip", lambda: robot.window.dispatch_event("on_close"))
    robot.until(lambda: not robot.navigator.pile, frames=5)
    assert next(robot.app.files.saves.newest_first()).race.state.squares == (13, 20)


def test_the_pointer_hides_when_unused(start):
    robot = start()
    MouseHands(robot).go_to("settings")
    assert robot.window._mouse_visible
    robot.wait(POINTER_RESTS + 0.1)
    assert not robot.window._mouse_visible


def test_idle_screens_ask_for_few_frames_and_a_minimised_game_draws_none(start, monkeypatch):
    robot = start()
    robot.until(lambda: not robot.window.renderer.loading)
    assert robot.window.rest >= 1 / 15
    play = play_from(robot, 10, 20)
    robot.wait(CALL_SECONDS)
    robot.until(lambda: not robot.window.renderer.loading)
    assert robot.window.rest >= 1 / 15
    Keys(robot).press("confirm")
    assert robot.window.rest <= 1 / 60

    RealKeys(robot).xdotool("windowminimize", str(robot.window._window))
    wait_for(lambda: robot.window.minimised, lambda: robot.frame(0))
    monkeypatch.setattr(robot.window, "flip", lambda: pytest.fail("A minimised window was drawn."))
    robot.wait(20)
    assert len(dice_thrown(play)) == 1


def test_the_display_is_kept_awake_during_play_only(start, monkeypatch):
    awake, asleep = Event(), Event()

    @contextmanager
    def presenting(on_fail):
        awake.set()
        yield
        asleep.set()

    monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=SimpleNamespace(presenting=presenting)))
    robot = start()
    assert not awake.is_set()
    play_from(robot, 10, 20)
    wait_for(awake.is_set)
    assert not asleep.is_set()
    robot.navigator.new_game()
    robot.frame()
    wait_for(asleep.is_set)


def stale(robot):
    """How far the kept picture is from one drawn all anew."""
    fresh = Renderer(robot.window.ctx, robot.window.renderer.fit)
    fresh.render(robot.window.canvas)
    difference = ImageChops.difference(fresh.snapshot(), robot.window.renderer.snapshot())
    return max(high for _, high in difference.getextrema())


def test_redrawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(start):
    robot = start(size=(800, 500))
    play = play_from(robot, 55, 20, 20, 0, rules="stakes")
    play.session.throw(play.race.state.turn or 0, (1, 2))
    while play.board.move:
        for _ in range(9):
            robot.frame(0.07)
        assert stale(robot) <= 8


def test_the_kept_board_follows_the_rules_and_the_language(start):
    robot = start(size=(800, 500))
    for rules in ("family", "dutch", "simple"):
        play_from(robot, 1, 2, rules=rules)
        assert stale(robot) <= 8
    robot.navigator.open(robot.navigator.screens.settings())
    robot.app.change(language="es")
    robot.frame()
    assert stale(robot) <= 8
    robot.navigator.back()
    robot.frame()
    assert stale(robot) <= 8


def test_the_window_shows_the_kept_picture_the_right_way_up(start, monkeypatch):
    robot, shown = start(size=(800, 500)), []
    monkeypatch.setattr(robot.window, "flip", lambda: shown.append(arcade.get_image().convert("RGB")))
    play_from(robot, 1, 2)
    assert ImageChops.difference(shown[-1], robot.window.renderer.snapshot()).getbbox() is None


def test_a_window_that_changes_under_a_resting_pointer_leaves_the_keyboard_in_charge(start):
    robot = start()
    keys = RealKeys(robot)
    keys.xdotool("mousemove", "--window", str(robot.window._window), "300", "150")
    keys.press("down")
    focus = robot.screen.menu.focus
    for size in (SCREEN, (640, 360)):
        keys.key("F11")
        settle(robot, size)
        keys.focus()
        assert (robot.app.devices.last, robot.screen.menu.focus) == (KEYBOARD, focus)
    keys.xdotool("mousemove", "0", "0")
    robot.wait(1)
    MouseHands(robot).go_to("settings")
    assert (robot.app.devices.last, robot.screen.menu.focus) == (MOUSE, "settings")


def test_a_press_with_no_time_of_its_own_made_during_the_flip_is_dated_before_that_frame(start, monkeypatch):
    robot, shown = start(clock=count(1000).__next__), []
    window = robot.window

    def flip():
        pyglet.app.platform_event_loop.post_event(window, "on_key_press", pyglet.window.key.SPACE, 0)

    monkeypatch.setattr(window, "flip", flip)
    monkeypatch.setattr(robot.screen, "shown", shown.append)
    window.on_expose()
    window.frame()
    assert [press.at < shown[0] for press in robot.app.devices.take() if press.control] == [True]


def test_garbage_is_collected_in_full_only_while_nothing_moves(start):
    robot, collections = start(), []
    play_from(robot, 10, 20)
    robot.until(lambda: not robot.window.renderer.loading and not robot.screen.lively)
    Keys(robot).press("confirm")
    gc.callbacks.append(lambda _phase, info: collections.append(info["generation"]))
    try:
        for _ in range(2 * FULL_COLLECTION_AFTER):
            gc.collect(1)
        robot.wait(0.5)
        assert robot.screen.lively
        assert 2 not in collections
        Keys(robot).press("pause")
        robot.wait(2)
        assert 2 in collections
    finally:
        gc.callbacks.pop()
