"""Rows that each show one field of something, such as the settings or a square, and change it at once."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from goose_arcade.engine.reels import LONGEST_DELAY_MS
from goose_arcade.language import _
from goose_arcade.language.formats import percent
from goose_arcade.render.box import Box
from goose_arcade.ui.widgets.rows import Chooser, Slider, Switch


def numbers(low: int, high: int) -> dict[int, str]:
    return {number: str(number) for number in range(low, high + 1)}


class Looks(TypedDict, total=False):
    icon: str
    help: str
    share: float


class Fields:
    """Each row takes the next box, and has its field's name as its key."""

    def __init__(self, thing: object, change: Callable[..., object], boxes: Iterable[Box]) -> None:
        """`change` is called with a field's name as the keyword for its new value."""
        self._thing, self._change, self._boxes = thing, change, iter(boxes)

    def next_box(self) -> Box:
        return next(self._boxes)

    def switch(self, name: str, label: str, **looks: Unpack[Looks]) -> Switch:
        return Switch(name, self.next_box(), label, getattr(self._thing, name), self._setter(name), **looks)

    def chooser(
        self, name: str, label: str, options: Mapping[Any, str], **looks: Unpack[Looks]
    ) -> Chooser[Any]:
        value = getattr(self._thing, name)
        return Chooser(name, self.next_box(), label, options, value, self._setter(name), **looks)

    def volume(self, name: str, label: str, icon: str) -> Slider:
        shown = percent(getattr(self._thing, name) / 100)
        return replace(self._slider(name, label, 100, shown, icon=icon), sound="")

    def delay(self) -> Slider:
        name = "delay_ms"
        help = _("If the reels always stop late, your television is slow. Practice finds the right delay.")
        shown = f"{getattr(self._thing, name)} ms"
        return self._slider(
            name, _("Television delay"), LONGEST_DELAY_MS, shown, icon="icons/screen", help=help
        )

    def _slider(self, name: str, label: str, most: int, shown: str, **looks: Unpack[Looks]) -> Slider:
        value = getattr(self._thing, name)
        return Slider(name, self.next_box(), label, value, most, shown, self._setter(name), **looks)

    def _setter(self, name: str) -> Callable[[object], object]:
        return lambda value: self._change(**{name: value})
