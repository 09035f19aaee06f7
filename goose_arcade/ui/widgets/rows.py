"""Widgets with a label on the left and a value on the right."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from goose_arcade.animation.spiral import Point
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, GREEN, INK
from goose_arcade.ui.widgets.buttons import PADDING, Widget, icon_width, text_size
from goose_arcade.ui.widgets.meters import draw_bar

Option = TypeVar("Option")


@dataclass
class Row(Widget):
    """A label on the left and its value on the right."""

    label: str
    _: KW_ONLY
    icon: str = ""
    share: float = 0.5  # of the width, for the value

    @property
    def size(self) -> int:
        return text_size(self.box) if self.icon else BODY - 2

    @property
    def value_box(self) -> Box:
        return self.box.trimmed(left=self.box.width * (1 - self.share), right=PADDING / 2)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("field", self.box)
        words, icon = self.box.inset(PADDING, 4), icon_width(self.box)
        if self.icon:
            canvas.picture(self.icon, words.column(0, icon).centre, icon)
            words = words.trimmed(left=icon + PADDING)
        canvas.text(self.label, words._replace(width=self.value_box.x - words.x), self.size, align="left")


@dataclass
class Chooser(Row, Generic[Option]):
    options: Mapping[Option, str]
    value: Option
    choose: Callable[[Option], object]

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self.options.get(self.value, self.value)}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box = self.value_box
        canvas.picture("icons/left", box.column(0, 40).centre, 42)
        canvas.picture("icons/right", box.column(-40, 40).centre, 42)
        canvas.text(self.options.get(self.value, str(self.value)), box.inset(40, 4), self.size)

    def activate(self, point: Point | None) -> None:
        self.adjust(
            -1 if point and self.value_box.x - PADDING < point.x < self.value_box.at(0.35, 0).x else 1
        )

    def adjust(self, step: int) -> bool:
        values = list(self.options)
        self.choose(values[(values.index(self.value) + step) % len(values) if self.value in values else 0])
        return True


@dataclass
class Switch(Row):
    on: bool
    turn: Callable[[bool], object]
    _: KW_ONLY
    share: float = 0.24

    @property
    def spoken(self) -> str:
        return f"{self.label}: {_('On') if self.on else _('Off')}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        track = Box.around(self.box.column(-116, 100).centre, 96, 46)
        canvas.panel("flat", track, tint=GREEN if self.on else FADED_INK)
        knob = track.at(0.74 if self.on else 0.26, 0.5)
        canvas.picture("props/bubble", knob, 52)
        canvas.picture("icons/check" if self.on else "icons/cross", knob, 34)

    def activate(self, point: Point | None) -> None:
        self.turn(not self.on)


@dataclass
class Slider(Row):
    value: int
    most: int
    shown: str
    slide: Callable[[int], object]
    step: int = 10

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self.shown}"

    @property
    def track(self) -> Box:
        return self.value_box.trimmed(left=24, right=160)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_bar(canvas, self.track.at(0, 0.5), self.track.at(1, 0.5), 14, self.value / self.most)
        canvas.picture("props/coin", self.track.at(self.value / self.most, 0.5), 52)
        canvas.text(self.shown, self.value_box.column(-132, 122), tint=INK, align="right")

    def activate(self, point: Point | None) -> None:
        if point:
            self.drag(point)
        else:
            self.slide(0 if self.value == self.most else min(self.most, self.value + self.step))

    def adjust(self, step: int) -> bool:
        self._slide_to(self.value + step * self.step)
        return True

    def drag(self, point: Point) -> None:
        if point.x > self.value_box.x - PADDING:
            self._slide_to(
                round((point.x - self.track.x) / self.track.width * self.most / self.step) * self.step
            )

    def _slide_to(self, value: int) -> None:
        if (value := min(self.most, max(0, value))) != self.value:
            self.slide(value)


def with_none(label: str, options: Mapping[Option, str]) -> Mapping[Option | None, str]:
    return dict([(None, label), *options.items()])
