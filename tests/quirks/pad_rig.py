"""The game's `Devices` with no window, and a way to load another system's part of pyglet."""

import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pyglet
from pyglet.input import controller

from goose_arcade.controls.devices import Devices
from tests.window.waiting import wait_for


class Rig:
    def __init__(self):
        self.now, self.told, self.presses = 0.0, [], []
        settings = SimpleNamespace(now=SimpleNamespace(buttons={}))
        phones = SimpleNamespace(has_phone=lambda player: False)
        self.devices = Devices(lambda: self.now, settings, self.told.append, lambda: None, phones)
        self.pads = self.devices.pads
        self.frame()

    def frame(self, after=1 / 60, lasting=0.0):
        self.now += after
        while pyglet.app.platform_event_loop.step(0):
            pass
        self.presses += self.devices.take()
        self.now += lasting
        self.pads.look()

    def until(self, condition):
        wait_for(lambda: self.frame(0.1) or condition())

    def until_plugged(self, *numbers):
        self.until(lambda: [pad.number for pad in self.pads.plugged] == list(numbers))

    def taken(self, *fields):
        """These fields of each press since the last call, a second having passed."""
        for _ in range(10):
            self.frame(0.1)
        presses, self.presses = self.presses, []
        rows = [tuple(getattr(press, field) for field in fields) for press in presses]
        return rows if len(fields) > 1 else [row[0] for row in rows]

    def close(self):
        self.pads.close()


def finish_searches():
    for thread in threading.enumerate():
        if thread.name == "pad search":
            thread.join()


@contextmanager
def forgetting(*prefixes):
    """Load these modules afresh, and leave neither them nor added mappings behind."""

    def take_out():
        names = [name for name in sys.modules if name.startswith(prefixes)]
        for name in names:
            package, _, last = name.rpartition(".")
            getattr(sys.modules.get(package), "__dict__", {}).pop(last, None)
        return {name: sys.modules.pop(name) for name in names}

    before, mappings = take_out(), list(controller.mapping_list)
    try:
        yield
    finally:
        finish_searches()
        take_out()
        sys.modules.update(before)
        controller.mapping_list[:] = mappings
