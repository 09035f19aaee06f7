"""The moves of a game. Each gives a new state and the events that led to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.referee import MOST_THROWS, PLACES, Referee
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, START, THROWS, Dice, Rules
from goose_arcade.engine.state import Peon, State


class IllegalMoveError(ValueError):
    """The rules do not allow this now."""


@dataclass(frozen=True)
class Throw:
    """These dice, for whoever moves next, with what the player chose."""

    dice: Dice
    egg: bool = False  # a second try; the throw that was given up is not kept
    target: int | None = None  # the seat that any snowball is for
    right: bool | None = None  # how the card before it was answered, if there was one
    ends_round: bool = False  # the others' throws are lost, as in races that earlier versions saved


class Outcome(NamedTuple):
    """The state after a move, and the events that led to it, in order."""

    state: State
    events: tuple[ev.Event, ...]


def begin(rules: Rules, squares: Sequence[int], *, together: bool = False) -> State:
    """A game with one peon on each of these squares and the antes paid. `together` plays it in rounds."""
    if not FEWEST_PLAYERS <= len(squares) <= MOST_PLAYERS or not all(
        START <= s < rules.finish for s in squares
    ):
        raise IllegalMoveError(f"no game begins from {squares}")
    referee = Referee(
        rules, State(tuple(Peon(square, paid=rules.ante, eggs=rules.eggs) for square in squares))
    )
    referee.pass_turn(len(squares) - 1)
    if together and referee.turn is None:
        referee.round = 1  # All are stranded from the outset.
    elif together:
        referee.begin_round()
    return referee.freeze()


def throw(rules: Rules, state: State, made: Throw) -> Outcome:
    """Play a throw for whoever's turn it is. Raises `IllegalMoveError` unless `is_throw`, or after the end.

    >>> rules = Rules(geese=frozenset({9}))
    >>> throw(rules, begin(rules, [0, 0]), Throw((4, 5))).state.squares
    (18, 0)
    """
    seat = state.turn
    if seat is None or not is_throw(rules, state, seat, made):
        raise IllegalMoveError(f"{made} cannot be thrown now")
    referee = Referee(rules, replace(state, queue=()) if made.ends_round else state)
    referee.eggs[seat] -= made.egg
    referee.events.append(ev.Threw(seat, made.dice, made.egg, peon=referee.peon(seat)))
    referee.play(seat, made.dice, made.target, with_moves=True)
    return _outcome(referee)


def dice_for(rules: Rules, state: State, seat: int) -> int:
    """How many dice a seat throws next."""
    if rules.one_die_from is None and not state.peons[seat].chilled:
        return 2
    return Referee(rules, state).dice_for(seat)


def is_throw(rules: Rules, state: State, seat: int, made: Throw) -> bool:
    """Whether the seat's dice can show these faces, any egg is its own, and any target is another."""
    return (
        tuple(made.dice) in THROWS[1 if made.right is False else dice_for(rules, state, seat)]
        and state.peons[seat].eggs >= made.egg
        and made.target in (None, *range(seat), *range(seat + 1, len(state.peons)))
    )


def escape_face(rules: Rules, state: State, seat: int) -> int | None:
    """The face that this seat has to throw, if it is held and can free itself."""
    return Referee(rules, state).escape_face(seat) if state.peons[seat].held else None


def can_join(state: State) -> bool:
    """Until there is a winner, and while a seat of the twelve is free."""
    return not state.over and not state.places and len(state.present) < MOST_PLAYERS


def join(rules: Rules, state: State) -> Outcome:
    """Seat a newcomer on Start. They throw last in turns, and from the next round in rounds."""
    if not can_join(state):
        raise IllegalMoveError("nobody can join now")
    peons = (*state.peons, Peon(paid=rules.ante, eggs=rules.eggs))
    return Outcome(replace(state, peons=peons), (ev.Joined(len(state.peons), peon=peons[-1]),))


def can_leave(state: State, seat: int) -> bool:
    """While the game goes on, for a seat that is still racing."""
    return not state.over and seat in state.racing


def leave(rules: Rules, state: State, seat: int) -> Outcome:
    """Take a peon off the board. Its stakes stay in the pot."""
    if not can_leave(state, seat):
        raise IllegalMoveError(f"seat {seat} is not in the race")
    referee = Referee(rules, state)
    referee.events.append(ev.Left(seat, peon=state.peons[seat]._replace(square=None, wait=0, held=False)))
    referee.take_off(seat)
    return _outcome(referee)


def can_play_on(rules: Rules, state: State) -> bool:
    """Just after a win, if a place is open and at least two are still racing."""
    just_won = state.over and rules.finish in state.squares and not rules.everyone_finishes
    is_open = len(state.places) < PLACES and len(state.racing) >= FEWEST_PLAYERS
    return just_won and is_open and state.throws < MOST_THROWS


def play_on(rules: Rules, state: State) -> Outcome:
    """Let the others race for the remaining places."""
    if not can_play_on(rules, state):
        raise IllegalMoveError(f"none of the {PLACES} places is open")
    referee = Referee(rules, state)
    referee.play_on()
    return _outcome(referee)


def _outcome(referee: Referee) -> Outcome:
    return Outcome(referee.freeze(), tuple(referee.events))
