"""The stored settings in the terms of the engine."""

from goose_arcade.animation.choreography import SLOWNESS
from goose_arcade.engine.turns import TurnOptions
from goose_arcade.storage.settings import SettingsFile


def turn_options(settings: SettingsFile) -> TurnOptions:
    """The `--dice` flag overrules each player's own dice mode, and the setting does not."""
    now = settings.now
    return TurnOptions(
        dice_mode=now.dice_mode,
        same_for_all="dice_mode" in settings.flags,
        pure_skill=now.pure_skill,
        wait_for_press=now.wait_for_press,
        delay=now.delay_ms / 1000,
        leader_spins_faster=now.leader_spins_faster,
        slowness=SLOWNESS[now.pace],
    )
