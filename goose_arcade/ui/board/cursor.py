"""The squares as widgets, so that a pad, the arrows or the mouse can point at them."""

from collections.abc import Callable, Iterable
from functools import partial

from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.rules import Rules
from goose_arcade.language.rulebook import square_title
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.board.numbers import draw_small_number
from goose_arcade.ui.board.squares import square_box
from goose_arcade.ui.widgets import Tile, Widget

PREFIX = "square/"


def square_widgets(
    rules: Rules, numbers: Iterable[int], act: Callable[[int], object], sound: str = "confirm"
) -> list[Widget]:
    return [
        Tile(
            f"{PREFIX}{number}",
            square_box(rules, number),
            partial(act, number),
            sound=sound,
            name=square_title(rules, number),
        )
        for number in numbers
    ]


def square_in(focus: str) -> int | None:
    return int(focus.removeprefix(PREFIX)) if focus.startswith(PREFIX) else None


def draw_over_cursor(canvas: Canvas, rules: Rules, focus: str) -> None:
    """The ring runs right through the number under a picture."""
    if (number := square_in(focus)) and number != rules.finish and square_picture(rules, number):
        draw_small_number(canvas, rules, number)
