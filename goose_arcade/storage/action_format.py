"""A race's actions as a save spells them."""

import re

from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Action, Join, Leave, PlayOn
from goose_arcade.storage import reading as read
from goose_arcade.storage import rule_format

MOST_SEATS = 500
_ANSWERS = {None: "", True: "y", False: "n"}


def spell(action: Action) -> str:
    """An action as a save writes it."""
    match action:
        case Throw(dice, egg, target, right, ends_round):
            marks = _ANSWERS[right] + "e" * egg + f"@{target}" * (target is not None) + "!" * ends_round
            return "+".join(map(str, dice)) + marks
        case Join():
            return "join"
        case Leave(seat):
            return f"leave {seat}"
        case PlayOn():
            return "play on"


def parse(spelt: str) -> Throw | None:
    """A throw such as `3+4e@2`, or None if it is none. Its dice may still be missing."""
    found = re.fullmatch(r"([^yne@!]*)([yn]?)(e?)_?(?:@_?([0-9]{1,4}))?(!?)", read.fold(spelt))
    if not found or (dice := rule_format.parse_throw(found[1]) if found[1] else ()) is None:
        return None
    right = found[2] == "y" if found[2] else None
    return Throw(dice, bool(found[3]), int(found[4]) if found[4] else None, right, bool(found[5]))


def read_action(value: object) -> Action:
    spelt = read.fold(read.text(value, "actions"))
    if (throw := parse(spelt)) and throw.dice:
        return throw
    if spelt.startswith("leave_"):
        return Leave(read.number(spelt.removeprefix("leave_"), "leave", 0, MOST_SEATS))
    return (
        Join() if read.word(value, "actions", ("3+4", "join", "leave 1", "play on")) == "join" else PlayOn()
    )
