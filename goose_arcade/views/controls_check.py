"""What is plugged in and what is pressed, with what a family needs to report a fault."""

import platform
from math import ceil
from textwrap import shorten

from pyglet.gl import gl_info

from goose_arcade import __version__
from goose_arcade.controls.pad import PUSHED, Pad
from goose_arcade.controls.press import KEYBOARD, MOUSE, Press
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, RED, SMALL
from goose_arcade.ui.pad_picture import CONTROLS, draw_pad
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets.meters import draw_bar
from goose_arcade.ui.widgets.prompts import claim_name, key_cap

PADS = BODY_BOX.band(0, 486)
KEYBOARD_BOX, MOUSE_BOX = BODY_BOX.band(498, 92).row(2, gap=12)
FACTS = BODY_BOX.band(606, 156).stack(3, 52, 0)
WAY_OUT = FOOT.trimmed(left=320)
ROOMY = 200  # A pad's card of this height has a line for its model.
LETTER = 12  # the width of an average one, in a model's name
GLOW = 0.5  # seconds for which a press stays lit, so that the shortest tap is seen
HOLD_TO_LEAVE = 2.0


class ControlsCheck(Sheet):
    icon = "icons/pad"
    shows_back_prompt = False

    def __init__(self) -> None:
        super().__init__()
        self._pressed: dict[tuple[str, str], float] = {}  # by device and control, the age at its last press
        self._last: dict[str, str] = {}  # by device, the name of what it did last
        self._graphics = f"{gl_info.get_renderer()}, OpenGL {gl_info.get_version_string()}"
        self._system = f"{_system()}, Goose Arcade {__version__}"

    @property
    def lively(self) -> bool:
        return bool(self.app.devices.pads.plugged)  # A stick moves without any press.

    def title(self) -> str:
        return _("Check my controls")

    def press(self, press: Press) -> None:
        if not press.repeat:
            self._note(press)
        if press.control == "ESCAPE":
            super().press(press)
        elif press.command == "click" or (press.command == "confirm" and self.app.settings.one_button):
            self.menu.press(press)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self._longest_hold() >= HOLD_TO_LEAVE:
            self.app.mixer.play("back")
            self.go_back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        pads = self.app.devices.pads.plugged
        for pad, card in zip(pads, _cards(len(pads)), strict=False):
            self._paint_pad(canvas, pad, card)
        if not pads:
            canvas.panel("field", PADS)
            canvas.picture("icons/pad", PADS.at(0.5, 0.36), 200, alpha=0.5)
            canvas.text(
                _("No pad is plugged in. Plug one in, and it shows here."), PADS.band(-190, 130).inset(60, 0)
            )
        self._paint_device(canvas, KEYBOARD, KEYBOARD_BOX, _("Press any key"))
        self._paint_device(canvas, MOUSE, MOUSE_BOX, _("Click or scroll"))
        self._paint_facts(canvas)
        self._paint_way_out(canvas)

    def _note(self, press: Press) -> None:
        control = press.command if press.control == "dpad" else press.control
        if press.by_pad:
            name = "" if control in CONTROLS or control == "stick" else control
        elif press.device == KEYBOARD:
            name = key_cap(control).name if control else press.text.strip()
        else:
            names = {
                "click": _("Left button"),
                "back": _("Right button"),
                "scroll-up": _("Wheel up"),
                "scroll-down": _("Wheel down"),
            }
            name = names.get(press.command, "")
        if name:
            self._last[press.device] = name
        if name or press.by_pad:
            self._pressed[press.device, control] = self.age

    def _glowing(self, device: str) -> set[str]:
        return {
            control for (its, control), at in self._pressed.items() if its == device and self.age - at < GLOW
        }

    def _longest_hold(self) -> float:
        """Only of buttons pressed on this screen, so that one that is stuck can be seen."""
        held = (
            (pad.device, control)
            for pad in self.app.devices.pads.plugged
            for control in pad.held
            if control not in ("dpad", "stick")
        )
        return max((self.age - self._pressed.get(button, self.age) for button in held), default=0)

    def _paint_pad(self, canvas: Canvas, pad: Pad, card: Box) -> None:
        lit = self._glowing(pad.device) | {pad.held[name] if name == "dpad" else name for name in pad.held}
        lit |= {stick for stick, push in pad.sticks.items() if push.length() > PUSHED}
        canvas.panel("field", card)
        inside, name = card.inset(16, 12), claim_name(pad.device) if card.height > ROOMY else str(pad.number)
        if (extra := self._last.get(pad.device)) in lit:
            name = f"{name}: {extra}"  # a button that the picture lacks
        if card.height > ROOMY:
            _paint_name(canvas, name, inside.band(2, 44).row(1, 260)[0], lit=bool(lit))
            model = inside.band(-76, 76) if card.height > 2 * ROOMY else inside.band(-36, 36)
            canvas.text(self._model(pad, model), model, SMALL)
            draw_pad(canvas, inside.trimmed(10, 48, 10, model.height + 2), lit, pad.sticks)
        else:
            _paint_name(canvas, name, inside.column(0, 84).inset(0, inside.height / 5), lit=bool(lit))
            draw_pad(canvas, inside.trimmed(left=90), lit, pad.sticks)

    def _model(self, pad: Pad, room: Box) -> str:
        if original := self.app.devices.pads.twins.original_of(pad.device):
            return _("The same pad as {pad}", pad=claim_name(original))
        model = shorten(pad.name, int(room.width / LETTER), placeholder="…")
        return model if pad.known or room.height < 2 * SMALL else _("{model} (buttons guessed)", model=model)

    def _paint_device(self, canvas: Canvas, device: str, box: Box, invitation: str) -> None:
        canvas.panel("chosen" if self._glowing(device) else "field", box)
        canvas.picture(f"icons/{device}", box.column(24, 72).centre, 72)
        words = box.trimmed(116, 8, 24, 8)
        if device in self._last:
            canvas.text(self._last[device], words.trimmed(right=60), BODY + 4, align="left", heading=True)
            canvas.picture("icons/check", words.column(-52, 52).centre, 52)
        else:
            canvas.text(invitation, words, BODY, FADED_INK, align="left")

    def _paint_facts(self, canvas: Canvas) -> None:
        width, height = self.window.get_framebuffer_size()
        output = self.app.mixer.output
        facts = (
            ("gear", self._system, FADED_INK),
            ("screen", f"{width} × {height}, {self._graphics}", FADED_INK),
            ("sound", output or _("No sound output was found."), FADED_INK if output else RED),
        )
        for (icon, fact, tint), row in zip(facts, FACTS, strict=True):
            canvas.picture(f"icons/{icon}", row.column(24, 72).centre, 46)
            canvas.text(fact, row.trimmed(left=116), SMALL + 2, tint, align="left")

    def _paint_way_out(self, canvas: Canvas) -> None:
        canvas.text(_("To leave, hold any pad button or press Esc."), WAY_OUT.band(0, 56), SMALL + 2)
        draw_bar(
            canvas, WAY_OUT.at(0.15, 0.85), WAY_OUT.at(0.85, 0.85), 12, self._longest_hold() / HOLD_TO_LEAVE
        )


def _system() -> str:
    system, processor = platform.platform(terse=True), platform.machine()
    return system if processor in system else f"{system} ({processor})"


def _paint_name(canvas: Canvas, name: str, plate: Box, *, lit: bool) -> None:
    if lit:
        canvas.panel("chosen", plate)
    canvas.text(name, plate.inset(10, 2), BODY - 2, heading=True)


def _cards(count: int) -> list[Box]:
    rows = 1 if count <= 3 else 2 if count <= 8 else ceil(count / 4)
    bands = PADS.stack(rows, PADS.height, 12)
    return [card for band in bands for card in band.row(max(1, ceil(count / rows)), gap=12)]
