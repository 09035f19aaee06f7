"""What a seat is asked before its move: a card's answer, its dice, an egg, and whom to aim at."""

from dataclasses import replace

from goose_arcade.engine.game import IllegalMoveError, Throw, escape_face, is_throw
from goose_arcade.engine.quiz import asked
from goose_arcade.engine.race import Declaration, Race
from goose_arcade.engine.routes import Route, route
from goose_arcade.engine.rules import START, THROWS, Dice

Reply = Dice | int | None  # dice; whether to crack the egg; or an answer's place or a rival's seat, if any


def answered(race: Race, seat: int, reply: Reply) -> Declaration:
    """A seat's throw after its reply, with what it is asked next. Raises `IllegalMoveError`."""
    _, throw, question = race.declaration(seat)
    match question, reply:
        case "answer", (int() | None) as place:
            return Declaration(seat, replace(throw, right=place in asked(race, seat).right), "dice")
        case "dice", tuple(dice) if is_throw(race.rules, race.state, seat, made := replace(throw, dice=dice)):
            if not made.egg and race.state.peons[seat].eggs and is_poor(race, seat, dice):
                return Declaration(seat, made, "egg")
            return _standing(race, seat, made)
        case "egg", 1:
            return Declaration(seat, replace(throw, dice=(), egg=True), "dice")
        case "egg", 0:
            return _standing(race, seat, throw)
        case "target", (int() | None) as target if target is None or target in rivals(race, seat):
            return Declaration(seat, replace(throw, target=target))
    raise IllegalMoveError(f"seat {seat} may not reply {reply} now")


def is_poor(race: Race, seat: int, dice: Dice) -> bool:
    """Whether some throw would win and this does not, or more than half would take a lone goose further."""
    origin = race.state.squares[seat] or START
    ends = {other: way.end if (way := _route(race, seat, other)) else origin for other in THROWS[len(dice)]}
    further = [end for end in ends.values() if end > ends[dice]]
    return race.rules.finish in further or 2 * len(further) > len(ends)


def rivals(race: Race, seat: int) -> tuple[int, ...]:
    """The furthest first."""
    return tuple(other for other in race.state.standings if other != seat and other not in race.state.places)


def _standing(race: Race, seat: int, throw: Throw) -> Declaration:
    """Of one rival there is nothing to pick."""
    way = _route(race, seat, throw.dice)
    picks = way and way.effects.snowball and not race.state.places and len(rivals(race, seat)) > 1
    return Declaration(seat, throw, "target" if picks else None)


def _route(race: Race, seat: int, dice: Dice) -> Route | None:
    """None if the goose is held, and stays so."""
    face = escape_face(race.rules, race.state, seat)
    return None if face and face not in dice else route(race.rules, race.state.squares[seat] or START, dice)
