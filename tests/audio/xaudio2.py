"""Windows' side of XAudio2, for pyglet's own driver to run on: only the COM objects are made up."""

# ruff: noqa: N802

import ctypes
import importlib
import sys
from collections import deque
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet
from pyglet.media import devices, drivers
from pyglet.media.devices.base import AbstractAudioDeviceManager, AudioDevice, DeviceFlow

FRAME_BYTES = 4


def structure(*fields):
    return type("Structure", (ctypes.Structure,), {"_fields_": fields})


class Interface(structure(("pointer", ctypes.c_void_p))):
    """Accepts any call."""

    def __getattr__(self, name):
        if not name[0].isupper():
            raise AttributeError(name)
        return lambda *arguments: None


class Engine(Interface):
    def CreateMasteringVoice(self, *arguments):
        self.system.refuse_unless_ready()

    def CreateSourceVoice(self, reference, wave_format, flags, ratio, callback, *rest):
        self.system.refuse_unless_ready()
        voice = reference._obj
        vars(voice).update(system=self.system, callback=callback, queue=deque(), played=0, playing=False)
        self.system.voices.append(voice)


class SourceVoice(Interface):
    def SubmitSourceBuffer(self, reference, wma):
        self.system.refuse_unless_ready()
        self.queue.append(reference._obj.AudioBytes // FRAME_BYTES)

    def GetState(self, reference, flags):
        reference._obj.BuffersQueued, reference._obj.SamplesPlayed = len(self.queue), self.played

    def SetVolume(self, volume, operation):
        self.volume = volume

    def Start(self, *arguments):
        self.playing = True

    def Stop(self, *arguments):
        self.playing = False

    DestroyVoice = Stop


class Windows(AbstractAudioDeviceManager):
    """A computer whose only sound output is a television."""

    get_default_input = get_output_devices = get_input_devices = get_all_devices = None

    def __init__(self):
        self.output = self._television = AudioDevice("hdmi", "Television", "", 0, 1)
        self.ready = True
        self.refusals = 0
        self.voices = []

    def get_default_output(self):
        return self.output

    def switch(self, *, on, ready=True):
        self.output, self.ready = self._television if on else None, on and ready
        self.dispatch_event("on_default_changed", self.output, DeviceFlow.OUTPUT)

    def refuse_unless_ready(self):
        if not self.ready:
            self.refusals += 1
            raise OSError("XAUDIO2_E_DEVICE_INVALIDATED")

    @property
    def sounding(self):
        return [voice for voice in self.voices if voice.playing]

    def play_a_buffer(self):
        for voice in self.sounding:
            if voice.queue:
                voice.played += voice.queue.popleft()
                voice.callback.OnBufferEnd(None)


def library(system):
    lib = MagicMock()
    lib.IXAudio2 = type("IXAudio2", (Engine,), {"system": system})
    lib.IXAudio2SourceVoice, lib.IXAudio2MasteringVoice = SourceVoice, Interface
    lib.WAVEFORMATEX = lib.XAUDIO2_VOICE_STATE = lib.XAUDIO2_DEBUG_CONFIGURATION = Interface
    lib.XAUDIO2_VOICE_DETAILS = structure(("InputChannels", ctypes.c_uint32))
    lib.XAUDIO2_BUFFER = structure(("AudioBytes", ctypes.c_uint32))
    lib.X3DAUDIO_VECTOR = lambda *_: MagicMock()
    return lib


@contextmanager
def on_windows():
    """Make pyglet's XAudio2 driver the one in use, and give the system under it."""
    system = Windows()
    modules = {
        "pyglet.libs.win32": SimpleNamespace(com=SimpleNamespace(COMObject=object)),
        "pyglet.media.drivers.xaudio2.lib_xaudio2": library(system),
    }
    with (
        patch.dict(sys.modules, modules),
        patch.object(devices, "_audio_device_manager", system),
        patch.object(pyglet.clock, "_default", pyglet.clock.Clock()),
    ):
        driver = importlib.import_module("pyglet.media.drivers.xaudio2").create_audio_driver()
        try:
            with patch.object(drivers, "_audio_driver", driver):
                yield system
        finally:
            driver.delete()
