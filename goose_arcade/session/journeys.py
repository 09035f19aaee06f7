"""Where a goose was, where it is, and why: for its card in a round, and for its phone."""

from collections.abc import Iterator
from typing import NamedTuple

from goose_arcade.animation.symbols import head_picture, square_picture
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import PRIZE_PICTURES, Dice, Rules
from goose_arcade.language import _
from goose_arcade.language.names import pictures, square_name
from goose_arcade.session.shown import Shown

MOST_REASONS = 2


class Reason(NamedTuple):
    picture: str
    word: str


class Journey(NamedTuple):
    origin: int
    end: int
    dice: Dice  # empty if the goose did not throw
    reasons: list[Reason]  # the last few, in order; none for plain hops


def journey(shown: Shown, seat: int) -> Journey | None:
    """In the latest round or, in turns, since the seat's last throw. None if nothing has been seen of it."""
    own = list(_own_events(shown, seat))[::-1]
    paths = [event.path for event in own if isinstance(event, ev.Moved | ev.Pushed)]
    reasons = list(dict.fromkeys(filter(None, (_reason(shown.race, event) for event in own))))
    if not (paths or reasons):
        return None
    dice = next((event.dice for event in reversed(own) if isinstance(event, ev.Threw)), ())
    squares = (paths[0][0], paths[-1][-1]) if paths else (own[-1].peon.square or 0,) * 2
    return Journey(squares[0], squares[1], dice, reasons[-MOST_REASONS:])


def _own_events(shown: Shown, seat: int) -> Iterator[ev.SeatEvent]:
    """The latest first."""
    latest = shown.to_come[:1] or shown.steps[-1:]
    for step, event in shown.latest_first():
        if step.before.round != latest[0].before.round:
            return
        if isinstance(event, ev.SeatEvent) and event.seat == seat:
            yield event
            if isinstance(event, ev.Threw) and not step.before.round:
                return


def _reason(race: Race, event: ev.SeatEvent) -> Reason | None:
    match event:
        case ev.Finished(by_default=False):
            return Reason("pictures/pond", _("The pond"))
        case ev.FoundEgg(taken=True):
            return Reason("props/egg", _("An egg"))
        case ev.Earned(trick=trick):
            return Reason(f"pictures/{PRIZE_PICTURES[trick]}", pictures()[PRIZE_PICTURES[trick]])
        case ev.Chilled():
            return Reason("props/snowflake", _("One die"))
        case ev.Pushed(how=how, by=by):
            other = head_picture(race.players[by])
            return {
                "wave": Reason("props/foam", _("The wave")),
                "trade": Reason(other, _("Traded!")),
                "leap": Reason("pictures/frog", _("Leapfrog!")),
                "swap": Reason(other, _("Swap!")),
            }.get(how, Reason("props/bump", _("Bump!")))
        case ev.Stayed() | ev.Escaped() | ev.Freed():
            stays = isinstance(event, ev.Stayed)
            return Reason("icons/lock", _("Caught!")) if stays else Reason("props/key", _("Free!"))
        case ev.Moved(overshoots=True):
            return Reason("icons/undo", _("Too far!"))
        case ev.Moved(how="opening"):
            return Reason("pictures/star", _("Flying start"))
        case ev.Moved(how="goose"):
            return Reason("pictures/goose", pictures()["goose"])
        case ev.Stopped(landing=square):
            return _square(race.rules, square)
        case ev.Moved(how="jump" | "back", path=path):
            return _square(race.rules, path[0])
    return None


def _square(rules: Rules, number: int) -> Reason:
    return Reason(square_picture(rules, number) or "pictures/star", square_name(rules, number))
