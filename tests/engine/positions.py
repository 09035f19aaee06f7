"""Tiny builders for positions: `play("family", [60, 0], "1+2")` is a race after that throw."""

from goose_arcade.animation.spiral import track_of
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Rules, Square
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
    return race.then(*(Throw(tuple(map(int, throw.split("+")))) for throw in throws.split()))


def ends_on(rules, origin, throw):
    """Where one throw takes a peon that has the track to itself."""
    return play(rules, [origin, 0], throw).state.squares[0]


def throwers(race):
    return [step.before.turn for step in race.throws]


def events(race, kind=object):
    """The events of the last step."""
    return [event for event in race.steps[-1].events if isinstance(event, kind)]
