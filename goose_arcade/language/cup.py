"""Where a cup stands, in a few words."""

from goose_arcade.engine.cup import Cup
from goose_arcade.engine.race import Race
from goose_arcade.language import _


def cup_progress(race: Race) -> str:
    """For a saved game. Empty for a single race."""
    if not (cup := Cup.of(race)):
        return ""
    if race.state.over:
        return _("Cup, after race {number} of {races}", number=cup.number, races=cup.races)
    return _("Cup, race {number} of {races}", number=cup.number, races=cup.races)
