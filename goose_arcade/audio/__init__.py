"""Music and effects. Importing this package opens no device and reads no file."""

from goose_arcade.audio.mixer import Mixer

__all__ = ["Mixer"]
