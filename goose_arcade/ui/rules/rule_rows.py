"""The editor's rows: for one square, for the opening throws, and for the rules of the whole board."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from goose_arcade.engine.house_rules import with_opening, with_picture, with_square
from goose_arcade.engine.rules import EVERY_THROW, FINISH, HIGHEST_AMOUNT, START, Dice, Rules, low_first
from goose_arcade.language import _, names, rulebook
from goose_arcade.render.box import Box
from goose_arcade.ui.widgets import Chooser, Option, Switch, Widget, with_none

Change = Callable[[Rules], object]
HELD = HIGHEST_AMOUNT + 1
AMOUNTS = {amount: str(amount) for amount in range(HIGHEST_AMOUNT + 1)}
NARROW, WIDE = 0.44, 0.6


def board_rows(rules: Rules, boxes: Iterator[Box], change: Change) -> list[Widget]:
    def row(name: str, label: str, options: Mapping[Any, str], help: str) -> Widget:
        def choose(value: object) -> None:
            changes: dict[str, Any] = {name: value}
            change(replace(rules, **changes))

        return Chooser(name, next(boxes), label, options, getattr(rules, name), choose, share=WIDE, help=help)

    overshoots = {"bounce": _("Bounce"), "lost": _("Stay put"), "restart": _("To Start")}
    company = {"share": _("Share it"), "back": _("Go back"), "swap": _("Swap"), "leap": _("Leapfrog")}
    return [
        row("overshoot", _("Past 63"), overshoots, rulebook.overshoots()[rules.overshoot]),
        row("occupied", _("Square taken"), company, rulebook.company()[rules.occupied]),
        row("ante", _("Ante"), AMOUNTS, rulebook.ante(rules) if rules.ante else _("Nobody pays to play.")),
    ]


def opening_rows(
    rules: Rules, dice: Dice, boxes: Iterator[Box], pick: Callable[[Dice], object], change: Change
) -> list[Widget]:
    throws = {throw: "{} + {}".format(*throw) for throw in EVERY_THROW if throw == low_first(throw)}
    target = rules.opening.get(dice)
    return [
        Chooser("throw", next(boxes), _("From Start, a throw of"), throws, dice, pick, share=NARROW),
        _chooser(
            "target",
            next(boxes),
            _("Goes to"),
            _targets(sum(dice)),
            target,
            lambda new: change(with_opening(rules, dice, new)),
        ),
    ]


def square_rows(rules: Rules, number: int, boxes: Iterator[Box], change: Change) -> list[Widget]:
    square = rules.square(number)

    def edit(**changes: Any) -> None:  # noqa: ANN401
        change(with_square(rules, number, replace(square, **changes)))

    def wait(turns: int) -> None:
        edit(hold=turns == HELD, wait=turns % HELD)

    pictures = with_none(_("None"), names.pictures())
    picture = Chooser(
        "picture", next(boxes), _("Picture"), pictures, rules.picture(number),
        lambda new: change(with_picture(rules, number, new)), share=WIDE,
    )  # fmt: skip
    if number in rules.geese:
        return [picture]
    waits = {**AMOUNTS, HELD: _("Until freed")}
    return [
        picture,
        _chooser(
            "go_to", next(boxes), _("Goes to"), _targets(number), square.go_to, lambda new: edit(go_to=new)
        ),
        _chooser("wait", next(boxes), _("Turns to miss"), waits, HELD if square.hold else square.wait, wait),
        _chooser("pay", next(boxes), _("Coins to pay"), AMOUNTS, square.pay, lambda coins: edit(pay=coins)),
        Switch(
            "again",
            next(boxes),
            _("Throw again"),
            square.throw_again,
            lambda on: edit(throw_again=on),
            share=0.28,
        ),
        Switch(
            "displace",
            next(boxes),
            _("Oust whoever is here"),
            square.displace,
            lambda on: edit(displace=on),
            share=0.28,
        ),
    ]


def _targets(here: int) -> dict[int | None, str]:
    """Every square, with "nowhere" in the place of this one, so that near targets take few presses."""
    return {
        None if number == here else number: "–"
        if number == here
        else _("Start")
        if number == START
        else str(number)
        for number in range(FINISH + 1)
    }


def _chooser(
    key: str,
    box: Box,
    label: str,
    options: Mapping[Option, str],
    value: Option,
    choose: Callable[[Option], object],
) -> Widget:
    return Chooser(key, box, label, options, value, choose, share=WIDE - 0.08)
