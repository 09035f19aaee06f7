"""Windows' libraries and COM objects, under pyglet's own DirectInput, XInput, WMI and event loop code."""

# ruff: noqa: N802  (The methods have COM's names.)

import ctypes
import sys
import threading
from collections import deque
from contextlib import contextmanager
from importlib import import_module
from itertools import count
from unittest.mock import MagicMock, patch

import pyglet
import pyglet.input
from pyglet.event import EventDispatcher

from tests.quirks.pad_rig import forgetting

PS4, PS5, SWITCH_PRO, XBOX_360, UNKNOWN = 0x09CC054C, 0x0CE6054C, 0x2009057E, 0x028E045E, 0xBBBBAAAA
PLAYSTATION_BUTTONS = {"x": 0, "a": 1, "b": 2, "y": 3, "leftshoulder": 4, "rightshoulder": 5, "start": 9}
# The values below are those of Windows' headers.
AXIS, BUTTON, HAT, GAMEPAD = 0x02, 0x04, 0x10, 0x15
DEVICE_CHANGE, ARRIVAL, REMOVAL, DEVICE_INTERFACE = 0x219, 0x8000, 0x8004, 5
TIMED_OUT, NOT_CONNECTED = 0x102, 1167
CENTRED = 0xFFFFFFFF
_HUNDREDTHS = {(0, -1): 0, (1, 0): 9000, (0, 1): 18000, (-1, 0): 27000, (0, 0): CENTRED}


def _target(reference):
    return reference._obj


class DirectInputPad:
    """It has the same `tap`, `tilt` and `dpad` as the robot's pads."""

    def __init__(self, model, instance):
        self.model, self.instance = model, instance
        self.attached = True
        self.handles = []

    def report(self, kind, index, value):
        for handle in self.handles:
            handle.buffer(kind | index << 8, value)

    def tap(self, button):
        for value in (0x80, 0):
            self.report(BUTTON, PLAYSTATION_BUTTONS.get(button, button), value)

    def tilt(self, right, down):
        for index, push in enumerate((right, down)):
            self.report(AXIS, index, round((push + 1) * 0xFFFF / 2))

    def dpad(self, right, down):
        self.report(HAT, 0, _HUNDREDTHS[right, down])


class _ComObject:
    def __getattr__(self, method):
        if method not in ("Release", "SetProperty", "SetCooperativeLevel"):
            raise AttributeError(method)
        return lambda *arguments: 0


class _Handle(_ComObject):
    """IDirectInputDevice8. Only an acquired one gets data, and unplugging ends that."""

    def __init__(self, system, pad):
        self.system, self.pad = system, pad
        self.acquired, self.event, self.data, self.offsets = False, None, deque(), {}

    def buffer(self, control, value):
        if self.acquired:
            self.data.append((self.offsets[control], value))
            self.system.signalled.add(self.event)

    def EnumObjects(self, callback, context, flags):
        for kind, many in ((HAT, 1), (BUTTON, 14), (AXIS, 6)):
            for index in reversed(range(many)):
                found = self.system.dinput.DIDEVICEOBJECTINSTANCE(dwType=kind | index << 8)
                callback(ctypes.pointer(found), context)

    def SetDataFormat(self, wanted):
        self.offsets = {entry.dwType: entry.dwOfs for entry in wanted.rgodf[: wanted.dwNumObjs]}

    def SetEventNotification(self, event):
        self.event = event

    def Acquire(self):
        if not self.pad.attached:
            raise OSError("DIERR_UNPLUGGED")
        self.acquired = True

    def Unacquire(self):
        self.acquired = False

    def GetDeviceData(self, size, entries, many, flags):
        if not self.acquired:
            raise OSError("DIERR_INPUTLOST")
        _target(many).value = min(_target(many).value, len(self.data))
        for index in range(_target(many).value):
            entries[index].dwOfs, entries[index].dwData = self.data.popleft()


class _Window(EventDispatcher):
    _hwnd = 1

    def __init__(self):
        self._event_handlers = {}


_Window.register_event_type("on_close")


class _Windows(list):
    add = list.append


