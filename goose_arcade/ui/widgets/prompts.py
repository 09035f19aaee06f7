"""What to press, in the terms of the device in the player's hands."""

from math import inf
from typing import NamedTuple

from goose_arcade.controls.bindings import bound_buttons, bound_keys
from goose_arcade.controls.claims import KEY, device_of, is_phone
from goose_arcade.controls.press import KEYBOARD, MOUSE, Command
from goose_arcade.language import _
from goose_arcade.quirks.key_names import UNNAMED, printed_on
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lettering import TEXT, advance
from goose_arcade.render.theme import BODY, CREAM, INK, SMALL, Tint
from goose_arcade.storage.settings import Settings

_BUTTON_ICONS = {"a": "south", "b": "east", "x": "west", "y": "north", "start": "start"}
_BUTTON_NAMES = {
    "leftshoulder": "L1",
    "rightshoulder": "R1",
    "leftstick": "L3",
    "rightstick": "R3",
    "back": "Select",
}
CAP_HEIGHT = 42
GOES_ON = ("ENTER", "NUM_ENTER", "start")  # where any other button may be somebody's own


class Cap(NamedTuple):
    """A key or button as it is shown: a picture, or else its name."""

    name: str = ""
    icon: str = ""

    @property
    def width(self) -> float:
        return (
            CAP_HEIGHT + 6 if self.icon else min(190, max(CAP_HEIGHT, advance(self.name, TEXT, SMALL) + 28))
        )


PHONE_CAP = Cap(icon="icons/phone")
_QUARTER_CAPS = {
    "left": Cap("L"), "right": Cap("R"),
    "dpad": Cap(icon="icons/pad-dpad"), "face": Cap(icon="icons/pad-south"),
}  # fmt: skip


def key_cap(key: str) -> Cap:
    # Translators: the names printed on these three keys.
    names = {"SPACE": _("Space"), "ENTER": _("Enter"), "ESCAPE": _("Esc")}
    spelt = key.replace(UNNAMED, "#").replace("_", " ").capitalize()[:14]
    return Cap(names.get(key) or printed_on(key) or spelt)


def button_cap(button: str) -> Cap:
    if button in _BUTTON_ICONS:
        return Cap(icon=f"icons/pad-{_BUTTON_ICONS[button]}")
    return Cap(_BUTTON_NAMES.get(button, button.capitalize()[:14]))


def cap_for(command: Command, device: str, settings: Settings) -> Cap:
    """The device may also be a claim."""
    if is_phone(device):
        return PHONE_CAP
    if device == MOUSE:
        return Cap(icon="icons/mouse")
    if device == KEYBOARD:
        return key_cap(bound_keys(settings.keys)["confirm"] if command == "confirm" else "ESCAPE")
    if device.startswith(KEY):
        return key_cap(device.removeprefix(KEY))
    if quarter := device.partition("/")[2]:
        return _QUARTER_CAPS[quarter]
    return button_cap(bound_buttons(settings.buttons)[command])


def go_on_cap(device: str) -> Cap:
    return button_cap("start") if device.startswith("pad") else key_cap("ENTER")


def claim_name(claim: str) -> str:
    if is_phone(claim):
        return _("Phone")
    if claim.startswith(KEY):
        return _("Key {key}", key=key_cap(claim.removeprefix(KEY)).name)
    return _("Mouse") if claim == MOUSE else _("Pad {number}", number=device_of(claim).split(":")[1])


def draw_cap(canvas: Canvas, box: Box, cap: Cap, widest: float = inf) -> None:
    if cap.icon:
        canvas.picture(cap.icon, box.centre, CAP_HEIGHT + 6)
    else:
        key = Box.around(box.centre, min(widest, cap.width), CAP_HEIGHT)
        canvas.panel("dark", key)
        if cap == key_cap("SPACE") and cap.width > widest:
            canvas.fill(key.inset(14, 0).band(-16, 5), CREAM)  # No room for the word, so it shows as a bar.
        else:
            canvas.text(cap.name, key.inset(8, 6), SMALL, CREAM)


def draw_prompt(canvas: Canvas, box: Box, cap: Cap, text: str, size: int = BODY, tint: Tint = INK) -> None:
    """The cap and its meaning, together in the middle of the box."""
    words = canvas.text(text, box.trimmed(left=cap.width + 14), size, tint)
    draw_cap(canvas, Box(words.x - cap.width - 14, box.y, cap.width, box.height), cap)
