"""The base of every view: a backdrop, something painted on it, and a list of widgets."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ParamSpec, Protocol, cast

import arcade

from goose_arcade.controls.press import Command, Press
from goose_arcade.language import _
from goose_arcade.phones.showing import Scene
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.storage.disk import cause
from goose_arcade.storage.reading import BadFileError
from goose_arcade.ui.app import App
from goose_arcade.ui.navigation import Navigator
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.menu import Menu
from goose_arcade.ui.widgets.pager import Pager
from goose_arcade.ui.widgets.prompts import Cap, cap_for

Given = ParamSpec("Given")


class Host(Protocol):
    """What a screen needs of its window."""

    app: App
    navigator: "Navigator[Screen]"
    canvas: Canvas

    def clipboard(self) -> str: ...


class Screen(arcade.View):
    first_focus = ""
    scene: Scene | None = None  # what it is to the phones; None for a menu
    for_little_ones = False
    back_box: Box

    def __init__(self) -> None:
        super().__init__()
        self._host = cast(Host, self.window)
        self.app = self._host.app
        self.navigator = self._host.navigator
        self.screens = self.navigator.screens
        self.menu = Menu(self.widgets, self.app.mixer.play, self.first_focus)
        self.pager: Pager[Any] | None = None
        self.age = 0.0  # seconds for which it has been up

    @property
    def lively(self) -> bool:
        """Whether something moves that needs every frame."""
        return False

    @property
    def toast_room(self) -> Box:
        return Box(250, 46, 1420, 124)

    @property
    def spins_reels(self) -> bool:
        """Whether presses are being matched to frames, so that `shown` must be exact."""
        return False

    @property
    def reduced_motion(self) -> bool:
        return self.app.settings.reduced_motion

    def title(self) -> str:
        """What the voice says as it comes up."""
        return ""

    def widgets(self) -> list[Widget]:
        return []

    def paint(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        """Draw what lies over them."""

    def press(self, press: Press) -> None:
        if press.command in ("back", "pause"):
            self.app.mixer.play("back")
            self.go_back()
        elif self.pager and press.command in ("scroll-up", "scroll-down"):
            self.pager.turn(1 if press.command == "scroll-down" else -1)
        else:
            self.menu.press(press)

    def go_back(self) -> None:
        self.navigator.back()

    def opens(
        self, screen: Callable[Given, "Screen"], *given: Given.args, **named: Given.kwargs
    ) -> Callable[[], None]:
        """What a button does that leads to this screen."""
        return lambda: self.navigator.open(screen(*given, **named))

    def back_button(self) -> Button:
        return Button("back", self.back_box, self.go_back, _("Back"), "icons/left", sound="back")

    def done_button(self, box: Box, act: Callable[[], object] | None = None) -> Button:
        return Button("done", box, act or self.go_back, _("Done"), "icons/check", "primary")

    def take_deck(self, keep: Callable[[], str]) -> None:
        """A deck was dropped or pasted. Calling `keep` puts it in the folder, and gives its key."""
        try:
            key = keep()
        except BadFileError as error:
            self.app.toasts.tell(str(error))
        except OSError as error:
            self.app.toasts.tell(_("The deck cannot be kept: {cause}.", cause=cause(error)))
        else:
            self.use_deck(key)

    def use_deck(self, key: str) -> None:
        self.app.toasts.tell(_("“{name}” is now among the decks of Quiz.", name=Path(key).stem))

    def refresh(self) -> None:
        """Catch up with whatever other screens have changed."""

    def shown(self, at: float) -> None:
        """The frame that was drawn last is on the screen from this moment."""

    def close(self) -> None:
        """The whole pile of screens is being put away."""

    def cap(self, command: Command) -> Cap:
        return cap_for(command, self.app.devices.last, self.app.settings)

    def on_show_view(self) -> None:
        self.refresh()

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        if self.app.settings.one_button:
            self.menu.scan(delta_time)

    def on_draw(self) -> None:
        canvas = self._host.canvas
        self.paint(canvas)
        self.paint_over(canvas, self.menu.draw(canvas))
        if self.pager:
            self.pager.draw(canvas)
