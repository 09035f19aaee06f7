"""The computer's turn at the reels, planned ahead so that the frame rate has no say in it."""

from goose_arcade.engine.aiming import press_position
from goose_arcade.engine.players import Level, Strength
from goose_arcade.engine.prospects import prospects
from goose_arcade.engine.race import Race
from goose_arcade.engine.reels import Reels

WILD_FACES_A_SECOND = 60


def planned_presses(
    race: Race, level: Level, strength: Strength, *, wild: bool, seat: int
) -> tuple[float, ...]:
    """The position at which it stops each reel."""
    reels = Reels(level, race.chance("reels", seat), wild=wild, count=race.dice_for(seat))
    ahead, chance = prospects(race.rules, race.state_for(seat), seat), race.chance("aim", seat)
    first, second = reels[0], reels[-1]
    pressed = press_position(reels, first, ahead, strength, chance)
    if second is first:
        return (pressed,)
    reels.stop_on(pressed)
    second.position = round(pressed * first.face_seconds * WILD_FACES_A_SECOND) if wild else pressed
    return pressed, press_position(reels, second, ahead, strength, chance)
