"""Rows that show one setting and change it at once."""

from collections.abc import Callable, Mapping

from goose_arcade.engine.reels import LONGEST_DELAY_MS
from goose_arcade.language import _
from goose_arcade.language.formats import percent
from goose_arcade.render.box import Box
from goose_arcade.storage.settings import Settings
from goose_arcade.ui.widgets import Chooser, Option, Slider, Switch


class SettingRows:
    """Each row takes the next box, and has its setting's name as its key."""

    def __init__(self, settings: Settings, change: Callable[..., object], boxes: list[Box]) -> None:
        """`change` is called with a setting's name as the keyword for its new value."""
        self._settings, self._change, self._boxes = settings, change, iter(boxes)

    def next_box(self) -> Box:
        return next(self._boxes)

    def switch(self, name: str, label: str, icon: str, help: str = "") -> Switch:
        on = getattr(self._settings, name)
        return Switch(
            name, self.next_box(), label, on, lambda on: self._set(name, on), icon=f"icons/{icon}", help=help
        )

    def chooser(
        self, name: str, label: str, icon: str, options: Mapping[Option, str], help: str = ""
    ) -> Chooser[Option]:
        value, box = getattr(self._settings, name), self.next_box()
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

    def volume(self, name: str, label: str, icon: str, try_out: Callable[[], object] | None = None) -> Slider:
        """`try_out` lets the new volume be heard."""

        def slide(volume: int) -> None:
            self._set(name, volume)
            if try_out:
                try_out()

        value = getattr(self._settings, name)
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
        value = self._settings.delay_ms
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
        self._change(**{name: value})
