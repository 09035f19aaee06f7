"""What the naming screen is asked for when a player comes or is renamed."""

from collections.abc import Callable, Iterable

from goose_arcade.engine.players import LONGEST_NAME, Player, without
from goose_arcade.language import _, names
from goose_arcade.session import Lineup, Session
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.toasts import Toasts


def newcomers_name(suggested: str, others: Iterable[Player], done: Callable[[str], object]) -> NameWanted:
    """The geese's names come first, so that one press on a pad takes a ready-made one."""
    ready_made = [*names.goose_names(), *names.family_names()]
    taken = [other.name for other in others]
    return NameWanted(_("What is your name?"), suggested, LONGEST_NAME, taken, ready_made, done)


def new_name(player: Player, everyone: Iterable[Player], done: Callable[[str], object]) -> NameWanted:
    """Their own name stays free, on every seat that they have had."""
    return newcomers_name(player.name, without(everyone, [player]), done)


def refused(game: Lineup | Session, name: str, toasts: Toasts) -> bool:
    """Whether nobody can join so, with a word on why. A phone may have been quicker."""
    if refusal := game.refusal(name):
        toasts.tell(names.refusal_text(refusal, name))
    return refusal is not None
