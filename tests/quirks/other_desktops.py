"""The game's window over pyglet's own code for Windows or macOS. Only that system's libraries are mocked."""

import ctypes
import importlib
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import arcade
import pyglet

import goose_arcade.window.desktop  # noqa: F401  (What it needs is then loaded for the real system.)
from goose_arcade.controls.keyboard import Keyboard
from goose_arcade.controls.mouse import Mouse
from goose_arcade.controls.repeater import Repeater

BY_SYSTEM = ("darwin", "cocoa", "win32", "quirks.mac_", "quirks.windows_", "system_window", "window.desktop")


@contextmanager
def modules_loaded_anew():
    """Those that differ by system. Afterwards the real system's are back."""

    def take_out():
        names = [name for name in sys.modules if name.startswith(("pyglet.", "goose_arcade."))]
        taken = {name: sys.modules.pop(name) for name in names if any(part in name for part in BY_SYSTEM)}
        for name in taken:
            parent, _, child = name.rpartition(".")
            getattr(sys.modules.get(parent), "__dict__", {}).pop(child, None)
        return taken

    real = take_out()
    try:
        yield
    finally:
        take_out()
        sys.modules.update(real)
        for name, module in real.items():
            parent, _, child = name.rpartition(".")
            setattr(sys.modules[parent], child, module)


def open_window(platform, pyglets_window, screen, monitor=""):
    """A `DesktopWindow` with no OpenGL. Its `presses` are what the keyboard and the mouse have sent."""

    class WithoutOpenGL(pyglets_window):
        _enable_event_queue = False

        def __init__(self, width, height, title, **_):
            context = MagicMock(**{"config.screen": screen})
            super().__init__(
                width, height, title, resizable=True, screen=screen, config=context.config, context=context
            )

        def _create_projection(self): ...
        def _on_internal_resize(self, *size): ...
        def __del__(self): ...

    with patch.object(sys, "platform", platform), patch.object(arcade, "Window", WithoutOpenGL):
        desktop = importlib.import_module("goose_arcade.window.desktop")
        window = desktop.DesktopWindow("Goose", (640, 360), monitor, lambda: window.now)
    window.now, window.presses, window.repeater = 100.0, [], Repeater()
    window.keys = Keyboard(window, window.presses.append, window.event_time, window.repeater, dict)
    window.mouse = Mouse(window, window.presses.append, window.event_time, lambda x, y: (x, y))
    window.push_handlers(window.keys, window.mouse)
    return window


def keep_pyglets_state(monkeypatch):
    monkeypatch.setattr(pyglet.options, "dpi_scaling", pyglet.options.dpi_scaling)
    monkeypatch.setattr(pyglet.app, "windows", type(pyglet.app.windows)())
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", False)


class Library:
    """A system's library, in which every function succeeds until a test says otherwise."""

    def __getattr__(self, name):
        setattr(self, name, function := MagicMock(name=name, return_value=1))
        return function


def load_windows(monkeypatch):
    libraries = {}

    def library(name, **_):
        return libraries.setdefault(name, Library())

    for name, value in {
        "WinDLL": library,
        "windll": SimpleNamespace(LoadLibrary=library),
        "oledll": MagicMock(),
        "WINFUNCTYPE": _windows_function_type,
        "HRESULT": ctypes.c_long,
        "WinError": OSError,
    }.items():
        monkeypatch.setattr(ctypes, name, value, raising=False)
    monkeypatch.setattr(sys, "getwindowsversion", lambda: (10, 0, 22000), raising=False)
    monkeypatch.setattr(pyglet, "compat_platform", "win32")
    with patch.object(sys, "platform", "win32"), patch("atexit.register"):
        importlib.import_module("pyglet.window.win32")
    return libraries["user32"]


def load_macos():
    """Gives the Objective-C classes by name, and pyglet's `cocoapy` over mocked libraries."""
    classes, package = {}, "pyglet.libs.darwin.cocoapy"

    def selector(name):
        return name

    def objc_class(name):
        return classes.setdefault(name, MagicMock(name=name))

    loader = SimpleNamespace(LoadLibrary=lambda name: Library())
    with (
        patch("ctypes.cdll", loader),
        patch("ctypes.util.find_library"),
        patch.object(ctypes, "c_void_p", _Pointer),
    ):
        runtime = MagicMock(ObjCClass=objc_class, get_selector=selector)
        runtime.ObjCSubclass.return_value.method = lambda encoding: lambda function: function
        runtime.AutoReleasePool.return_value.__exit__.return_value = False
        sys.modules[f"{package}.runtime"] = runtime
        cocoapy = importlib.import_module(package)
        cocoapy.runtime = runtime
        for module in (cocoapy, sys.modules["pyglet.libs.darwin"]):
            module.cfstring_to_string = module.get_NSString = module.CFSTR = lambda text: text
        importlib.import_module("pyglet.window.cocoa")
    return objc_class, cocoapy


def _windows_function_type(*types):
    """Only on Windows can one be made from a COM method's number and name. No window calls those."""
    usual = ctypes.CFUNCTYPE(*types)

    class Function(usual):
        _argtypes_, _restype_, _flags_ = usual._argtypes_, usual._restype_, usual._flags_

        def __new__(cls, *source):
            return MagicMock() if len(source) == 2 else super().__new__(cls, *source)

    return Function


class _Pointer(ctypes.c_void_p):
    @classmethod
    def in_dll(cls, library, name):
        return name
