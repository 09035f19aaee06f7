"""Where a cup stands, in a few words."""

from collections.abc import Sequence

from goose_arcade.engine.cup import Cup
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.language.names import who


def cup_progress(race: Race) -> str:
    """For a saved game. Empty for a single race."""
    if not (cup := Cup.of(race)):
        return ""
    if race.state.over:
        return _("Cup, after race {number} of {races}", number=cup.number, races=cup.races)
    return _("Cup, race {number} of {races}", number=cup.number, races=cup.races)


def cup_verdict(winners: Sequence[Player]) -> str:
    if len(winners) == 1:
        return _("{name} wins the cup!", name=winners[0].name)
    return _("{names} share the cup!", names=who(winners))
