"""The private names of pyglet and Arcade: used only in `quirks`, and still there."""

import ast
import importlib
import inspect
import pkgutil
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pyglet
import pytest

import goose_arcade.views
import goose_arcade.window.game_window

PACKAGE = Path(goose_arcade.__file__).parent
# What a workaround overrides, sets on `self` or names in a string. Were one gone, nothing would raise.
SILENTLY_NEEDED = {
    "pyglet/window/__init__.py": "_create _file_drops _enable_event_queue draw dispatch_event",
    "pyglet/window/xlib/__init__.py": "_create _file_drops _window pressed_keys dispatch_platform_event "
    "dispatch_platform_event_view _event_text_symbol",
    "pyglet/window/win32/__init__.py": "_create _file_drops _moving",
    "pyglet/window/cocoa/__init__.py": "_create _file_drops _nswindow",
    "pyglet/display/cocoa.py": "get_nsscreen",
    "pyglet/app/cocoa.py": "_AppDelegate CocoaAlternateEventLoop",
    "pyglet/libs/darwin/cocoapy/runtime.py": "add_method get_class",
    "pyglet/media/drivers/base.py": "get_audio_time_diff",
    "pyglet/input/win32/directinput.py": "_recheck_devices",
    "pyglet/input/macos/darwin_hid.py": "device_value_changed _controls",
    "arcade/texture_atlas/atlas_default.py": "_size _ctx _texture _allocator write_image",
    "arcade/gl/backends/opengl/texture.py": "_format",
    "arcade/application.py": "set_update_rate",
}


def folder_of(library):
    return Path(find_spec(library).origin).parent


@cache
def nodes_in(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def names_in(path):
    return {getattr(node, field, None) for node in nodes_in(path) for field in ("attr", "id", "name")}


def is_private(name):
    return isinstance(name, str) and name.startswith("_") and not name.endswith("__") and name != "_"


def is_on_self(node):
    return isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("self", "super()")


def names_by_string(call):
    if ast.unparse(call.func) in ("getattr", "setattr", "hasattr") and isinstance(call.args[1], ast.Constant):
        yield call.args[1].value


def defined_in(nodes):
    """The members that classes give themselves."""
    for node in nodes:
        if is_on_self(node) and isinstance(node.ctx, ast.Store):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            for member in node.body:
                targets = getattr(member, "targets", [getattr(member, "target", member)])
                yield from (getattr(target, "id", getattr(target, "name", "")) for target in targets)


@pytest.mark.parametrize("file", SILENTLY_NEEDED)
def test_what_a_workaround_overrides_is_still_there(file):
    library, _, rest = file.partition("/")
    assert set(SILENTLY_NEEDED[file].split()) - names_in(folder_of(library) / rest) == set()


def test_every_private_name_that_a_workaround_reaches_for_is_still_there():
    wanted = set()
    for path in (PACKAGE / "quirks").glob("*.py"):
        nodes = nodes_in(path)
        used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        used |= {node.name for node in nodes if isinstance(node, ast.alias)}
        used |= {name for node in nodes if isinstance(node, ast.Call) for name in names_by_string(node)}
        wanted |= set(filter(is_private, used - set(defined_in(nodes))))
    assert {"_user32", "_wait_objects", "_moving"} <= wanted
    for path in (*folder_of("pyglet").rglob("*.py"), *folder_of("arcade").rglob("*.py")):
        source = path.read_text("utf-8")
        if any(name in source for name in wanted):
            wanted -= names_in(path)
    assert wanted - {"_replace", "_asdict"} == set()


def test_no_subclass_outside_quirks_touches_what_its_library_keeps_private():
    """Ruff's SLF rule does not look at `self`."""
    for module in pkgutil.iter_modules(goose_arcade.views.__path__, "goose_arcade.views."):
        importlib.import_module(module.name)
    windows = [
        folder_of("pyglet") / "window" / system / "__init__.py" for system in ("xlib", "win32", "cocoa")
    ]
    touched, checked = {}, set()
    for name, module in list(sys.modules.items()):
        if not name.startswith("goose_arcade.") or name.startswith("goose_arcade.quirks"):
            continue
        for ours in filter(inspect.isclass, vars(module).values()):
            bases = [base for base in ours.__mro__ if base.__module__.startswith(("pyglet.", "arcade."))]
            if ours.__module__ != name or not bases:
                continue
            theirs = {member for base in bases for member in members_of(base)}
            if issubclass(ours, pyglet.window.BaseWindow):
                theirs |= {member for path in windows for member in defined_in(nodes_in(path))}
            used = members_of(ours) | {node.attr for node in nodes_of(ours) if is_on_self(node)}
            checked.add(ours.__name__)
            if shared := set(filter(is_private, used & theirs)):
                touched[f"{name}.{ours.__name__}"] = shared
    assert {"GameWindow", "Screen"} <= checked
    assert touched == {}


def nodes_of(kind):
    in_file = nodes_in(Path(inspect.getfile(kind)))
    found = (node for node in in_file if isinstance(node, ast.ClassDef) and node.name == kind.__name__)
    return [inner for node in found for inner in ast.walk(node)]


@cache
def members_of(kind):
    return set(defined_in(nodes_of(kind)))
