"""Which picture stands for a square, or for where a throw leads. The television and the phones agree."""

from goose_arcade.engine.players import Player
from goose_arcade.engine.prospects import Prospect
from goose_arcade.engine.rules import PLAIN, START, Rules


def square_picture(rules: Rules, number: int) -> str | None:
    if number in (START, rules.finish):
        return "pictures/start" if number == START else "pictures/pond"
    name = rules.picture(number) or ("star" if rules.square(number) != PLAIN else None)
    return name and f"pictures/{name}"


def prospect_picture(rules: Rules, way: Prospect) -> str | None:
    """What a throw leads to. None for a plain square, which its number stands for."""
    if way.luck in ("plain", "win"):
        return "icons/trophy" if way.luck == "win" else None
    # On a plain square, luck is another goose, or a throw that is too high.
    square = way.landing if way.prize else way.first_stop
    return square_picture(rules, square) or ("props/sparkle" if way.luck == "good" else "icons/undo")


def head_picture(player: Player) -> str:
    return f"geese/{player.colour}-head"
