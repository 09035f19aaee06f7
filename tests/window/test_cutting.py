"""Pictures that are cut on another thread, and the frames that wait for them."""

import threading
from time import perf_counter

import pytest
from PIL import Image

from goose_arcade.animation.spiral import CENTRES, Point
from goose_arcade.render import cutter, frames, pacing, pictures, renderer, stamps
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lens import Lens
from goose_arcade.render.theme import STAGE
from tests.window.painted import (
    CYAN,
    INSET,
    MAGENTA,
    MARK,
    board,
    bounds_of,
    difference,
    drawn_anew,
    photograph,
    show,
)
from tests.window.waiting import wait_for


@pytest.fixture
def cut_on(monkeypatch):
    """The thread that loaded each picture."""
    threads, load = {}, pictures.load

    def watched(name, **how):
        threads[name] = threading.current_thread()
        return load(name, **how)

    monkeypatch.setattr(pictures, "load", watched)
    monkeypatch.setattr(renderer, "LONGEST_HOLD", float("inf"))
    monkeypatch.setattr(pacing, "SPARE_UNTIL", float("inf"))
    return threads


def test_what_a_screen_paints_ahead_is_cut_on_another_thread_and_shows_at_once(start, cut_on):
    robot = start()
    robot.window.pacing.real_time = True
    cut_on.clear()

    def game(canvas):
        board(canvas, Lens(CENTRES[30], 2)).picture("geese/red-sad", CENTRES[30], 100)

    show(robot, lambda canvas: None, game)
    wait_for(lambda: "geese/red-sad" in cut_on and not robot.window.renderer.busy, robot.frame)
    assert threading.main_thread() not in cut_on.values()
    cut_on.clear()
    assert show(robot, game).times_shown == 1
    show(robot, lambda canvas: board(canvas, Lens(Point(2000, -300), 0.8)))
    assert not robot.window.renderer.behind


def test_a_frame_that_lacks_a_picture_is_neither_drawn_in_part_nor_reported_shown(start, cut_on):
    robot, go_on = start(), threading.Event()
    robot.window.pacing.real_time = True
    before, drawn = robot.window.renderer.snapshot(), robot.window.renderer

    def slow_picture():
        go_on.wait()
        return pictures.solid()

    def paint(canvas):
        canvas.fill(INSET, CYAN)
        canvas.stamps.append(stamps.area_stamp((slow_picture, ()), canvas.fit.area(MARK), MAGENTA, 1))

    flipped, flip = [], robot.window.flip
    robot.window.flip = lambda: (flipped.append(robot.window.ctx.screen.read(components=3)), flip())
    try:
        screen = show(robot, paint)
        robot.window.on_expose()
        robot.frame()
        assert drawn.behind and screen.times_shown == 0
        assert set(flipped) == {before.transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()}
    finally:
        go_on.set()
    wait_for(lambda: screen.times_shown, robot.frame)
    assert bounds_of(MAGENTA, drawn.snapshot()) and bounds_of(CYAN, drawn.snapshot())


def test_a_large_change_of_scenery_is_drawn_over_several_frames_and_shown_whole(start, cut_on, monkeypatch):
    robot = start()

    def paint(canvas, count):
        for index in range(count):
            canvas.fill(Box(index * 4, index * 2.5, 300, 60), CYAN if index % 2 else MAGENTA, 0.5)
        canvas.end_scenery()

    before = photograph(robot, lambda canvas: paint(canvas, 2))
    robot.window.pacing.real_time = True
    monkeypatch.setattr(renderer, "DRAW_UNTIL", 0)
    screen = show(robot, lambda canvas: paint(canvas, 400))
    for _ in range(renderer.BANDS + 1):
        assert not screen.times_shown
        assert frames.photograph(robot.window.renderer._frame) == before
        robot.frame()
    assert screen.times_shown == 1
    assert difference(robot.window.renderer.snapshot(), drawn_anew(robot)) <= 8


def test_many_changes_in_a_corner_are_shown_at_once(start, cut_on, monkeypatch):
    """As when a few players stop their reels together, while the others' must spin on."""
    robot = start()

    def paint(canvas, colour):
        for index in range(renderer.MANY):
            canvas.fill(Box(index * 4, index * 2.5, 300, 60), colour, 0.5)
        canvas.end_scenery()

    show(robot, lambda canvas: paint(canvas, CYAN))
    robot.window.pacing.real_time = True
    monkeypatch.setattr(renderer, "DRAW_UNTIL", 0)
    assert show(robot, lambda canvas: paint(canvas, MAGENTA)).times_shown == 1


def test_a_screen_that_leaves_its_frames_no_time_still_gets_its_pictures(start, cut_on, monkeypatch):
    robot = start()
    robot.window.pacing.real_time = True
    monkeypatch.setattr(renderer, "FETCH_UNTIL", 0)
    screen = show(robot, lambda canvas: canvas.picture("geese/red-sad", STAGE.centre, 333))
    wait_for(lambda: screen.times_shown, robot.frame)
    assert cut_on["geese/red-sad"] is not threading.main_thread()


def marked(fit, paint, numbers):
    canvas = Canvas(fit)
    canvas.stamps += [stamps.area_stamp((paint, (number,)), fit.area(MARK), MAGENTA, 1) for number in numbers]
    return canvas


@pytest.mark.parametrize("follows_a_hold", [False, True])
def test_a_long_wait_that_is_getting_somewhere_ends_in_no_slow_frame(start, follows_a_hold):
    """As on a slow machine, at the start of a round of twelve."""
    window, threads, go_on = start().window, set(), threading.Event()
    window.pacing.real_time = True

    def paint(number):
        go_on.wait()
        threads.add(threading.current_thread())
        return pictures.solid()

    drawn, long_ago = window.renderer, perf_counter() - 1e6
    canvas, before = marked(drawn.fit, paint, range(5 * cutter.MOST_A_BATCH)), drawn.textures
    try:
        assert not follows_a_hold or not drawn.render(marked(drawn.fit, paint, [-1]), long_ago)
    finally:
        go_on.set()
    # Each stored picture takes longer than a hold may last.
    wait_for(lambda: drawn.render(canvas, long_ago + (drawn.textures - before) * renderer.LONGEST_HOLD))
    assert threads and threading.main_thread() not in threads


def test_a_screen_that_never_stops_asking_for_new_pictures_is_shown_in_the_end(start):
    window, go_on = start().window, threading.Event()
    window.pacing.real_time = True

    def paint(number):
        if threading.current_thread() is not threading.main_thread():
            go_on.wait()
        return pictures.solid()

    drawn, long_ago = window.renderer, perf_counter() - 1e6
    try:
        shown = [
            drawn.render(marked(drawn.fit, paint, [frame]), long_ago + frame * 0.4 * renderer.LONGEST_HOLD)
            for frame in range(5)
        ]
    finally:
        go_on.set()
    assert shown.index(True) == 4  # The frame before it cuts, and leaves the large redraw to this one.


def test_a_frame_that_must_wait_has_each_picture_cut_once_and_both_threads_cutting(start):
    drawn, cut = start().window.renderer, []

    def paint(number):
        cut.append((number, threading.current_thread()))
        return pictures.solid()

    assert drawn.render(marked(drawn.fit, paint, range(100)))
    assert sorted(number for number, _ in cut) == list(range(100))
    assert len({thread for _, thread in cut}) == 2
