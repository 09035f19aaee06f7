"""pyglet's own evdev code, over pipes that stand for the kernel's devices."""

import errno
import os
from types import SimpleNamespace

import pyglet
import pytest
from pyglet.app.xlib import XlibEventLoop
from pyglet.input.linux import evdev
from pyglet.input.linux.evdev_constants import ABS_X, BTN_GAMEPAD, BTN_JOYSTICK, EV_ABS, EV_KEY, EV_SYN
from pyglet.libs import ioctl

from goose_arcade.quirks import pads_on_linux
from tests.quirks.pad_rig import Rig, finish_searches

SNES, XBOX_360, UNKNOWN = (3, 0x0079, 0x0011, 0x0110), (3, 0x045E, 0x028E, 0x0114), (3, 0xAAAA, 0xBBBB, 1)
GET_ID, GET_NAME, GET_BITS, GET_AXIS = 0x02, 0x06, 0x20, 0x40
MIDDLE = 127


class KernelDevice:
    def __init__(self, file, model, first_button, resting):
        self.file, self.model, self.resting = file, model, resting
        self.codes = {0: (EV_KEY, EV_ABS), EV_KEY: range(first_button, first_button + 10), EV_ABS: (0, 1)}
        os.mkfifo(file)
        self.pipe = os.open(file, os.O_RDWR)

    def report(self, kind, code, *values):
        for value in values:
            events = (evdev.InputEvent(type=kind, code=code, value=value), evdev.InputEvent(type=EV_SYN))
            os.write(self.pipe, b"".join(map(bytes, events)))

    def tap(self, index):
        self.report(EV_KEY, self.codes[EV_KEY][index], 1, 0)

    def unplug(self):
        self.file.unlink()
        self.report(EV_SYN, 0, 0)  # Its reader wakes, and fails.

    def answer(self, request, buffer):
        if request == GET_ID:
            buffer.bustype, buffer.vendor, buffer.product, buffer.version = self.model
        elif request == GET_NAME:
            buffer.value = b"USB Gamepad"
        elif request >= GET_AXIS:
            buffer.value, buffer.minimum, buffer.maximum = self.resting, 0, 255
        elif request >= GET_BITS:
            for code in self.codes[request - GET_BITS]:
                buffer[code // 8] |= 1 << code % 8


@pytest.fixture
def plug(tmp_path, monkeypatch):
    devices, (news, unwritten) = {}, os.pipe()

    def plug(model, first_button=BTN_JOYSTICK, resting=MIDDLE):
        file = tmp_path / f"event{len(list(tmp_path.iterdir()))}"
        finish_searches()
        device = KernelDevice(file, model, first_button, resting)
        devices[file.stat().st_ino] = device
        return device

    def read(number, buffer):
        if not os.fstat(number).st_nlink:
            raise OSError(errno.ENODEV, "No such device")
        return os.readv(number, [buffer])

    paths = SimpleNamespace(join=lambda folder, name: str(tmp_path / name), exists=os.path.exists)
    system = vars(os) | {
        "listdir": lambda folder: [file.name for file in tmp_path.iterdir()],
        "path": paths,
    }
    monkeypatch.setattr(evdev, "os", SimpleNamespace(**system))
    monkeypatch.setattr(evdev, "_readv", read)
    monkeypatch.setattr(evdev, "open", lambda name: os.fdopen(news), raising=False)
    monkeypatch.setattr(
        ioctl,
        "_ioctl",
        lambda number, request, buffer: devices[os.fstat(number).st_ino].answer(request & 0xFF, buffer),
    )
    monkeypatch.setattr(pads_on_linux, "DEVICE_FILES", tmp_path)
    monkeypatch.setattr(pyglet.app, "platform_event_loop", XlibEventLoop())
    yield plug
    finish_searches()
    for number in (unwritten, *(device.pipe for device in devices.values())):
        os.close(number)


@pytest.fixture
def rig(plug):
    rig = Rig()
    yield rig
    rig.close()


def test_a_snes_copy_is_read_through_its_mapping(plug, rig):
    pad = plug(SNES)
    rig.until_plugged(1)
    for button in (1, 2, 9, 6, 4):
        pad.tap(button)
    assert rig.taken("control") == ["a", "b", "start", "leftshoulder", "rightshoulder"]
    for axis in (0, 1):
        pad.report(EV_ABS, axis, 0, MIDDLE, 255, MIDDLE)
    assert rig.taken("command") == ["left", "right", "up", "down"]


def test_a_pad_that_pyglets_manager_has_is_not_listed_again(plug):
    plug(XBOX_360, BTN_GAMEPAD)
    plug(UNKNOWN)
    rig = Rig()
    rig.until(lambda: len(rig.pads.plugged) > 1)
    assert [pad.known for pad in rig.pads.plugged] == [True, False]
    rig.close()


@pytest.mark.parametrize("seconds_out", [0, 1, 10])
def test_a_pad_with_no_mapping_comes_back_as_the_same_pad(plug, rig, seconds_out):
    pad = plug(UNKNOWN)
    rig.until_plugged(1)
    pad.unplug()
    for _ in range(seconds_out):
        rig.frame(1)
    pad = plug(UNKNOWN)
    rig.until(lambda: rig.told.count("Pad 1 is connected.") == 2)
    for button in (4, 5, 9):
        pad.tap(button)
    assert rig.taken("control") == ["leftshoulder", "rightshoulder", "start"]


def test_a_lamp_that_passes_for_a_joystick_is_no_pad(plug, rig):
    lamp, _ = plug(UNKNOWN, resting=0), plug(SNES)
    rig.until_plugged(1)
    lamp.report(EV_ABS, ABS_X, 1, 0)
    assert rig.taken("command") == []
    assert [pad.name for pad in rig.pads.plugged] == ["Retro Controller"]


def test_a_pad_that_looked_like_a_lamp_counts_from_its_first_button(plug, rig):
    pad, _ = plug(UNKNOWN, resting=0), plug(SNES)
    rig.until_plugged(1)
    pad.tap(0)
    pad.report(EV_ABS, ABS_X, 1, MIDDLE, 255, MIDDLE)
    assert rig.taken("device", "command") == [("pad:2", "confirm"), ("pad:2", "right")]


def test_a_mouse_whose_axis_wanders_to_one_end_holds_nothing(plug, rig):
    mouse = plug(UNKNOWN)
    rig.until_plugged(1)
    mouse.report(EV_ABS, ABS_X, 0)
    assert rig.taken("command") == ["left"]
