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
from goose_arcade.ui.rules.rule_rows import AMOUNTS, HALF, SWITCH, WIDE, targets
from goose_arcade.ui.widgets import Chooser, Switch, Widget, with_none
from goose_arcade.ui.widgets.fields import Fields, numbers

Redraft = Callable[[SquareDraft], object]
HELD = HIGHEST_AMOUNT + 1


def usual_rows(draft: SquareDraft, boxes: Iterator[Box], change: Redraft) -> list[Widget]:
    def picture(new: Picture | None) -> None:
        change(draft.with_picture(new))

    def wait(turns: int) -> None:
        change(draft.edited(hold=turns == HELD, wait=turns % HELD))

    def fly(on: bool) -> None:
        change(draft.flying(on))

    fields = _fields(draft, boxes, change)
    pictures: Mapping[Any, str] = names.pictures() if draft.flies else with_none(_("None"), names.pictures())
    rows: list[Widget] = [
        Chooser("picture", next(boxes), _("Picture"), pictures, draft.picture, picture, share=WIDE)
    ]
    if draft.is_about_a_goose:
        rows.append(Switch("flies", next(boxes), _("Fly on as far again"), draft.flies, fly, share=SWITCH))
    if draft.flies:
        return [*rows, fields.chooser("pay", _("Coins to pay"), AMOUNTS, share=HALF)]
    waits, turns = {**AMOUNTS, HELD: _("Until freed")}, HELD if draft.square.hold else draft.square.wait
    return [
        *rows,
        fields.chooser("go_to", _("Goes to"), targets(draft.number, draft.finish), share=HALF),
        Chooser("wait", next(boxes), _("Turns to miss"), waits, turns, wait, share=HALF),
    ]


def rare_rows(draft: SquareDraft, boxes: Iterator[Box], change: Redraft) -> list[Widget]:
    rows, fields = list[Widget](), _fields(draft, boxes, change)
    if draft.stay:
        # Whoever is held is freed by a landing even with no `rescue`.
        helpers: dict[Rescue | None, str] = {None: _("Nobody"), "landing": _("Whoever lands here")}
        if draft.stay == "held":
            helpers = {"landing" if draft.square.rescue == "landing" else None: helpers["landing"]}
        helpers["passing"] = _("Whoever passes")
        rows.append(fields.chooser("rescue", _("Freed by"), helpers, share=WIDE))
    if draft.stay == "held":
        faces = with_none("–", {face: str(face) for face in reversed(FACES)})
        rows.append(fields.chooser("escape", _("Or by throwing a"), faces, share=HALF))
    return rows + effect_rows(draft, boxes, change, prizes=False)


def effect_rows(draft: SquareDraft, boxes: Iterator[Box], change: Redraft, *, prizes: bool) -> list[Widget]:
    fields, amounts = _fields(draft, boxes, change), numbers(0, LONGEST_TRICK) if prizes else AMOUNTS
    return [
        fields.switch(key, label, share=SWITCH)
        if isinstance(getattr(PLAIN, key), bool)
        else fields.chooser(key, label, amounts, share=HALF)
        for key, label, *_words in effects(draft.square)
        if (key in PRIZE_PICTURES) == prizes
    ]


def _fields(draft: SquareDraft, boxes: Iterator[Box], change: Redraft) -> Fields:
    return Fields(draft.square, lambda **changes: change(draft.edited(**changes)), boxes)
