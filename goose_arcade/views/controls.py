"""Choosing keys and buttons."""

from collections.abc import Mapping
from functools import partial

from goose_arcade.controls.bindings import bound_buttons, bound_keys, is_free_key, rebound
from goose_arcade.controls.press import Command, Press
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.prompts import button_cap, key_cap

HEADER = BODY_BOX.band(0, 66)
ROWS = BODY_BOX.trimmed(top=70).stack(7, 84, 8)
LABEL, KEY, BUTTON = (30, 560), (620, 350), (990, 350)


class Controls(Sheet):
    icon = "icons/pad"

    def title(self) -> str:
        return _("Controls")

    def widgets(self) -> list[Widget]:
        keys, buttons = bound_keys(self.app.settings.keys), bound_buttons(self.app.settings.buttons)
        always = _("Enter, Escape and the arrows always work too.")
        widgets: list[Widget] = []
        for command, row in zip(_labels(), ROWS, strict=True):
            cells, listen = row.inset(0, 6), partial(self._listen, command)
            name = key_cap(keys[command]).name or "–"
            widgets.append(
                Button(
                    f"key/{command}",
                    cells.column(*KEY),
                    partial(listen, pad=False),
                    name,
                    help=always,
                    name=f"{_labels()[command]}: {name}",
                )
            )
            if command in buttons:
                widgets.append(
                    Button(
                        f"pad/{command}",
                        cells.column(*BUTTON),
                        partial(listen, pad=True),
                        *button_cap(buttons[command]),
                        name=f"{_labels()[command]}: {buttons[command]}",
                    )
                )
        reset = partial(self.app.change, keys={}, buttons={})
        return [
            *widgets,
            self.back_button(),
            Button("check", FOOT.column(330, 600), self._check, _("Check my controls"), "icons/pad"),
            Button("reset", FOOT.column(-380, 380), reset, _("Reset"), "icons/undo"),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.picture("icons/keyboard", HEADER.column(*KEY).centre, 76)
        canvas.picture("icons/pad", HEADER.column(*BUTTON).centre, 76)
        for (command, label), row in zip(_labels().items(), ROWS, strict=True):
            canvas.panel("field", row)
            canvas.text(label, row.column(*LABEL), align="left")
            if command not in bound_buttons({}):
                canvas.picture("icons/pad-dpad", row.column(*BUTTON).centre, 56)

    def _check(self) -> None:
        """It takes this page's place, so that Settings are never more than one Back away."""
        self.navigator.swap(self.screens.controls_check())

    def _listen(self, command: Command, *, pad: bool) -> None:
        def heard(press: Press) -> bool:
            settings = self.app.settings
            if pad and press.by_pad:
                self.app.change(buttons=rebound(bound_buttons(settings.buttons), command, press.control))
            elif not pad and not press.by_pad and is_free_key(press.control):
                self.app.change(keys=rebound(bound_keys(settings.keys), command, press.control))
            else:
                return False
            return True

        action = _labels()[command]
        request = (
            _("Press the pad button for: {action}", action=action)
            if pad
            else _("Press the key for: {action}", action=action)
        )
        self.navigator.open(self.screens.button_request(request, heard))


def _labels() -> Mapping[Command, str]:
    return {
        "confirm": _("Throw, or choose"),
        "back": _("Back"),
        "pause": _("Pause"),
        "up": _("Up"),
        "down": _("Down"),
        "left": _("Left"),
        "right": _("Right"),
    }
