"""Which control of a pad is which.

Arcade loads every system's mappings, and the last row for a pad wins. pyglet offers a pad with no mapping
only as a `Joystick`, whose d-pad gives nothing but "up" on Windows, where a hat comes in hundredths of a
degree. Its `Controller` reads hats properly, so such a pad is given a likely mapping.
"""

import warnings

import arcade
import pyglet
from pyglet.input import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation, add_mappings_from_string, get_mapping

_FIRST_SIX = ("a", "b", "x", "y", "leftshoulder", "rightshoulder")
_PLAYSTATION_ORDER = (*_FIRST_SIX, "lefttrigger", "righttrigger", "back", "start", "leftstick", "rightstick")
_XBOX_ORDER = (*_FIRST_SIX, "back", "start")
_HAT = {"dpup": 1, "dpright": 2, "dpdown": 4, "dpleft": 8}


def prefer_this_systems_mappings() -> None:
    if system := {"win32": "Windows", "darwin": "Mac OS X"}.get(pyglet.compat_platform):
        rows = arcade.resources.resolve(":system:gamecontrollerdb.txt").read_text("utf-8").splitlines()
        add_mappings_from_string("\n".join(row for row in rows if f"platform:{system}" in row))


def is_known(device: Device) -> bool:
    """Whether its layout is on record, and not guessed."""
    return device.get_guid() == "XINPUTCONTROLLER" or get_mapping(device.get_guid()) is not None


def as_controller(device: Device) -> Controller:
    """Call once for a device: a second wrapper takes the first one's events away."""
    with warnings.catch_warnings(action="ignore"):  # of each control that the device lacks
        return Controller(device, get_mapping(device.get_guid()) or _likely_mapping(device))


def _likely_mapping(device: Device) -> dict[str, str | Relation]:
    controls = device.get_controls()
    buttons = sum(isinstance(control, Button) for control in controls)
    # SNES copies have ten buttons, and PlayStation copies twelve or more.
    order = _PLAYSTATION_ORDER if buttons == 10 or buttons >= 12 else _XBOX_ORDER
    mapping: dict[str, str | Relation] = {"name": device.name, "guid": device.get_guid()}
    for index in range(buttons):
        mapping[order[index] if index < len(order) else str(index + 1)] = Relation("button", index)
    axes = [control.name for control in controls if isinstance(control, AbsoluteAxis)]
    for index, axis in enumerate(axis for axis in axes if axis not in ("hat", "hat_x", "hat_y")):
        if axis in ("x", "y"):
            mapping[f"left{axis}"] = Relation("axis", index)
    return mapping | {name: Relation("hat0", bit) for name, bit in _HAT.items()}
