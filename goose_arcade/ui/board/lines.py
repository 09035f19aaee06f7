"""What the voice says as each beat of a move begins."""

from goose_arcade.animation.choreography import Beat, wins
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.rules import TRICKS
from goose_arcade.language import _
from goose_arcade.language.narration import cries, sentence

_ASIDES = ("roll", "read", "arrive", "react", "crown", "bounce", "washed", "shiver", "whirl")


def line_for(race: Race, step: Step, beat: Beat, *, counts: bool, waited_for: bool) -> str:
    """Empty for silence. A sentence that is not `waited_for` would be cut short, so it is a cry."""
    if beat.scene == "photo":
        return _("Photo finish!")
    if beat.scene in (*TRICKS, "finish", "halt"):
        return sentence(race, step, beat.event)
    if beat.scene == "home" and isinstance(beat.event, ev.Finished) and not wins(beat.event):
        return sentence(race, step, beat.event)
    if race.together or beat.scene in _ASIDES:
        return ""
    if beat.scene == "hop":
        return str(beat.hops) if counts else ""
    return sentence(race, step, beat.event) if waited_for else cries().get(beat.scene, "")
