"""pyglet has no call that names the sound output, so each driver is asked in its own way."""

import ctypes
from typing import Any

_ALC_ALL_DEVICES_SPECIFIER = 0x1013  # the full name, where OpenAL has the extension for it


def output_name(driver: Any) -> str:  # noqa: ANN401 - Each system has only its own drivers' classes.
    """The name of the output that this driver plays through, or "" if there is none."""
    match type(driver).__name__:
        case "XAudio2Driver" | "DirectSoundDriver":
            from pyglet.media.devices import get_audio_device_manager

            device = get_audio_device_manager().get_default_output()  # type: ignore[no-untyped-call]
            return str(device.name) if device else ""
        case "OpenALDriver":
            from pyglet.media.drivers.openal import lib_alc as alc

            device = driver.device._al_device
            has_full_name = alc.alcIsExtensionPresent(device, b"ALC_ENUMERATE_ALL_EXT") not in (0, b"\0")
            asked = _ALC_ALL_DEVICES_SPECIFIER if has_full_name else alc.ALC_DEVICE_SPECIFIER
            name = ctypes.cast(alc.alcGetString(device, asked), ctypes.c_char_p).value
            return name.decode(errors="replace") if name else "OpenAL"
        case "PulseAudioDriver":
            return "PulseAudio"
    return ""