class Windows(_ComObject):
    """The system, and its IDirectInput8 and WMI objects."""

    def __init__(self):
        self.pads, self.signalled, self.messages = [], set(), deque()
        self.xinput_buttons = None  # of the Xbox-type pad, if there is one
        self.scans = []  # the thread of each call that is slow
        self.wmi_answers = threading.Event()
        self.wmi_answers.set()
        self.slept = 0  # milliseconds for which the event loop would have waited in vain
        self.window = _Window()
        self._objects, self._numbers, self._with_com, self._unread = {}, count(1), set(), []

    def plug(self, model_or_pad):
        pad = model_or_pad
        if not isinstance(pad, DirectInputPad):
            pad = DirectInputPad(model_or_pad, next(self._numbers))
        pad.attached = True
        self.pads.append(pad)
        self.messages.append(ARRIVAL)
        return pad

    def unplug(self, pad):
        pad.attached = False
        for handle in pad.handles:
            handle.acquired = False
        self.pads.remove(pad)
        self.messages.append(REMOVAL)

    def EnumDevices(self, kind, callback, context, flags):
        self.scans.append(threading.current_thread())
        for pad in list(self.pads):
            found = self.dinput.DIDEVICEINSTANCE(dwDevType=GAMEPAD, tszInstanceName="Wireless Controller")
            found.guidInstance.Data1, found.guidProduct.Data1 = pad.instance, pad.model
            callback(ctypes.pointer(found), context)

    def CreateDevice(self, instance, result, outer):
        for pad in self.pads:
            if pad.instance == instance.Data1:
                pad.handles.append(handle := _Handle(self, pad))
                return self._give(_target(result), handle)
        raise OSError("DIERR_DEVICENOTREG")

    def ConnectServer(self, *arguments):
        self.scans.append(threading.current_thread())
        if threading.current_thread() is not threading.main_thread():  # Or the test would hang, not fail.
            self.wmi_answers.wait()
        return self._give(_target(arguments[-1]), self)

    def CreateInstanceEnum(self, *arguments):
        self._unread = [pad for pad in self.pads if pad.model == XBOX_360]
        return self._give(_target(arguments[-1]), self)

    def Next(self, patience, room, entries, many):
        _target(many).value = len(self._unread[:1])
        if self._unread:
            self._unread.pop()
            self._give(entries[0], self)

    def Get(self, name, flags, value, *unused):
        _target(value).vt, _target(value).bstrVal = 8, "HID\\VID_045E&PID_028E&IG_00"
        return 0

    def _give(self, pointer, com_object):
        address = ctypes.c_void_p.from_buffer(pointer).value = next(self._numbers)
        self._objects[address] = com_object
        return 0

    def _create_instance(self, *arguments):
        if threading.current_thread() not in self._with_com:
            raise OSError("CO_E_NOTINITIALIZED")
        self._give(_target(arguments[-1]), self)

    def _xinput_state(self, index, state):
        if index or self.xinput_buttons is None:
            return NOT_CONNECTED
        _target(state).Gamepad.wButtons = _target(state).dwPacketNumber = self.xinput_buttons
        return 0

    def _wait(self, many, handles, for_all, milliseconds, mask):
        for index in range(many):
            if handles[index] in self.signalled:
                self.signalled.remove(handles[index])
                return index
        if self.messages:
            return many
        self.slept += milliseconds
        return TIMED_OUT

    def _dispatch(self, message):
        change, handler = self.messages.popleft(), self.window._event_handlers.get(DEVICE_CHANGE)
        if change and handler:
            header = self.types.DEV_BROADCAST_HDR(dbch_devicetype=DEVICE_INTERFACE)
            handler(DEVICE_CHANGE, change, ctypes.addressof(header))

    def library(self):
        """One stand-in for every DLL."""
        dll = MagicMock()
        dll.LoadLibrary.return_value = dll.dinput8 = dll
        dll.__getitem__.return_value = lambda *arguments: self._xinput_state(*arguments)
        dll.DirectInput8Create = lambda *arguments: self._give(_target(arguments[3]), self)
        dll.CoInitializeEx = lambda *arguments: self._with_com.add(threading.current_thread())
        dll.CoCreateInstance = lambda *arguments: self._create_instance(*arguments)
        dll.CoSetProxyBlanket = lambda *arguments: 0
        dll.CreateEventW = lambda *arguments: next(self._numbers)
        dll.MsgWaitForMultipleObjects = lambda *arguments: self._wait(*arguments)
        dll.PeekMessageW = lambda *arguments: bool(self.messages)
        dll.DispatchMessageW = lambda message: self._dispatch(message)
        dll.PostThreadMessageW = lambda *arguments: self.messages.append(None)
        return dll

    def prototype(self, result, *parameters):
        """ctypes' WINFUNCTYPE, which also makes a COM method from its index and name."""
        objects = self._objects

        class Prototype(ctypes._CFuncPtr):
            _restype_, _argtypes_, _flags_ = result, parameters, ctypes._FUNCFLAG_CDECL

            def __new__(cls, *source):
                if len(source) < 2:
                    return super().__new__(cls, *source)
                return lambda this, *arguments: getattr(
                    objects[ctypes.c_void_p.from_buffer(this).value], source[1]
                )(*arguments)

        return Prototype


@contextmanager
def simulated_windows():
    system = Windows()
    dll = system.library()
    only_on_windows = {
        "WINFUNCTYPE": system.prototype, "HRESULT": ctypes.c_long, "WinDLL": lambda *name, **how: dll,
        "windll": dll, "oledll": dll,
    }  # fmt: skip
    with forgetting(
        "pyglet.libs.win32", "pyglet.input.win32", "pyglet.app.win32", "goose_arcade.quirks.pads_on_windows"
    ):
        with (
            patch.multiple(ctypes, create=True, **only_on_windows),
            patch.multiple(sys, create=True, platform="win32", getwindowsversion=lambda: (10, 0, 22631)),
            patch.object(pyglet.app, "windows", []),
            patch.object(pyglet.gl, "_shadow_window", None),
        ):
            back_end = import_module("pyglet.input.win32")
            system.dinput, system.types = (
                import_module(f"pyglet.libs.win32.{name}") for name in ("dinput", "types")
            )
            loop = import_module("pyglet.app.win32").Win32EventLoop()
        with (
            patch.object(pyglet, "compat_platform", "win32"),
            patch.multiple(pyglet.app, platform_event_loop=loop, windows=_Windows([system.window])),
            patch.multiple(
                pyglet.input,
                ControllerManager=back_end.Win32ControllerManager,
                get_joysticks=back_end.get_joysticks,
            ),
        ):
            try:
                yield system
            finally:
                system.wmi_answers.set()
                back_end._xinput_device_manager._exit.set()
                back_end._xinput_device_manager._thread.join()
