"""A list that is too long for its box, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.widgets import Button, Widget

Item = TypeVar("Item")
ARROW_WIDTH = 110


class Pager(Generic[Item]):
    def __init__(self, box: Box, per_page: int, items: Callable[[], Sequence[Item]]) -> None:
        """The items are asked for afresh each time, so the list may grow and shrink."""
        self._box, self._per_page, self._items = box, per_page, items
        self._turned_to = 0

    @property
    def page(self) -> Sequence[Item]:
        return self._pages_from_here(1)

    @property
    def page_and_next(self) -> Sequence[Item]:
        return self._pages_from_here(2)

    def show(self, item: Item) -> None:
        self._turned_to = self._items().index(item) // self._per_page

    def turn(self, step: int) -> None:
        self._turned_to = (self._number + step) % self._pages

    def widgets(self) -> list[Widget]:
        if self._pages == 1:
            return []
        back, on = self._box.column(0, ARROW_WIDTH), self._box.column(-ARROW_WIDTH, ARROW_WIDTH)
        return [
            Button(
                "page-back",
                back,
                partial(self.turn, -1),
                icon="icons/left",
                name=_("Previous page"),
                sound="move",
            ),
            Button(
                "page-on", on, partial(self.turn, 1), icon="icons/right", name=_("Next page"), sound="move"
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        if self._pages > 1:
            canvas.text(f"{self._number + 1} / {self._pages}", self._box.inset(ARROW_WIDTH + 4, 0))

    def _pages_from_here(self, pages: int) -> Sequence[Item]:
        first = self._number * self._per_page
        return self._items()[first : first + pages * self._per_page]

    @property
    def _pages(self) -> int:
        return max(1, ceil(len(self._items()) / self._per_page))

    @property
    def _number(self) -> int:
        return min(self._turned_to, self._pages - 1)
