import pyglet.input
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.quirks.pad_rig import Rig
from tools.robot.pads import SimulatedPad

SHARED = ("leftshoulder", "righttrigger", "a")


@pytest.fixture(autouse=True, scope="module")
def no_real_pads():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pyglet.input, "ControllerManager", lambda: None)
        patch.setattr(pyglet.input, "get_joysticks", list)
        yield


def plugged(count):
    rig, pads = Rig(), [SimulatedPad() for _ in range(count)]
    for pad in pads:
        rig.pads.on_connect(pad)
    return rig, [pad.simulated for pad in pads]


def press_together(rig, pads, button, lag=0.004, release_lag=None):
    for down, gap in ((True, lag), (False, lag if release_lag is None else release_lag)):
        for pad in pads:
            pad.hold(button, down=down)
            rig.frame(gap)
        rig.frame(0.1)


@pytest.mark.parametrize("lag", [0, 0.004, 0.03])
@pytest.mark.parametrize("button", ["start", "lefttrigger"])
def test_a_pad_that_is_listed_twice_acts_once_from_its_first_press(button, lag):
    rig, listings = plugged(2)
    for _ in range(3):
        press_together(rig, listings, button, lag)
    assert rig.taken("control") == [button] * 3


def test_its_presses_come_from_one_pad_whichever_listing_is_quicker():
    rig, listings = plugged(2)
    for order in (listings, listings[::-1], listings):
        press_together(rig, order, "a")
    assert rig.taken("device") == ["pad:1"] * 3
    assert rig.pads.twins.original_of("pad:2") == "pad:1"


def test_a_slow_frame_between_a_press_and_its_copy_does_not_part_them():
    rig, (first, second) = plugged(2)
    first.tap("start")
    rig.frame(0.001, lasting=0.4)
    second.tap("start")
    assert rig.taken("device") == ["pad:1"]


def test_a_held_direction_repeats_as_from_one_pad():
    counts = []
    for listed in (1, 2):
        rig, listings = plugged(listed)
        for listing in listings:
            listing.dpad(1, 0)
        counts.append(len(rig.taken("command")))
    assert counts[0] == counts[1] > 1


def test_a_button_that_only_one_listing_sees_does_not_part_them():
    rig, listings = plugged(2)
    listings[0].tap("guide")
    rig.taken("control")
    press_together(rig, listings, "a")
    assert rig.taken("control") == ["a"]


def test_the_second_listing_takes_over_when_the_first_goes():
    rig, listings = plugged(2)
    press_together(rig, listings, "a")
    rig.taken("device")
    rig.pads.on_disconnect(rig.pads.find("pad:1").hardware)
    listings[1].tap("a")
    assert rig.taken("device") == ["pad:2"]


def test_unplugging_it_with_a_button_held_does_not_press_that_again():
    rig, listings = plugged(2)
    for listing in listings:
        listing.hold("start")
    for pad in rig.pads.plugged:
        rig.pads.on_disconnect(pad.hardware)
    assert rig.taken("control") == ["start"]


@pytest.mark.parametrize("button", SHARED)
def test_people_whose_very_first_presses_coincide_are_told_apart_by_letting_go(button):
    rig, pads = plugged(4)
    began = rig.now
    press_together(rig, pads, button, lag=0, release_lag=0.06)
    assert rig.taken("device", "at") == [(f"pad:{number}", began) for number in (1, 2, 3, 4)]


def test_two_people_who_were_once_taken_for_one_are_two_from_their_next_press():
    rig, pads = plugged(2)
    press_together(rig, pads, "a")
    rig.taken("device")
    pads[1].tap("a")
    assert rig.taken("device") == ["pad:2"]
    press_together(rig, pads, "a")
    assert rig.taken("device") == ["pad:1", "pad:2"]


@settings(deadline=None, max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 3), st.sampled_from(SHARED), st.sampled_from((0, 0.001, 0.02)))))
def test_once_each_pad_has_been_pressed_alone_no_press_is_lost_or_late(taps):
    rig, pads = plugged(4)
    for pad in pads:
        pad.tap("a")
        rig.taken("device")
    for index, button, gap in taps:
        rig.now += gap
        pads[index].tap(button)
    taken = [(press.device, press.control) for press in rig.devices.take()]
    assert taken == [(f"pad:{index + 1}", button) for index, button, _ in taps]
