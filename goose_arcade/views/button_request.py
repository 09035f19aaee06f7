"""Waiting for one key or button. It gives up by itself, since on a pad every button is an answer."""

from collections.abc import Callable

from goose_arcade.controls.press import DIRECTIONS, Press
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.dialog import ANSWERS, Dialog
from goose_arcade.ui.widgets.meters import draw_bar

PATIENCE = 8.0


class ButtonRequest(Dialog):
    def __init__(self, request: str, heard: Callable[[Press], bool]) -> None:
        """`heard` says whether it could use the press."""
        super().__init__(request, "icons/pad")
        self._heard = heard

    def press(self, press: Press) -> None:
        if press.command == "click" or press.control == "ESCAPE" or (press.point and press.command == "back"):
            self.go_back()
        elif press.control and not press.repeat and not (press.by_pad and press.command in DIRECTIONS):
            if self._heard(press):
                self.app.mixer.play("confirm")
                self.go_back()
            else:
                self.app.mixer.play("refuse")
                self.app.toasts.tell(_("That one cannot be used here. Try another."))

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.age > PATIENCE:
            self.go_back()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_bar(canvas, ANSWERS.at(0.1, 0.5), ANSWERS.at(0.9, 0.5), 18, 1 - self.age / PATIENCE)
