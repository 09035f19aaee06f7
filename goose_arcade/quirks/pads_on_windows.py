"""DirectInput's pads: all but the Xbox type, which pyglet's manager keeps.

pyglet scans every device through WMI on the main thread, at the start and at each plug. It tells pads apart
only by their model, so when one of two alike is unplugged it may drop the other. It leaves out pads with no
mapping, and its `get_joysticks` silences those that are open.
"""

import ctypes
from contextlib import suppress
from math import inf
from typing import Any

from pyglet.event import EVENT_HANDLED
from pyglet.input import Controller, win32
from pyglet.input.win32 import directinput
from pyglet.input.win32.directinput import DirectInputDevice
from pyglet.libs.win32 import _ole32, constants, dinput

from goose_arcade.quirks.pad_mappings import as_controller
from goose_arcade.quirks.pad_search import Search

SECOND_LOOK = 2.0  # seconds after a plug: DirectInput can hear of a pad later than the window does


class WindowsPads:
    def __init__(self) -> None:
        self._pads: dict[bytes, Controller] = {}
        self._search = Search(_attached)
        self._plugged, self._second_look = False, inf
        # Once it is registered, pyglet does not scan at the start.
        directinput._di_manager.register_device_events()
        directinput._di_manager.devices.clear()
        directinput._di_manager.push_handlers(_recheck_devices=self._on_plug)

    def look(self, now: float) -> list[Controller]:
        if self._plugged or now >= self._second_look:
            self._second_look = now + SECOND_LOOK if self._plugged else inf
            self._plugged, self._search.wanted = False, True
        if (attached := self._search.poll()) is not None:
            working = {key: pad for key, pad in self._pads.items() if key in attached and _answers(pad)}
            self._pads = {key: working.get(key) or as_controller(device) for key, device in attached.items()}
        return list(self._pads.values())

    def close(self) -> None:
        manager = directinput._di_manager
        manager.remove_handlers(_recheck_devices=self._on_plug)
        # Left to itself, pyglet does this while Python shuts down, and fails.
        if manager.registered and manager.window:
            manager.window.remove_handlers(manager)
            manager._unregister_device_events()

    def _on_plug(self) -> bool:
        self._plugged = True
        return EVENT_HANDLED


def _answers(pad: Any) -> bool:  # noqa: ANN401
    """A pad that was out for a moment is silent until it is acquired again."""
    try:
        pad.device._device.Acquire()
    except OSError:
        return False
    return True


def _attached() -> dict[bytes, DirectInputDevice]:
    """By the identifier that Windows gives each one."""
    # In this order, or an Xbox pad that is plugged in while WMI is being asked would pass for another kind.
    listed, xbox_type, devices = _listed(), _xbox_models(), {}
    for instance in listed:
        if f"{instance.guidProduct.Data1:08x}" not in xbox_type:
            handle = dinput.IDirectInputDevice8()
            with suppress(OSError):  # It has gone again.
                directinput._i_dinput.CreateDevice(instance.guidInstance, ctypes.byref(handle), None)
                devices[bytes(instance.guidInstance)] = DirectInputDevice(None, handle, instance)
    return devices


def _listed() -> list[dinput.DIDEVICEINSTANCE]:
    instances = []

    def add(pointer: Any, _: object) -> int:  # noqa: ANN401
        instances.append(dinput.DIDEVICEINSTANCE.from_buffer_copy(pointer.contents))  # Windows' is only lent.
        return dinput.DIENUM_CONTINUE

    callback = dinput.LPDIENUMDEVICESCALLBACK(add)
    directinput._i_dinput.EnumDevices(dinput.DI8DEVCLASS_GAMECTRL, callback, None, dinput.DIEDFL_ATTACHEDONLY)
    return instances


def _xbox_models() -> list[str]:
    """DirectInput lists these too. If WMI will not name them, they count as pads that are listed twice."""
    if not win32._xinput_enabled:
        return []
    from pyglet.input.win32.xinput import get_xinput_guids

    _ole32.CoInitializeEx(None, constants.COINIT_MULTITHREADED)
    try:
        return list(get_xinput_guids())
    except (OSError, ValueError):  # pyglet expects "PID_" in each name, which Bluetooth's may lack.
        return []
    finally:
        _ole32.CoUninitialize()
