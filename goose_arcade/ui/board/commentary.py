"""The words for each moment of a move. They never tell how something ends before it has been seen."""

from goose_arcade.animation.choreography import wins
from goose_arcade.animation.move import Move
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.language.narration import arrival, cries, saying, sentence

SEEN_BY = 0.45  # of a scene in which the goose stays where it is


def commentary(race: Race, move: Move) -> str:
    beat = move.beat
    name = "" if beat.seat is None else race.players[beat.seat].name
    if move.tumble < 1:
        return _("{name} throws…", name=name)
    if beat.scene == "crown":
        return _("{name} takes the lead!", name=name)
    if beat.scene == "photo":
        return _("Photo finish!")
    if beat.scene == "home" and isinstance(beat.event, ev.Finished) and wins(beat.event):
        return arrival(race, beat.event)
    if chant := saying(race.rules, move.step, beat.event):
        return chant
    if beat.scene == "forfeit":
        return _("A forfeit!")
    if beat.scene == "arrive" and beat.fortune:
        return _("Oh no!") if beat.fortune == "bad" else _("Lucky goose!")
    if beat.scene == "hop":
        bounced = isinstance(beat.event, ev.Moved) and beat.event.how == "bounce"
        return cries()["bounce"] if bounced else sentence(race, move.step, move.step.events[0])
    if beat.path or (move.progress < SEEN_BY and beat.scene in cries()):
        return cries()[beat.scene]
    return sentence(race, move.step, beat.event)
