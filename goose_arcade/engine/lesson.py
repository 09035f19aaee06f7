"""A made-up throw that shows what a board's twist does."""

from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Race
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import START

MOST_GEESE = 5
RUN_UP = 2  # squares


def lesson(race: Race) -> Race | None:
    """A race of a few of these players, in which the first has just played the twist on the others."""
    rules, twist = race.rules, race.rules.twist
    throws = (
        (origin, dice, way)
        for origin in range(rules.finish // 4, rules.finish)
        for dice, way in chart(rules).routes[origin].items()
        if sum(dice) == RUN_UP and twist in way.effects.prizes
    )
    if (found := next(throws, None)) is None:
        return None
    origin, dice, way = found
    if twist == "wave" and rules.sand:
        others = sorted(rules.sand)[1 :: max(1, len(rules.sand) // (MOST_GEESE - 1))] or list(rules.sand)
    else:
        ahead = way.effects.trade or rules.finish // 3
        others = [START if twist == "egg" else min(way.end + ahead, rules.finish - 1)]
    squares = [origin, *others][: min(MOST_GEESE, len(race.present))]
    return Race.begin(rules, race.present[: len(squares)], 0, squares).then(Throw(dice))
