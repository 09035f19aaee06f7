"""A race's actions as a save spells them."""

import re

from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Action, Join, Leave, PlayOn
from goose_arcade.storage import reading as read
from goose_arcade.storage import rule_format

MOST_SEATS = 500


def spell(action: Action) -> str:
    """An action as a save writes it."""
    match action:
        case Throw(dice, egg, target, ends_round):
            return (
                "+".join(map(str, dice)) + "e" * egg + f"@{target}" * (target is not None) + "!" * ends_round
            )
        case Join():
            return "join"
        case Leave(seat):
            return f"leave {seat}"
        case PlayOn():
            return "play on"


def parse(spelt: str) -> Throw | None:
    """A throw such as `3+4e@2`, or None if it is none. Its dice may still be missing."""
    found = re.fullmatch(r"([^e@!]*)(e?)_?(?:@_?([0-9]{1,4}))?(!?)", read.fold(spelt))
    if not found or (dice := rule_format.parse_throw(found[1]) if found[1] else ()) is None:
        return None
    return Throw(dice, bool(found[2]), int(found[3]) if found[3] else None, bool(found[4]))


def read_action(value: object) -> Action:
    spelt = read.fold(read.text(value, "actions"))
    if (throw := parse(spelt)) and throw.dice:
        return throw
    if spelt.startswith("leave_"):
        return Leave(read.number(spelt.removeprefix("leave_"), "leave", 0, MOST_SEATS))
    return (
        Join() if read.word(value, "actions", ("3+4", "join", "leave 1", "play on")) == "join" else PlayOn()
    )
