"""What a throw at the screen needs of the app."""

from typing import NamedTuple

from goose_arcade.audio import Mixer
from goose_arcade.controls.devices import Devices
from goose_arcade.storage.settings import SettingsFile


class Equipment(NamedTuple):
    mixer: Mixer
    settings: SettingsFile
    devices: Devices
