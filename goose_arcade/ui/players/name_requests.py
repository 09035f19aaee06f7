"""What the naming screen is asked for when a player comes or is renamed."""

from collections.abc import Callable, Iterable

from goose_arcade.engine.players import LONGEST_NAME, Player, name_key
from goose_arcade.language import _, names
from goose_arcade.ui.navigation import NameWanted


def newcomers_name(suggested: str, others: Iterable[Player], done: Callable[[str], object]) -> NameWanted:
    """The geese's names come first, so that one press on a pad takes a ready-made one."""
    ready_made = [*names.goose_names(), *names.family_names()]
    taken = [other.name for other in others]
    return NameWanted(_("What is your name?"), suggested, LONGEST_NAME, taken, ready_made, done)


def new_name(player: Player, everyone: Iterable[Player], done: Callable[[str], object]) -> NameWanted:
    """Their own name stays free, on every seat that they have had."""
    others = (other for other in everyone if name_key(other.name) != name_key(player.name))
    return newcomers_name(player.name, others, done)
