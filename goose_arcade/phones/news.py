"""How a seat stands, in the race as far as the television has shown it."""

from dataclasses import replace
from typing import Any

from goose_arcade.animation.choreography import wins
from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine import events as ev
from goose_arcade.engine.cup import Cup
from goose_arcade.engine.quiz import Asked
from goose_arcade.engine.race import Step
from goose_arcade.engine.recap import is_decided, places, reached
from goose_arcade.engine.rules import START, Dice
from goose_arcade.language import _, ngettext
from goose_arcade.language.cup import cup_verdict
from goose_arcade.language.effects import twists
from goose_arcade.language.names import ordinals
from goose_arcade.language.narration import arrival, sentence
from goose_arcade.phones.notes import marked
from goose_arcade.phones.showing import Scene
from goose_arcade.session.journeys import journey
from goose_arcade.session.shown import Shown

_ASIDES = (ev.Threw, ev.Paid, ev.Forfeit)
_AFTER_THE_RACE = ("podium", "points", "trophy")


class News:
    """What holds for all seats is worked out once. The words come in the language that is being spoken."""

    def __init__(self, shown: Shown, scene: Scene | None, answered: Asked | None = None) -> None:
        self._answered = answered
        self._shown, self._state = shown, shown.state
        # The end may have been undone in a menu that lies over its celebration.
        self._scene = "paused" if scene in _AFTER_THE_RACE and not shown.state.over else scene
        seen = replace(shown.race, steps=shown.steps)
        self._race = seen.recast(lambda player: replace(player, name=marked(player.name)))
        self._cup = Cup.of(seen)
        self._squares, self._places = reached(seen.rules, self._state), places(self._state)

    def of(self, seat: int) -> dict[str, Any]:
        """The seat's square, place, mood, last dice, part in the cup, and one line of news."""
        if seat not in self._squares:
            return welcome()
        if (cup := self._cup) and self._scene in ("points", "trophy"):
            return {
                "place": ordinals()[cup.places[seat] - 1],
                "mood": "cheer" if cup.places[seat] == 1 else "stand",
                "news": self._cup_news(cup),
                "cup": _standing(cup.after[seat], cup.places[seat]),
            }
        square, state = self._squares[seat], self._state
        peon = state.peons[seat]
        return {
            "square": square,
            "picture": square_picture(self._race.rules, square),
            "place": ordinals()[self._places[seat] - 1] if square != START or state.over else None,
            "mood": "cheer"
            if seat in state.places or square == self._race.rules.finish
            else "sad"
            if peon.held
            else "sleep"
            if peon.wait
            else "stand",
            "news": self._line(seat),
            "dice": self._dice(seat),
            "journey": self._journey(seat),
            "eggs": peon.eggs - (self._shown.race.declaration(seat).throw.egg and not self._shown.unseen),
            "cup": _standing(cup.before[seat], cup.places_before[seat]) if cup and cup.number > 1 else None,
        }

    def waiting(self, name: str) -> dict[str, Any]:
        """For someone who has yet to join."""
        if self._state.over or self._state.places:
            return {"mood": "stand", "news": _("{name} joins the next race.", name=marked(name))}
        return {"mood": "stand", "news": _("{name} joins in a moment.", name=marked(name))}

    def _journey(self, seat: int) -> dict[str, Any] | None:
        if self._scene != "board" or not (went := journey(self._shown, seat)):
            return None
        return {"origin": went.origin, "end": went.end, "pictures": [one.picture for one in went.reasons]}

    def _line(self, seat: int) -> str:
        cup, state = self._cup, self._state
        if self._scene == "title" and (twist := self._race.rules.twist):
            return twists()[twist]
        if self._scene == "title" and cup:
            return _("Race {number} of {races}", number=cup.number, races=cup.races)
        if self._scene == "buttons":
            return _("Get ready! The others are choosing their buttons.")
        if self._scene == "paused" and not state.over:
            return _("The game is paused.")
        _seat, throw, asks = self._shown.race.declaration(seat)
        if throw.right is not None and asks == "dice" and not throw.egg:
            return self._verdict(right=throw.right)
        if self._throw_to_come(seat) and not any(_is_news(event, seat) for _step, event in self._shown.acted):
            return _("Look at the television!")
        for step, event in self._shown.latest_first():
            if isinstance(event, ev.Finished) and wins(event) and not is_decided(self._race):
                # Nobody is named the winner until the round is over.
                if event.seat == seat and self._race.together and not self._race.rules.everyone_finishes:
                    return arrival(self._race, event)
                if event.seat != seat:
                    continue
            if self._sums_up(event, seat) and not self._lost_the_photo(step, event):
                return sentence(self._race, step, event)
            if isinstance(event, ev.Finished) and event.seat == state.winner and seat not in state.places:
                return _("The race for places is on!")
        return _("The race is on! Your throw is coming.")

    def _verdict(self, *, right: bool) -> str:
        """On the seat's answer to a card, once the television shows it."""
        if (asked := self._answered) is None:
            return _("Look at the television!")
        answer = marked(asked.answers[min(asked.right)])
        return _("Right!") if right else f"{_('The right answer is:')} {answer}"

    def _sums_up(self, event: ev.Event, seat: int) -> bool:
        """Once the race is over, that is one's own place or else how the race was decided."""
        if not self._state.over:
            is_seen_whole = not isinstance(event, ev.Finished) or event.seat in self._state.places
            return _is_news(event, seat) and is_seen_whole
        if isinstance(event, ev.Finished):
            return event.seat == seat or event.place == 1
        return isinstance(event, ev.Halted) and event.draw

    def _lost_the_photo(self, step: Step, event: ev.Event) -> bool:
        """Whoever arrived in the winner's round has their place on the rosette, and is told who won."""
        if not isinstance(event, ev.Finished) or event.place == 1 or self._race.rules.everyone_finishes:
            return False
        won = next(one for one in self._shown.steps if one.after.winner is not None)
        return self._race.together and step.before.round == won.before.round

    def _cup_news(self, cup: Cup) -> str:
        if self._scene == "trophy":
            return cup_verdict([self._race.players[seat] for seat in cup.winners])
        return _("After race {number} of {races}", number=cup.number, races=cup.races)

    def _throw_to_come(self, seat: int) -> tuple[Dice, bool] | None:
        """The seat's dice that have yet to be acted out, and whether the room has seen them already."""
        for step in self._shown.to_come:
            if step.events and isinstance(threw := step.events[0], ev.Threw) and threw.seat == seat:
                on_its_card = step.before.round > 0 and not step.before.extra_throws
                return threw.dice, on_its_card or any(event is threw for _step, event in self._shown.acted)
        dice = self._shown.race.declaration(seat).throw.dice
        return (dice, True) if dice else None

    def _dice(self, seat: int) -> Dice | None:
        """The seat's last throw, for as long as that is its news."""
        if to_come := self._throw_to_come(seat):
            return to_come[0] if to_come[1] else None
        for _step, event in self._shown.latest_first():
            if isinstance(event, ev.Threw) and event.seat == seat:
                return None if self._state.over else event.dice
            if isinstance(event, ev.Missed) and event.seat == seat:
                break
        return None


def welcome() -> dict[str, Any]:
    """For someone who has a seat, and no goose on the board yet."""
    return {"mood": "stand", "news": _("You are in! Look at the television.")}


def _is_news(event: ev.Event, seat: int) -> bool:
    return not isinstance(event, (*_ASIDES, ev.Halted)) and event.seat == seat


def _standing(points: int, place: int) -> str:
    return ngettext(
        "Cup: {place}, with {count} point",
        "Cup: {place}, with {count} points",
        points,
        place=ordinals()[place - 1],
    )
