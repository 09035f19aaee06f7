"""A race's actions as a save spells them."""

from goose_arcade.engine.race import Action, Join, Leave, PlayOn, Throw
from goose_arcade.storage import reading as read
from goose_arcade.storage import rule_format

MOST_SEATS = 500


def spell(action: Action) -> str:
    """An action as a save writes it."""
    match action:
        case Throw(dice):
            return "+".join(map(str, dice))
        case Join():
            return "join"
        case Leave(seat):
            return f"leave {seat}"
        case PlayOn():
            return "play on"


def read_action(value: object) -> Action:
    spelt = read.fold(read.text(value, "actions"))
    if dice := rule_format.parse_throw(spelt):
        return Throw(dice)
    if spelt.startswith("leave_"):
        return Leave(read.number(spelt.removeprefix("leave_"), "leave", 0, MOST_SEATS))
    return (
        Join() if read.word(value, "actions", ("3+4", "join", "leave 1", "play on")) == "join" else PlayOn()
    )
