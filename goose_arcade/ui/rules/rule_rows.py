"""The editor's rows: for the rules of the whole board, and for the dice."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from goose_arcade.engine.house_rules import on_board, with_opening
from goose_arcade.engine.rules import EVERY_THROW, HIGHEST_AMOUNT, MOST_EGGS, START, Dice, Rules, low_first
from goose_arcade.language import _, rulebook
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY
from goose_arcade.storage.rule_folder import board_title
from goose_arcade.storage.rule_format import known_boards
from goose_arcade.ui.board.squares import draw_trail
from goose_arcade.ui.widgets import Chooser, Widget
from goose_arcade.ui.widgets.fields import Fields, numbers

Change = Callable[[Rules], object]
AMOUNTS = numbers(0, HIGHEST_AMOUNT)
SWITCH, NARROW, HALF, WIDE = 0.28, 0.44, 0.52, 0.6  # of a row, for its value


def _fields(rules: Rules, boxes: Iterator[Box], change: Change) -> Fields:
    return Fields(rules, lambda **changes: change(replace(rules, **changes)), boxes)


def board_rows(rules: Rules, boxes: Iterator[Box], change: Change) -> list[Widget]:
    rows = _fields(rules, boxes, change)

    def choice(name: str, label: str, choices: Mapping[Any, rulebook.Choice]) -> Widget:
        labels = {value: choice.label for value, choice in choices.items()}
        return rows.chooser(name, label, labels, share=WIDE, help=choices[getattr(rules, name)].sentence)

    return [
        choice("overshoot", _("Past {finish}", finish=rules.finish), rulebook.overshoots(rules)),
        choice("occupied", _("Square taken"), rulebook.company()),
        *(
            rows.chooser(key, label, AMOUNTS, share=WIDE, help=help)
            for key, label, help in rulebook.stakes(rules)
        ),
    ]


def place_rows(rules: Rules, found: Rules, boxes: Iterator[Box], change: Change) -> list[Widget]:
    """Each board starts from the rules as they were `found`, so that trying a short one loses nothing."""

    def move(name: str) -> None:
        kept = replace(found, eggs=rules.eggs, everyone_finishes=rules.everyone_finishes)
        change(on_board(kept, known_boards()[name]))

    rows, places = _fields(rules, boxes, change), {name: board_title(name) for name in known_boards()}
    return [
        Chooser("board", next(boxes), _("Place"), places, rules.board.name, move, share=0.7),
        rows.chooser("eggs", _("Eggs to begin with"), numbers(0, MOST_EGGS), share=NARROW),
        rows.switch("everyone_finishes", _("Everyone comes home"), share=SWITCH),
    ]


def dice_row(rules: Rules, boxes: Iterator[Box], change: Change, late: int | None = None) -> Widget:
    """Two dice or one. Given `late`, also one die from that square on."""
    options = {None: _("Two dice"), START: _("One die")} | ({late: _("One near the end")} if late else {})
    row = _fields(rules, boxes, change).chooser("one_die_from", _("Throw with"), options, share=WIDE)
    return replace(row, key="dice")


def dice_rows(
    rules: Rules, late: int, dice: Dice, boxes: Iterator[Box], pick: Callable[[Dice], object], change: Change
) -> list[Widget]:
    """How many dice there are and, if there are two at Start, where the opening throw `dice` leads."""

    def lead(target: int | None) -> None:
        change(with_opening(rules, dice, target))

    rows = [dice_row(rules, boxes, change, late)]
    if rules.one_die_from == START:
        return rows
    if rules.one_die_from:
        fields, squares = _fields(rules, boxes, change), numbers(START + 1, rules.finish - 1)
        rows.append(fields.chooser("one_die_from", _("One die from square"), squares, share=NARROW))
    throws = {throw: "{} + {}".format(*throw) for throw in EVERY_THROW if throw == low_first(throw)}
    target = rules.opening.get(dice)
    return [
        *rows,
        Chooser("throw", next(boxes), _("From Start, a throw of"), throws, dice, pick, share=NARROW),
        Chooser(
            "target", next(boxes), _("Goes to"), targets(sum(dice), rules.finish), target, lead, share=HALF
        ),
    ]


def draw_openings(canvas: Canvas, rules: Rules, dice: Dice, room: Box) -> None:
    """List the opening throws, and show on the board where `dice` leads."""
    if rules.one_die_from == START:
        canvas.text(_("With one die there are no opening throws."), room, BODY)
        return
    listing = [f"{low}+{high}:\u00a0{target}" for (low, high), target in sorted(rules.opening.items())]
    canvas.text("  ".join(listing) or _("No throw is special."), room, BODY + 4)
    if rules.opening.get(dice):
        draw_trail(canvas, rules, START, rules.opening[dice])


def targets(here: int, finish: int) -> dict[int | None, str]:
    """Every square, with "nowhere" in the place of this one, so that near targets take few presses."""
    return dict(
        (None, "–") if number == here else (number, target_name(number)) for number in range(finish + 1)
    )


def target_name(number: int) -> str:
    return _("Start") if number == START else str(number)
