"""What each throw would bring a player."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.game import dice_for
from goose_arcade.engine.referee import Referee
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import START, THROWS, Dice, Prize, Rules, low_first
from goose_arcade.engine.state import Peon, State

Luck = Literal["win", "good", "plain", "bad"]

HOLD_IN_TURNS = 6  # a guess at what being held costs
PRIZE_IN_TURNS = 0.6  # and at what an egg or a trick is worth
SWEEPS = 12


class Prospect(NamedTuple):
    """What one throw would bring. `turns_to_go` estimates the turns then left to the pond: less is better."""

    first_stop: int  # where the pips, or the opening, lead
    end: int
    luck: Luck
    turns_to_go: float
    landing: int  # the square that acts
    prize: Prize | None = None


def prospects(rules: Rules, state: State, seat: int) -> Mapping[Dice, Prospect]:
    """All the throws of a seat, among the other peons as they stand. Empty once the game is over."""
    if state.turn is None:
        return {}
    others = list(state.peons)
    mover = others.pop(seat)
    origin, squares = mover.square or START, [other.square for other in others]
    for_pot, count = not state.places, dice_for(rules, state, seat)
    among_all = cache(lambda dice: _prospect(rules, dice, mover._replace(wait=0), *others, for_pot=for_pot))
    if (mover.held and origin in chart(rules).escapes) or count != rules.dice_on(origin):
        return {dice: among_all(low_first(dice)) for dice in THROWS[count]}
    return {
        dice: among_all(low_first(dice)) if chart(rules).routes[origin][dice].end in squares else alone
        for dice, alone in _alone(rules, origin, mover.eggs, for_pot=for_pot).items()
    }


def is_big_moment(rules: Rules, state: State, seat: int) -> bool:
    """Whether this seat's last reel runs wild: it does when some throw wins, and for two dice from Start."""
    if state.turn is None:
        return False
    origin = state.squares[seat] or START
    if origin == START and dice_for(rules, state, seat) == 2:
        return True
    if dice_for(rules, state, seat) == rules.dice_on(origin) and origin not in chart(rules).escapes:
        return any(way.end == rules.finish for way in chart(rules).routes[origin].values())
    return winning_throw(prospects(rules, state, seat)) is not None


def winning_throw(ahead: Mapping[Dice, Prospect]) -> Dice | None:
    """One of the throws with the likeliest total that wins, or None if no throw wins."""
    wins = [dice for dice, prospect in ahead.items() if prospect.luck == "win"]
    totals = Counter(map(sum, wins))
    return min(wins, key=lambda dice: (-totals[sum(dice)], max(dice) - min(dice), dice), default=None)


@lru_cache(maxsize=1024)
def _alone(rules: Rules, origin: int, eggs: int, *, for_pot: bool) -> Mapping[Dice, Prospect]:
    """What each throw brings if it ends on a free square."""
    prospect = cache(lambda dice: _prospect(rules, dice, Peon(origin, eggs=eggs), Peon(), for_pot=for_pot))
    return {dice: prospect(low_first(dice)) for dice in chart(rules).routes[origin]}


def _prospect(rules: Rules, dice: Dice, mover: Peon, *others: Peon, for_pot: bool) -> Prospect:
    # The round goes on after this throw, so no trick is played.
    referee, origin = Referee(rules, State((mover, *others), queue=(0,))), mover.square or START
    route, face = referee.route(0, dice), referee.escape_face(0)
    if face and face not in dice:
        return Prospect(
            origin, origin, "bad", plain_turns(rules)[origin] + _turns_held(rules, origin), origin
        )
    referee.play(0, dice)
    walked = [leg for leg in route.legs[:2] if leg is route.legs[0] or route.legs[0].path[-1] == rules.finish]
    first_stop = walked[-1].path[-1]
    if referee.places:
        return Prospect(first_stop, rules.finish, "win", 0, route.landing)

    end = referee.squares[0] or START
    stops = [
        event.turns or _turns_held(rules, end) for event in referee.events if isinstance(event, ev.Stopped)
    ]
    again = any(isinstance(event, ev.ThrowsAgain) for event in referee.events)
    pays = for_pot and any(isinstance(event, ev.Paid) for event in referee.events)
    gain = end - origin - sum(dice)
    prize: Prize | None = "egg" if referee.eggs[0] > mover.eggs else None
    prize = referee.tricks[0].trick if referee.tricks and for_pot else prize
    gains = gain > 0 or again or face or prize
    luck: Luck = "bad" if stops or gain < 0 else "good" if gains else "bad" if pays else "plain"
    turns = plain_turns(rules)[end] + sum(stops) - again - PRIZE_IN_TURNS * bool(prize)
    return Prospect(first_stop, end, luck, turns, route.landing, prize)


def _turns_held(rules: Rules, square: int) -> float:
    """How many turns a peon that is held here loses, on average."""
    if (face := chart(rules).escapes.get(square)) is None:
        return HOLD_IN_TURNS
    throws = THROWS[rules.dice_on(square)]
    return len(throws) / sum(face in dice for dice in throws) - 1


@lru_cache(maxsize=8)
def plain_turns(rules: Rules) -> tuple[float, ...]:
    """Roughly how many turns a lone peon with plain dice needs from each square."""
    routes = chart(rules).routes
    turns = [0.0] * (rules.finish + 1)
    for _ in range(SWEEPS):
        for origin in reversed(range(rules.finish)):
            costs = (
                turns[way.end]
                + way.effects.wait
                + (_turns_held(rules, way.end) if way.effects.hold else 0)
                - way.effects.throw_again
                for way in routes[origin].values()
            )
            turns[origin] = 1 + sum(costs) / len(routes[origin])
    return tuple(turns)
