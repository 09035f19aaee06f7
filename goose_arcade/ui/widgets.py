"""Buttons and their kin. A screen lists them afresh each frame, so they hold no state of their own."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from goose_arcade.motion.spiral import Point
from goose_arcade.ui.box import Box
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.drawing.stamps import Align
from goose_arcade.ui.theme import BODY, FADED_INK, GREEN, INK, SAFE, SAND, TEXT_ON, Look

Option = TypeVar("Option")
ICON = 64
PADDING, GAP = 20, 10


@dataclass
class Widget:
    key: str  # keeps the focus from frame to frame
    box: Box
    _: KW_ONLY
    enabled: bool = True
    help: str = ""
    sound: str = "confirm"

    def draw(self, canvas: Canvas) -> None:
        """A plain widget is a place to point at, which the screen paints."""

    def activate(self, point: Point | None) -> None:
        """The confirm button was pressed or, given a point, the mouse clicked."""

    def adjust(self, step: int) -> bool:
        """Left or right was pressed. False leaves the press to move the focus."""
        return False

    def drag(self, point: Point) -> None:
        """The mouse moved with its button down."""


@dataclass
class Tile(Widget):
    """A button that the screen paints."""

    act: Callable[[], object]

    def activate(self, point: Point | None) -> None:
        self.act()


@dataclass
class Button(Tile):
    text: str = ""
    icon: str = ""
    look: Look = "button"
    size: int = 0  # of the text; 0 suits it to the button
    align: Align = "centre"

    def draw(self, canvas: Canvas) -> None:
        look = self.look if self.enabled else "field"
        canvas.panel(look, self.box)
        tint, alpha = (TEXT_ON[look], 1) if self.enabled else (FADED_INK, 0.4)
        words, icon = _safe(self.box.inset(min(PADDING, self.box.width / 8), 5)), _icon_width(self.box)
        if self.icon and not self.text:
            canvas.picture(
                self.icon, self.box.centre, min(self.box.width, self.box.height) * 0.76, alpha=alpha
            )
            return
        words = words.trimmed(left=icon + GAP) if self.icon else words
        size, align = self.size or _text_size(self.box), self.align
        covered = canvas.text(self.text, words, size, tint, align, heading=self.look == "primary")
        if self.icon:
            canvas.picture(self.icon, Point(covered.x - GAP - icon / 2, self.box.centre.y), icon, alpha=alpha)


@dataclass
class Row(Widget):
    """A label on the left and its value on the right."""

    label: str
    _: KW_ONLY
    icon: str = ""
    share: float = 0.5  # of the width, for the value

    @property
    def size(self) -> int:
        return _text_size(self.box) if self.icon else BODY - 2

    @property
    def value_box(self) -> Box:
        return self.box.trimmed(left=self.box.width * (1 - self.share), right=PADDING / 2)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("field", self.box)
        words, icon = self.box.inset(PADDING, 4), _icon_width(self.box)
        if self.icon:
            canvas.picture(self.icon, words.strip(0, icon).centre, icon)
            words = words.trimmed(left=icon + PADDING)
        canvas.text(self.label, words._replace(width=self.value_box.x - words.x), self.size, align="left")


@dataclass
class Chooser(Row, Generic[Option]):
    options: Mapping[Option, str]
    value: Option
    choose: Callable[[Option], object]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box = self.value_box
        canvas.picture("icons/left", box.strip(0, 40).centre, 42)
        canvas.picture("icons/right", box.strip(-40, 40).centre, 42)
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

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        track = Box.around(self.box.strip(-116, 100).centre, 96, 46)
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
    def track(self) -> Box:
        return self.value_box.trimmed(left=24, right=160)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        knob = self.track.at(self.value / self.most, 0.5)
        canvas.line(self.track.at(0, 0.5), self.track.at(1, 0.5), 14, SAND)
        canvas.line(self.track.at(0, 0.5), knob, 14, GREEN)
        canvas.picture("props/coin", knob, 52)
        canvas.text(self.shown, self.value_box.strip(-132, 122), tint=INK, align="right")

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


def _icon_width(box: Box) -> int:
    return min(ICON, round(box.height * 0.7), round(box.width * 0.24))


def _text_size(box: Box) -> int:
    return BODY + 6 if box.height > 76 and box.width > 400 else BODY


def _safe(box: Box) -> Box:
    return box.trimmed(
        max(0, SAFE.x - box.x), 0, max(0, box.right - SAFE.right), max(0, box.bottom - SAFE.bottom)
    )
