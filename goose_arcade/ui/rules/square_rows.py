"""The editor's rows for one square. Only those that apply are shown, and the rare ones have a page apart."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from goose_arcade.engine.house_rules import SquareDraft
from goose_arcade.engine.rules import (
    FACES,
    HIGHEST_AMOUNT,
    LONGEST_TRICK,
    PLAIN,
    PRIZE_PICTURES,
    Picture,
    Rescue,
)
from goose_arcade.language import _, names
from goose_arcade.language.effects import effects
from goose_arcade.render.box import Box
from goose_arcade.ui.rules.rule_rows import AMOUNTS, HALF, WIDE, targets
from goose_arcade.ui.widgets import Chooser, Switch, Widget, with_none

Redraft = Callable[[SquareDraft], object]
HELD = HIGHEST_AMOUNT + 1
SWITCH = 0.28
REACHES = {reach: str(reach) for reach in range(LONGEST_TRICK + 1)}


def usual_rows(draft: SquareDraft, boxes: Iterator[Box], change: Redraft) -> list[Widget]:
    def picture(new: Picture | None) -> None:
        change(draft.with_picture(new))

    def wait(turns: int) -> None:
        change(draft.edited(hold=turns == HELD, wait=turns % HELD))

    def fly(on: bool) -> None:
        change(draft.flying(on))

    pictures: Mapping[Any, str] = names.pictures() if draft.flies else with_none(_("None"), names.pictures())
    rows: list[Widget] = [
        Chooser("picture", next(boxes), _("Picture"), pictures, draft.picture, picture, share=WIDE)
    ]
    if draft.is_about_a_goose:
        rows.append(Switch("flies", next(boxes), _("Fly on as far again"), draft.flies, fly, share=SWITCH))
    if draft.flies:
        return [*rows, _choice(draft, "pay", next(boxes), _("Coins to pay"), AMOUNTS, change)]
    waits, turns = {**AMOUNTS, HELD: _("Until freed")}, HELD if draft.square.hold else draft.square.wait
    return [
        *rows,
        _choice(draft, "go_to", next(boxes), _("Goes to"), targets(draft.number, draft.finish), change),
        Chooser("wait", next(boxes), _("Turns to miss"), waits, turns, wait, share=HALF),
    ]


def rare_rows(draft: SquareDraft, boxes: Iterator[Box], change: Redraft) -> list[Widget]:
    rows = []
    if draft.stay:
        # Whoever is held is freed by a landing even with no `rescue`.
        helpers: dict[Rescue | None, str] = {None: _("Nobody"), "landing": _("Whoever lands here")}
        if draft.stay == "held":
            helpers = {"landing" if draft.square.rescue == "landing" else None: helpers["landing"]}
        helpers["passing"] = _("Whoever passes")
        rows.append(_choice(draft, "rescue", next(boxes), _("Freed by"), helpers, change, WIDE))
    if draft.stay == "held":
        faces = with_none("–", {face: str(face) for face in reversed(FACES)})
        rows.append(_choice(draft, "escape", next(boxes), _("Or by throwing a"), faces, change))
    return rows + _effect_rows(draft, boxes, change, prizes=False)


def trick_rows(draft: SquareDraft, boxes: Iterator[Box], change: Redraft) -> list[Widget]:
    return _effect_rows(draft, boxes, change, prizes=True)


def _effect_rows(draft: SquareDraft, boxes: Iterator[Box], change: Redraft, *, prizes: bool) -> list[Widget]:
    def row(key: str, label: str) -> Widget:
        def turn(on: bool) -> None:
            change(draft.edited(**{key: on}))

        if isinstance(getattr(PLAIN, key), bool):
            return Switch(key, next(boxes), label, getattr(draft.square, key), turn, share=SWITCH)
        return _choice(draft, key, next(boxes), label, REACHES if prizes else AMOUNTS, change)

    return [
        row(key, label) for key, label, *_words in effects(draft.square) if (key in PRIZE_PICTURES) == prizes
    ]


def _choice(
    draft: SquareDraft,
    key: str,
    box: Box,
    label: str,
    options: Mapping[Any, str],
    change: Redraft,
    share: float = HALF,
) -> Widget:
    """A row for the square's field of this name."""
    value = getattr(draft.square, key)
    return Chooser(
        key, box, label, options, value, lambda new: change(draft.edited(**{key: new})), share=share
    )
