"""The rows for what most often differs between printed boxes: the dice, the maze and Death."""

from collections.abc import Iterator
from dataclasses import replace

from goose_arcade.engine.house_rules import with_square
from goose_arcade.engine.rules import START, Rules
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.ui.rules.rule_rows import NARROW, Change, dice_row, target_name
from goose_arcade.ui.widgets import Chooser, Widget

MAZE, DEATH = 42, 58
USUAL_TARGETS = {MAZE: (30, 37, 39), DEATH: (START, 1)}
PREFIX = "target/"


def has_box_rows(rules: Rules) -> bool:
    return all(rules.square(number).go_to is not None for number in USUAL_TARGETS)


def box_rows(rules: Rules, original: Rules, boxes: Iterator[Box], change: Change) -> list[Widget]:
    def row(number: int, label: str) -> Widget:
        square = rules.square(number)
        targets = sorted({*USUAL_TARGETS[number], original.square(number).go_to or START})
        return Chooser(
            f"{PREFIX}{number}",
            next(boxes),
            label,
            {target: target_name(target) for target in targets},
            square.go_to or START,
            lambda target: change(with_square(rules, number, replace(square, go_to=target))),
            share=NARROW,
        )

    return [
        dice_row(rules, boxes, change),
        row(MAZE, _("The maze sends you to")),
        row(DEATH, _("Death sends you to")),
    ]


def square_of(focus: str) -> int | None:
    """The square that the focused row is about."""
    return int(focus.removeprefix(PREFIX)) if focus.startswith(PREFIX) else None
