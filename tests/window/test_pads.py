import pyglet.input
import pytest
from pyglet.input.base import DeviceOpenException

from goose_arcade.quirks.pad_mappings import as_controller
from goose_arcade.views.pause import Pause
from goose_arcade.views.settings import SettingsPage
from goose_arcade.views.setup import Setup
from tests.window.games import dice_thrown, play_from
from tools.robot.hands import Keys, PadHands
from tools.robot.pads import SimulatedDevice, SimulatedPad

pytestmark = pytest.mark.usefixtures("undrawn")


def hands_on(robot, pad):
    return PadHands(robot, pad.simulated)


@pytest.fixture
def claimed(start, manager):
    """Ann has claimed the second of two pads."""
    pads = manager.plug(), manager.plug()
    robot = start(wait_for_press=True)
    play = play_from(robot, 10, 20)
    first, second = (hands_on(robot, pad) for pad in pads)
    first.press("pause")
    first.choose("players", "card/0", "claim")
    second.press("confirm")
    first.press("back", "back", "back")
    robot.app.toasts.waiting.clear()
    robot.wait(0.5)
    return robot, play, pads


def test_the_keyboard_survives_a_controller_manager_that_raises(start, monkeypatch):
    def broken():
        raise FileNotFoundError("no input devices")

    monkeypatch.setattr(pyglet.input, "ControllerManager", broken)
    monkeypatch.setattr(pyglet.input, "get_joysticks", broken)
    robot = start()
    Keys(robot).choose("settings")
    robot.on(SettingsPage)


def test_a_pad_that_fails_to_open_is_reported_and_the_next_one_works(start, manager, monkeypatch):
    def refuse(*arguments):
        raise DeviceOpenException

    broken = SimulatedPad()
    monkeypatch.setattr(broken.simulated, "open", refuse)
    manager.plugged.append(broken)
    working = manager.plug()
    robot = start()
    robot.frame()
    assert "could not be opened" in robot.words
    hands_on(robot, working).choose("settings")
    robot.on(SettingsPage)


def test_toasts_say_what_came_and_went(start, manager):
    robot = start()
    manager.unplug(manager.plug())
    robot.until(lambda: "Pad 1 is connected." in robot.words, frames=2)
    robot.until(lambda: "Pad 1 is gone." in robot.words, frames=20)


def test_a_pad_with_no_mapping_works_the_menus(start, manager):
    device = SimulatedDevice("Old stick", "f" * 32)
    device.tilt(0, 0)
    manager.plugged.append(as_controller(device))
    robot = start()
    hands = PadHands(robot, device)
    hands.choose("settings", "about")
    hands.press("back", "back")
    robot.on(Setup)


def test_start_on_a_pad_that_is_listed_twice_opens_the_pause_menu_and_leaves_it_open(start, manager):
    listings = manager.plug(), manager.plug()
    robot = start(wait_for_press=True)
    play_from(robot, 10, 20)
    for listing in listings:
        listing.simulated.tap("start")
        robot.frame(0.004)
    robot.wait(1)
    robot.on(Pause)


def test_the_stick_has_a_dead_zone_and_repeats_until_its_pad_is_unplugged(start, manager):
    pad = manager.plug()
    robot = start()
    hands_on(robot, pad).choose("settings")
    pad.simulated.tilt(-0.4, 0.1)
    robot.wait(1)
    assert robot.app.settings.sound_volume == 80
    pad.simulated.tilt(-0.9, 0.1)
    robot.until(lambda: robot.app.settings.sound_volume == 50, step=0.05, frames=20)
    manager.unplug(pad)
    robot.wait(1)
    assert robot.app.settings.sound_volume == 50


def test_a_button_still_held_at_the_handover_throws_for_nobody(start, manager):
    pad = manager.plug()
    robot = start(wait_for_press=True)
    play = play_from(robot, 10, 20)
    pad.simulated.buttons["a"].value = True
    robot.wait(12)
    pad.simulated.buttons["a"].value = False
    robot.wait(1)
    assert len(dice_thrown(play)) == 1


def test_only_the_claimed_pad_plays_its_owners_turn_and_it_rumbles(claimed):
    robot, play, (first, second) = claimed
    assert "Your turn, Ann! Play with: Pad 2" in robot.words
    hands_on(robot, first).press("confirm")
    Keys(robot).press("confirm")
    assert not dice_thrown(play)
    hands_on(robot, second).take_turn()
    hands_on(robot, first).take_turn()
    robot.until(lambda: play.turn)
    assert (first.rumbles, second.rumbles) == (0, 1)


def test_the_game_never_waits_for_a_pad_that_is_gone(claimed, manager):
    robot, play, (first, second) = claimed
    manager.unplug(second)
    hands_on(robot, first).press("confirm")
    assert len(dice_thrown(play)) == 1


def test_any_device_can_throw_for_someone_who_is_away(claimed):
    robot, play, _ = claimed
    keys = Keys(robot)
    keys.press("pause")
    keys.choose("more", "away")
    keys.take_turn()
    keys.take_turn()
    robot.until(lambda: play.turn)
    assert "Play with: Pad 2" in robot.words


def test_a_claimed_key_plays_its_owners_turn(start):
    robot = start(wait_for_press=True)
    play, keys = play_from(robot, 10, 20), Keys(robot)
    keys.press("pause")
    keys.choose("players", "card/0", "claim")
    keys.type("q")
    keys.press("back", "back", "back")
    robot.wait(0.5)
    keys.press("confirm")
    assert not dice_thrown(play)
    keys.type("q")
    assert len(dice_thrown(play)) == 1


def test_prompts_follow_the_device_last_used(start, manager):
    pad = manager.plug()
    robot = start(wait_for_press=True)
    play_from(robot, 10, 20)
    assert "Space" in robot.words
    hands_on(robot, pad).press("left")
    assert "Space" not in robot.words
    assert any("icons/pad-south" in stamp.art[1] for stamp in robot.window.canvas.stamps)


def test_keys_and_buttons_can_be_remapped_and_reset(start, manager):
    pad = manager.plug()
    robot = start()
    keys = Keys(robot)
    keys.choose("settings", "controls", "key/pause")
    keys.type("x")
    keys.choose("pad/pause")
    pad.simulated.tap("y")
    robot.frame()
    for pause in (lambda: keys.type("x"), lambda: pad.simulated.tap("y")):
        play_from(robot, 10, 20)
        pause()
        robot.frame()
        robot.on(Pause)
    keys.choose("settings", "controls", "reset")
    assert (robot.app.settings.keys, robot.app.settings.buttons) == ({}, {})
