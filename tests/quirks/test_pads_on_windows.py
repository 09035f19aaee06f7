import sys
import threading

import pyglet
import pytest

from tests.quirks.directinput import AXIS, PS4, PS5, SWITCH_PRO, UNKNOWN, XBOX_360, simulated_windows
from tests.quirks.pad_rig import Rig, finish_searches
from tests.window.waiting import wait_for

XINPUT_A = 0x1000


@pytest.fixture
def windows():
    with simulated_windows() as system:
        yield system


@pytest.fixture
def rig(windows):
    rig = Rig()
    yield rig
    rig.close()


def after_every_look(rig):
    for _ in range(4):
        rig.frame(60)
        finish_searches()


@pytest.mark.parametrize(("model", "south"), [(PS4, 1), (PS5, 1), (SWITCH_PRO, 0), (UNKNOWN, 0)])
def test_a_pad_keeps_working_while_others_come_and_go(windows, rig, model, south):
    pad = windows.plug(model)
    rig.until_plugged(1)
    other = windows.plug(PS4)
    rig.until_plugged(1, 2)
    windows.unplug(other)
    after_every_look(rig)
    pad.tap(south)
    assert rig.taken("device", "command") == [("pad:1", "confirm")]
    assert rig.told == ["Pad 1 is connected.", "Pad 2 is connected.", "Pad 2 is gone."]


@pytest.mark.parametrize("model", [PS4, UNKNOWN])
def test_the_d_pad_and_shoulders_are_named_with_or_without_a_mapping(windows, rig, model):
    pad = windows.plug(model)
    rig.until_plugged(1)
    for direction in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        pad.dpad(*direction)
        pad.dpad(0, 0)
    assert rig.taken("command") == ["up", "right", "down", "left"]
    for button in ("leftshoulder", "rightshoulder", "start"):
        pad.tap(button)
    assert rig.taken("control") == ["leftshoulder", "rightshoulder", "start"]


def test_windows_own_mapping_is_used_and_a_trigger_is_one_press(windows, rig):
    pad = windows.plug(PS4)
    rig.until_plugged(1)
    pad.tap(8)  # Arcade's last row for this pad has "back" on 13.
    for pull in (0, 30_000, 50_000, 38_000, 65_535, 0):
        pad.report(AXIS, 3, pull)
    assert rig.taken("control") == ["back", "lefttrigger"]


def test_when_one_of_two_alike_is_unplugged_the_other_plays_on(windows, rig):
    first, second = windows.plug(PS4), windows.plug(PS4)
    rig.until_plugged(1, 2)
    windows.unplug(first)
    rig.until_plugged(2)
    second.tap("a")
    assert rig.taken("device") == ["pad:2"]


def test_a_pad_that_was_out_between_two_frames_works_again(windows, rig):
    pad = windows.plug(UNKNOWN)
    rig.until_plugged(1)
    windows.unplug(pad)
    windows.plug(pad)
    after_every_look(rig)
    pad.tap(0)
    assert rig.taken("device") == ["pad:1"]


def test_a_pad_that_directinput_lists_late_is_found(windows, rig):
    after_every_look(rig)
    pad = windows.plug(PS5)
    windows.pads.remove(pad)
    rig.frame()
    finish_searches()
    windows.pads.append(pad)
    rig.until_plugged(1)


def test_frames_and_presses_go_on_while_windows_takes_its_time_to_list_devices(windows, rig):
    pad = windows.plug(PS4)
    rig.until_plugged(1)
    after_every_look(rig)
    windows.wmi_answers.clear()
    scans = len(windows.scans)
    windows.plug(PS5)
    rig.until(lambda: len(windows.scans) > scans)
    pad.tap("a")
    assert rig.taken("command") == ["confirm"]
    windows.wmi_answers.set()
    rig.until_plugged(1, 2)
    assert threading.main_thread() not in windows.scans


def test_windows_is_not_asked_again_while_nothing_is_plugged(windows, rig):
    after_every_look(rig)
    scans = len(windows.scans)
    after_every_look(rig)
    assert len(windows.scans) == scans > 0


def test_an_xbox_pad_is_one_pad_and_its_press_ends_the_loops_sleep(windows, rig):
    windows.plug(XBOX_360)
    windows.xinput_buttons = 0
    rig.until_plugged(1)
    after_every_look(rig)
    assert rig.told == ["Pad 1 is connected."]
    windows.xinput_buttons = XINPUT_A
    wait_for(lambda: windows.messages)
    # The press is posted just as the loop, with its message read, is about to sleep again.
    pyglet.input.win32._xinput_device_manager._exit.set()
    pyglet.input.win32._xinput_device_manager._thread.join()
    windows.messages.clear()
    pyglet.app.platform_event_loop.step(1)
    assert rig.devices.waiting
    assert windows.slept == 0


def test_an_xbox_pad_plugged_in_during_a_search_is_not_taken_for_another_kind(windows, rig, monkeypatch):
    after_every_look(rig)
    finder = sys.modules["goose_arcade.quirks.pads_on_windows"]
    xbox_models, late = finder._xbox_models, [XBOX_360]

    def plug_just_after_windows_has_answered():
        models = xbox_models()
        if late:
            windows.plug(late.pop())
        return models

    monkeypatch.setattr(finder, "_xbox_models", plug_just_after_windows_has_answered)
    windows.plug(PS4)
    after_every_look(rig)
    assert not late
    assert rig.told == ["Pad 1 is connected."]


def test_an_unknown_device_whose_axis_sits_at_one_end_presses_nothing(windows, rig):
    lamp = windows.plug(UNKNOWN)
    rig.until_plugged(1)
    lamp.tilt(-1, -1)
    assert rig.taken("command") == []


def test_closing_leaves_pyglet_nothing_to_do_while_python_shuts_down(windows, rig, monkeypatch):
    windows.plug(PS4)
    rig.until_plugged(1)
    directinput = sys.modules["pyglet.input.win32.directinput"]
    assert windows.window._event_handlers
    rig.close()
    monkeypatch.setattr(directinput, "_user32", None)  # as Python has left it by then
    directinput._di_manager.__del__()
    assert not windows.window._event_handlers
