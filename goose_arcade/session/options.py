"""The stored settings, as they hold for one race."""

from goose_arcade.animation.choreography import SLOWNESS
from goose_arcade.animation.spiral import track_of
from goose_arcade.engine.race import Race
from goose_arcade.engine.turns import TurnOptions
from goose_arcade.storage.settings import Pace, SettingsFile


def is_for_little_ones(race: Race) -> bool:
    """Such a race is gentle whatever the settings say, and changes none of them."""
    return track_of(race.rules).for_little_ones and not race.together


def pace_of(settings: SettingsFile, race: Race) -> Pace:
    return "relaxed" if is_for_little_ones(race) and "pace" not in settings.flags else settings.now.pace


def turn_options(settings: SettingsFile, race: Race) -> TurnOptions:
    """The `--dice` flag overrules each player's own dice mode, and the setting does not."""
    now, little = settings.now, is_for_little_ones(race)
    return TurnOptions(
        dice_mode=now.dice_mode,
        same_for_all="dice_mode" in settings.flags,
        pure_skill=now.pure_skill or little,
        wait_for_press=now.wait_for_press or little,
        delay=now.delay_ms / 1000,
        leader_spins_faster=now.leader_spins_faster and not little,
        slowness=SLOWNESS[pace_of(settings, race)],
        level="gosling" if little else None,
    )
