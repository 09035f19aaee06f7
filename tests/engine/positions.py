"""Tiny builders for positions: `play("family", [60, 0], "1+2")` is a race after that throw."""

from goose_arcade.animation.spiral import track_of
from goose_arcade.engine.choices import rivals
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import THROWS, Rules, Square
from goose_arcade.storage.action_format import parse
from goose_arcade.storage.rule_folder import built_in

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon", "Kim", "Lou")
PLAYERS = tuple(Player(name, colour, id=name) for name, colour in zip(NAMES, COLOURS, strict=True))
ANN, BOB, CAT, DAN = PLAYERS[:4]
FARM, FINISH = track_of(Rules()), Rules().finish


def house(squares=None, geese=(), **rules):
    """House rules, with each special square as a dict of its effects."""
    squares = {number: Square(**effects) for number, effects in (squares or {}).items()}
    return Rules(squares=squares, geese=frozenset(geese), **rules)


def play(rules, squares, throws="", together=False):
    rules = built_in(rules) if isinstance(rules, str) else rules
    return then(Race.begin(rules, PLAYERS[: len(squares)], 1, squares, together=together), throws)


def then(race, throws):
    return race.then(*map(parse, throws.split()))


def any_throw(race, chance):
    """For whoever moves next, now and then with an egg or a target."""
    seat, state = race.state.turn, race.state
    egg, target = (
        chance.random() < 0.3 and state.peons[seat].eggs > 0,
        chance.choice([None, *rivals(race, seat)]),
    )
    return Throw(chance.choice(THROWS[race.dice_for(seat)]), egg, target)


def ends_on(rules, origin, throw):
    """Where one throw takes a peon that has the track to itself."""
    return play(rules, [origin, 0], throw).state.squares[0]


def throwers(race):
    return [step.before.turn for step in race.throws]


def events(race, kind=object):
    """The events of the last step."""
    return [event for event in race.steps[-1].events if isinstance(event, kind)]
