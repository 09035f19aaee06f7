"""pyglet's own HID code, over stand-ins for IOKit and Core Foundation."""

import ctypes
import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet
import pyglet.lib
import pytest

from tests.quirks.pad_rig import Rig, forgetting

PS4, UNKNOWN = (0x054C, 0x09CC, 0x0100), (0xAAAA, 0xBBBB, 1)
DEVICE, ELEMENT, VALUE = 1, 2, 3
MISC, BUTTON = 1, 2
X, HAT, MOTION = (1, 0x30), (1, 0x39), (0xFF00, 0x20)  # page and usage
# Type, page, usage, greatest value and value at rest.
ELEMENTS = (
    *((MISC, 1, usage, 255, 128) for usage in (0x30, 0x31, 0x32, 0x35)),
    *((MISC, 1, usage, 255, 0) for usage in (0x33, 0x34)),
    *((BUTTON, 9, usage, 1, 0) for usage in range(1, 15)),
    (MISC, *HAT, 7, 8),
    (MISC, *MOTION, 127, 0),
)


class Mac:
    def __init__(self):
        self.models, self.listeners, self.events = {}, {}, {}
        self.types = {}
        self.iokit = iokit = MagicMock()
        # An element's address is 100 more than its index, and a value's also holds the value.
        for name, column in (("Type", 0), ("UsagePage", 1), ("Usage", 2), ("LogicalMax", 3)):
            setattr(iokit, f"IOHIDElementGet{name}", lambda ref, at=column: ELEMENTS[ref.value - 100][at])
        iokit.IOHIDElementGetCookie = lambda ref: ref.value
        iokit.IOHIDElementGetLogicalMin = lambda ref: 0
        iokit.IOHIDElementIsRelative = lambda ref: False
        iokit.IOHIDElementGetName = lambda ref: None
        iokit.IOHIDValueGetElement = lambda ref: ref.value % 1000
        iokit.IOHIDValueGetIntegerValue = lambda ref: ref.value // 1000
        iokit.IOHIDValueGetLength = lambda ref: 1
        iokit.IOHIDDeviceGetValue = lambda device, ref, result: setattr(
            result._obj, "value", ref.value + 1000 * ELEMENTS[ref.value - 100][4]
        )
        iokit.IOHIDDeviceGetTypeID.return_value, iokit.IOHIDElementGetTypeID.return_value = DEVICE, ELEMENT
        iokit.IOHIDValueGetTypeID.return_value = VALUE
        iokit.IOHIDManagerCreate.return_value = iokit.IOHIDManagerCopyDevices.return_value = 1
        iokit.IOHIDDeviceCopyMatchingElements.return_value = 1
        iokit.IOHIDDeviceGetProperty = lambda ref, name: self._property(ref.value, name)
        iokit.IOHIDDeviceConformsTo = lambda ref, *usage: usage == (1, 5)
        iokit.IOHIDDeviceRegisterInputValueCallback = lambda ref, call, _: self.listeners.update(
            {ref.value: call}
        )
        iokit.IOHIDManagerRegisterDeviceMatchingCallback = lambda ref, call, _: self.events.update(plug=call)
        iokit.IOHIDManagerRegisterDeviceRemovalCallback = lambda ref, call, _: self.events.update(unplug=call)
        self._values = [None]
        self.foundation = SimpleNamespace(
            cf=MagicMock(**{"CFGetTypeID.return_value": VALUE, "CFRunLoopGetCurrent.return_value": 1}),
            CFSTR=str,
            CFIndex=ctypes.c_long,
            CFTypeID=ctypes.c_ulong,
            CFAllocatorRef=ctypes.c_void_p,
            kCFRunLoopDefaultMode=None,
            known_cftypes=self.types,
            cftype_to_value=lambda ref: self._values[ref.value] if ref else None,
            cfset_to_set=lambda ref: {self.types[DEVICE](ctypes.c_void_p(at)) for at in self.models},
            cfarray_to_list=lambda ref: [
                self.types[ELEMENT](ctypes.c_void_p(100 + at)) for at in range(len(ELEMENTS))
            ],
        )

    def _property(self, address, name):
        known = dict(zip(("VendorID", "ProductID", "VersionNumber"), self.models[address], strict=True))
        self._values.append((known | {"Transport": "USB", "Product": "Wireless Controller"}).get(name))
        return len(self._values) - 1

    def plug(self, model, address=1):
        self.models[address] = model
        self.events["plug"](None, 0, None, address)

    def unplug(self, address=1):
        self.events["unplug"](None, 0, None, address)
        del self.models[address], self.listeners[address]

    def report(self, control, *values, address=1):
        index = [element[1:3] for element in ELEMENTS].index(control)
        for value in values:
            self.listeners[address](None, 0, None, 100 + index + 1000 * value)


@pytest.fixture
def mac():
    system = Mac()
    with forgetting("pyglet.input.macos", "pyglet.libs.darwin", "goose_arcade.quirks.pads_on_macos"):
        sys.modules["pyglet.libs.darwin.cocoapy"] = system.foundation
        with patch.object(pyglet.lib, "load_library", return_value=system.iokit):
            system.hid = import_module("pyglet.input.macos.darwin_hid")
        with patch.object(pyglet, "compat_platform", "darwin"):
            yield system


@pytest.fixture
def rig(mac):
    rig = Rig()
    yield rig
    rig.close()


@pytest.mark.parametrize(("model", "south"), [(PS4, 2), (UNKNOWN, 1)])
def test_a_pad_has_one_observer_however_long_the_game_runs(mac, rig, model, south):
    mac.plug(model)
    for _ in range(20):
        rig.frame(60)
    mac.report((9, south), 1, 0)
    mac.report(HAT, 0, 8, 2, 8, 4, 8, 6, 8)
    mac.report(X, 0, 128)
    assert rig.taken("command") == ["confirm", "up", "right", "down", "left", "left"]
    assert [len(device.value_observers) for device in mac.hid._hid_manager.devices] == [1]


def test_a_pad_that_was_there_before_the_game_is_found(mac):
    mac.plug(PS4)
    rig = Rig()
    assert rig.told == ["Pad 1 is connected."]
    rig.close()


def test_a_pad_that_comes_back_at_its_old_address_works(mac, rig):
    mac.plug(UNKNOWN)
    rig.frame()
    mac.unplug()
    mac.plug(UNKNOWN)
    rig.frame()
    mac.report((9, 5), 1, 0)
    assert rig.taken("device", "control") == [("pad:1", "leftshoulder")]


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_a_playstation_pads_motion_is_passed_over(mac, rig):
    mac.plug(PS4)
    rig.frame()
    mac.report(MOTION, 1, 2, 3)
    assert rig.taken("command") == []


def test_a_press_ends_the_loops_sleep(mac, rig):
    mac.plug(PS4)
    rig.frame()
    with patch.object(pyglet.app.platform_event_loop, "notify") as notify:
        mac.report((9, 2), 1)
    notify.assert_called_once()
