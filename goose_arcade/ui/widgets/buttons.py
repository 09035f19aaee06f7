"""Buttons. A screen lists its widgets afresh each frame, so they hold no state of their own."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.text import Align
from goose_arcade.render.theme import BODY, FADED_INK, SAFE, TEXT_ON, Look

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
    name: str = ""  # for the voice, if it shows no words

    @property
    def spoken(self) -> str:
        return self.name or self.help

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

    @property
    def spoken(self) -> str:
        return self.name or self.text

    def draw(self, canvas: Canvas) -> None:
        look = self.look if self.enabled else "field"
        canvas.panel(look, self.box)
        tint, alpha = (TEXT_ON[look], 1) if self.enabled else (FADED_INK, 0.4)
        words, icon = _safe(self.box.inset(min(PADDING, self.box.width / 8), 5)), icon_width(self.box)
        if self.icon and not self.text:
            canvas.picture(
                self.icon, self.box.centre, min(self.box.width, self.box.height) * 0.76, alpha=alpha
            )
            return
        words = words.trimmed(left=icon + GAP) if self.icon else words
        size, align = self.size or text_size(self.box), self.align
        covered = canvas.text(self.text, words, size, tint, align, heading=self.look == "primary")
        if self.icon:
            canvas.picture(self.icon, Point(covered.x - GAP - icon / 2, self.box.centre.y), icon, alpha=alpha)


def icon_width(box: Box) -> int:
    return min(ICON, round(box.height * 0.7), round(box.width * 0.24))


def text_size(box: Box) -> int:
    return BODY + 6 if box.height > 76 and box.width > 400 else BODY


def _safe(box: Box) -> Box:
    return box.trimmed(
        max(0, SAFE.x - box.x), 0, max(0, box.right - SAFE.right), max(0, box.bottom - SAFE.bottom)
    )
