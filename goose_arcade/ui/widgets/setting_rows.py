"""Rows that show one setting and change it at once."""

from collections.abc import Mapping

from goose_arcade.engine.reels import LONGEST_DELAY_MS
from goose_arcade.language import _
from goose_arcade.language.formats import percent
from goose_arcade.render.box import Box
from goose_arcade.ui.app import App
from goose_arcade.ui.widgets import Chooser, Option, Slider, Switch


class SettingRows:
    """Each row takes the next box, and has its setting's name as its key."""

    def __init__(self, app: App, boxes: list[Box]) -> None:
        self._app, self._boxes = app, iter(boxes)

    def next_box(self) -> Box:
        return next(self._boxes)

    def switch(self, name: str, label: str, icon: str, help: str = "") -> Switch:
        on = getattr(self._app.settings, name)
        return Switch(
            name, self.next_box(), label, on, lambda on: self._set(name, on), icon=f"icons/{icon}", help=help
        )

    def chooser(
        self, name: str, label: str, icon: str, options: Mapping[Option, str], help: str = ""
    ) -> Chooser[Option]:
        value, box = getattr(self._app.settings, name), self.next_box()
        return Chooser(
            name,
            box,
            label,
            options,
            value,
            lambda new: self._set(name, new),
            icon=f"icons/{icon}",
            help=help,
        )

    def volume(self, name: str, label: str, icon: str) -> Slider:
        def slide(volume: int) -> None:
            self._set(name, volume)
            if name == "sound_volume":
                self._app.mixer.play("hop-5")

        value = getattr(self._app.settings, name)
        return Slider(
            name,
            self.next_box(),
            label,
            value,
            100,
            percent(value / 100),
            slide,
            icon=f"icons/{icon}",
            sound="",
        )

    def delay(self) -> Slider:
        value = self._app.settings.delay_ms
        return Slider(
            "delay_ms",
            self.next_box(),
            _("Television delay"),
            value,
            LONGEST_DELAY_MS,
            f"{value} ms",
            lambda delay: self._set("delay_ms", delay),
            icon="icons/screen",
            help=_("If the reels always stop late, your television is slow. Practice finds the right delay."),
        )

    def _set(self, name: str, value: object) -> None:
        self._app.change(**{name: value})
