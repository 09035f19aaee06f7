"""Sound in the form that pyglet pulls. Importing this module opens the device."""

from collections.abc import Callable

from pyglet.media import Player, StreamingSource
from pyglet.media.codecs.base import AudioData, AudioFormat

from goose_arcade.audio.library import CHANNELS, SAMPLE_BYTES, SAMPLE_RATE


class _EndlessSource(StreamingSource):
    """Never ends, because pyglet's own looping leaves a gap and its end event needs an event loop."""

    def __init__(self, read: Callable[[int], bytes]) -> None:
        self.audio_format = AudioFormat(CHANNELS, 8 * SAMPLE_BYTES, SAMPLE_RATE)  # type: ignore[assignment]
        self._read = read

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        return AudioData(self._read(num_bytes), num_bytes)


def player_of(read: Callable[[int], bytes]) -> Player:
    """A paused player, at no volume, of whatever `read` gives."""
    player = Player()
    player.volume = 0.0
    player.queue(_EndlessSource(read))
    return player
