"""How a seat stands, in the race as far as the television has shown it."""

from typing import Any

from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.rules import FINISH, START
from goose_arcade.engine.state import State
from goose_arcade.language import _
from goose_arcade.language.names import ordinals
from goose_arcade.language.narration import sentence
from goose_arcade.phones.showing import Showing

_ASIDES = (ev.Threw, ev.Paid, ev.Forfeit)


def standing(showing: Showing, seat: int) -> dict[str, Any]:
    """The seat's square, place, mood, and one line of news."""
    if not showing.session:
        return {"mood": "stand", "news": _("You are in! Look at the television.")}
    race = showing.session.race
    seen = race.steps[: len(race.steps) - showing.unseen]
    state = seen[-1].after if seen else race.first
    if seat not in state.present:
        return {"mood": "stand", "news": _("You are in! Look at the television.")}
    square = FINISH if (square := state.peons[seat].square) is None else square
    has_thrown = seat in showing.session.declared or any(
        isinstance(event, ev.Threw) and event.seat == seat
        for step in race.steps[len(seen) :]
        for event in step.events
    )
    if not (showing.live or state.over):
        news = _("The game is paused.")
    else:
        news = _("Look at the television!") if has_thrown else _latest(race, seen, seat)
    return {
        "square": square,
        "picture": square_picture(race.rules, square),
        "place": ordinals()[_ahead_of(state, seat)] if square != START or state.over else None,
        "mood": _mood(state, seat),
        "news": news,
    }


def _ahead_of(state: State, seat: int) -> int:
    """How many are ahead. Geese on one square share a place."""
    if seat in state.places:
        return state.places.index(seat)
    squares = [state.peons[other].square or START for other in state.racing]
    return len(state.places) + sum(square > (state.peons[seat].square or START) for square in squares)


def _mood(state: State, seat: int) -> str:
    peon = state.peons[seat]
    return "cheer" if seat in state.places else "sad" if peon.held else "sleep" if peon.wait else "stand"


def _latest(race: Race, seen: tuple[Step, ...], seat: int) -> str:
    for step in reversed(seen):
        for event in reversed(step.events):
            if _concerns(event, seat, step.after):
                return sentence(race, step, event)
    return _("The race is on! Your throw is coming.")


def _concerns(event: ev.Event, seat: int, after: State) -> bool:
    """The end of the race is everybody's news."""
    if isinstance(event, ev.Halted) or (isinstance(event, ev.Finished) and after.over):
        return True
    return event.seat == seat and not isinstance(event, _ASIDES)
