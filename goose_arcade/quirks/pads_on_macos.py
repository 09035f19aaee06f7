"""Every pad on macOS, each wrapped once.

pyglet's manager leaves out pads with no mapping, and each call of `get_joysticks` adds an observer that is
never removed. pyglet also remembers an unplugged device by its address, so a new one that is given the same
address is never listened to.
"""

from pyglet.input import Controller
from pyglet.input.macos import darwin_hid
from pyglet.input.macos.darwin_hid import HIDDevice, HIDValue, PygletDevice

from goose_arcade.quirks.pad_mappings import as_controller

_AXIS_PAGES = [1, 2]  # HID's pages for sticks and triggers, which are all that mappings count


class MacPads:
    def __init__(self) -> None:
        self._pads: dict[HIDDevice, Controller] = {}
        self._gone: list[HIDDevice] = []
        for device in darwin_hid._hid_manager.devices:
            self.on_connect(device)
        darwin_hid._hid_manager.push_handlers(self)

    def look(self, now: float) -> list[Controller]:
        return list(self._pads.values())

    def close(self) -> None:
        darwin_hid._hid_manager.remove_handlers(self)
        for device in self._pads:
            device.value_observers.clear()

    def on_connect(self, device: HIDDevice) -> None:
        if device.is_gamepad() or device.is_joystick():
            self._pads[device] = as_controller(_Device(None, device, axis_filter=_AXIS_PAGES))

    def on_disconnect(self, device: HIDDevice) -> None:
        darwin_hid._device_lookup.pop(device.device_ref.value, None)
        device.value_observers.clear()
        self._pads.pop(device, None)
        self._gone.append(device)  # IOKit still has the address of its callback.


class _Device(PygletDevice):
    def device_value_changed(self, hid_device: HIDDevice, hid_value: HIDValue) -> None:
        """pyglet raises for each value that is no control's, such as a PlayStation pad's motion."""
        if hid_value.element.cookie in self._controls and hid_value.intvalue is not None:
            super().device_value_changed(hid_device, hid_value)
