"""The computer's turn at the reels, planned ahead so that the frame rate has no say in it."""

from goose_arcade.engine.aiming import press_position
from goose_arcade.engine.players import Level, Strength
from goose_arcade.engine.prospects import prospects
from goose_arcade.engine.race import Race
from goose_arcade.engine.reels import Reels, Stop

WILD_FACES_A_SECOND = 60


def planned_presses(race: Race, level: Level, strength: Strength, *, wild: bool) -> tuple[float, float]:
    """The position at which it stops each of this turn's reels."""
    reels = Reels(level, race.chance("reels"), wild=wild)
    ahead, chance = prospects(race.rules, race.state), race.chance("aim")
    first, second = reels.pair
    pressed = press_position(reels, first, ahead, strength, chance)
    first.stop = Stop(round(pressed), first.strip[round(pressed)], 0)
    second.position = round(pressed * first.face_seconds * WILD_FACES_A_SECOND) if wild else pressed
    return pressed, press_position(reels, second, ahead, strength, chance)
