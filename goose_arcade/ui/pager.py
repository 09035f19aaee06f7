"""A list that is too long for its box, a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from goose_arcade.ui.box import Box
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.widgets import Button, Widget

Item = TypeVar("Item")


class Pager:
    def __init__(self, box: Box, per_page: int) -> None:
        self._box, self._per_page = box, per_page
        self._page, self._pages = 0, 1

    def page_of(self, items: Sequence[Item]) -> Sequence[Item]:
        self._pages = max(1, ceil(len(items) / self._per_page))
        self._page = min(self._page, self._pages - 1)
        return items[self._page * self._per_page :][: self._per_page]

    def show(self, index: int) -> None:
        self._page = index // self._per_page

    def turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages

    def widgets(self) -> list[Widget]:
        if self._pages == 1:
            return []
        return [
            Button(
                "page-back", self._box.strip(0, 110), lambda: self.turn(-1), icon="icons/left", sound="move"
            ),
            Button(
                "page-on", self._box.strip(-110, 110), lambda: self.turn(1), icon="icons/right", sound="move"
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self._pages > 1:
            canvas.text(f"{self._page + 1} / {self._pages}", self._box.inset(114, 0))
