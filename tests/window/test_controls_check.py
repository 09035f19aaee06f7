import platform

import pytest

from goose_arcade.audio import Mixer
from goose_arcade.quirks.pad_mappings import as_controller
from goose_arcade.render.theme import GOLD
from goose_arcade.views.controls_check import ControlsCheck
from goose_arcade.views.settings import SettingsPage
from tools.robot.hands import Keys, MouseHands, PadHands
from tools.robot.pads import BUTTONS, TRIGGERS, SimulatedDevice


@pytest.fixture
def robot(start):
    robot = start()
    Keys(robot).choose("settings", "controls", "check")
    return robot


def lights(robot):
    """Where something is lit."""
    robot.frame()
    return [(stamp.x, stamp.y) for stamp in robot.window.canvas.stamps if stamp.tint == GOLD]


def test_it_lists_pads_as_they_come_and_go(robot, manager):
    assert "No pad is plugged in" in robot.words
    pads = [manager.plug() for _ in range(14)]
    manager.unplug(pads[4])
    robot.frame()
    listed = {line for line in robot.words.splitlines() if line.isdigit()}
    assert listed == {str(number) for number in range(1, 15) if number != 5}


def test_every_control_lights_a_place_of_its_own_and_none_leaves(robot, manager):
    pad, places = manager.plug().simulated, set()
    for control in (*BUTTONS, *TRIGGERS, (0, 1), (1, 0), (0, -1), (-1, 0)):
        assert not lights(robot)
        if isinstance(control, str):
            pad.tap(control)
        else:
            pad.dpad(*control)
            pad.dpad(0, 0)
        (place,) = lights(robot)
        assert place not in places
        places.add(place)
        robot.wait(1)
    robot.on(ControlsCheck)


def test_keys_and_mouse_buttons_are_named_and_do_not_leave(robot):
    Keys(robot).press("confirm")
    MouseHands(robot).press("back")
    assert {"Enter", "Right button"} <= set(robot.words.splitlines())
    robot.on(ControlsCheck)


def test_it_names_the_system_the_graphics_and_the_sound_output(robot, monkeypatch):
    assert platform.machine() in robot.words
    assert robot.window.ctx.info.RENDERER in robot.words
    assert "No sound output" in robot.words
    monkeypatch.setattr(Mixer, "output", "Television")
    robot.frame()
    assert "Television" in robot.words


def test_a_pad_that_is_listed_twice_is_shown_as_such(robot, manager):
    for listing in (manager.plug(), manager.plug()):
        listing.simulated.tap("a")
    robot.wait(1)
    assert "The same pad as Pad 1" in robot.words


def test_escape_leaves(robot):
    Keys(robot).press("back")
    robot.on(SettingsPage)


def test_a_click_on_back_leaves(robot):
    MouseHands(robot).choose("back")
    robot.on(SettingsPage)


def test_an_unknown_pad_is_marked_and_a_button_that_the_picture_lacks_is_named(robot):
    device = SimulatedDevice("Old   stick ", "f" * 32)
    robot.app.devices.pads.on_connect(as_controller(device))
    device.buttons["rightstick"].value = True  # its eleventh
    robot.frame()
    assert {"Old stick (buttons guessed)", "Pad 1: 11"} <= set(robot.words.splitlines())


def test_one_button_play_leaves_with_its_one_button(robot):
    robot.app.change(one_button=True)
    Keys(robot).press("confirm")
    robot.on(SettingsPage)


def test_holding_a_button_leaves_but_one_that_was_stuck_before_does_not(start, manager):
    pad = manager.plug().simulated
    robot = start()
    pad.hold("x")
    PadHands(robot, pad).choose("settings", "controls", "check")
    robot.wait(3)
    robot.on(ControlsCheck)
    assert len(lights(robot)) == 1
    pad.hold("b")
    robot.wait(1.5)
    robot.on(ControlsCheck)
    robot.wait(3)
    robot.on(SettingsPage)
