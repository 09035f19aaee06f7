"""Which key or button gives which command. No choice here can lock anyone out of the menus."""

from collections.abc import Mapping

from goose_arcade.controls.digits import digit_on
from goose_arcade.controls.press import Command

FIXED_KEYS: Mapping[str, Command] = {
    "ENTER": "confirm", "NUM_ENTER": "confirm", "ESCAPE": "back", "BACKSPACE": "erase", "DELETE": "erase",
    "UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right", "F11": "fullscreen",
}  # fmt: skip
USUAL_KEYS: Mapping[Command, str] = {
    "confirm": "SPACE", "back": "", "pause": "P", "up": "", "down": "", "left": "", "right": "",
}  # fmt: skip
USUAL_BUTTONS: Mapping[Command, str] = {"confirm": "a", "back": "b", "pause": "start"}
_MODIFIERS = ("SHIFT", "CTRL", "ALT", "META", "WINDOWS", "COMMAND", "OPTION", "LOCK", "FUNCTION")


def is_free_key(key: str) -> bool:
    """Digits are left for real dice and modifiers for typing."""
    return bool(key) and key not in FIXED_KEYS and digit_on(key) is None and not key.endswith(_MODIFIERS)


def rebound(bound: Mapping[Command, str], command: Command, control: str) -> dict[Command, str]:
    """Whatever had this control gets the command's old one."""
    swapped = {other: bound[command] if theirs == control else theirs for other, theirs in bound.items()}
    return swapped | {command: control}


def bound_keys(stored: Mapping[str, str]) -> Mapping[Command, str]:
    # Not every letter has a capital of its own: that of ß is SS.
    keys = {
        command: key.upper() if key.upper().lower() == key.lower() else key for command, key in stored.items()
    }
    return _over(USUAL_KEYS, {command: key for command, key in keys.items() if is_free_key(key)})


def bound_buttons(stored: Mapping[str, str]) -> Mapping[Command, str]:
    return _over(USUAL_BUTTONS, {command: button.lower() for command, button in stored.items()})


def key_command(stored: Mapping[str, str], key: str) -> Command:
    commands = {control: command for command, control in bound_keys(stored).items() if control}
    return FIXED_KEYS.get(key) or commands.get(key, "other")


def button_command(stored: Mapping[str, str], button: str) -> Command:
    bound = bound_buttons(stored)
    # Another pad may lack a chosen button, so the three usual ones always give all three commands.
    moved = [command for command, control in bound.items() if control not in USUAL_BUTTONS.values()]
    spare = [control for control in USUAL_BUTTONS.values() if control not in bound.values()]
    commands = dict(zip(spare, moved, strict=True)) | {control: command for command, control in bound.items()}
    return commands.get(button, "other")


def _over(usual: Mapping[Command, str], stored: Mapping[str, str]) -> Mapping[Command, str]:
    bound = usual
    for command in usual:
        if control := stored.get(command):
            bound = rebound(bound, command, control)
    return bound
