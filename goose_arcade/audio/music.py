"""The music: one piece fading in while any others fade out."""

from concurrent.futures import Future
from dataclasses import dataclass

from goose_arcade.audio.device import Channel, Reader
from goose_arcade.audio.library import Library, Loop

FADE_SECONDS = 0.6
DIPPED, DIP_SECONDS = 0.35, 0.25  # under a voice
RETRY_SECONDS = 1.0

# Heard for most of an evening, so it carries on from where it was left. The others start afresh.
_KEEPS_ITS_PLACE = "play"


@dataclass
class _Track:
    read: Reader
    channel: Channel
    level: float = 0.0
    mute_for: float = 0.0  # seconds since its channel was lost

    def recover(self, seconds: float) -> None:
        """A while after the channel is lost, fade in again on a new one."""
        if self.channel.released:
            self.mute_for += seconds
            if self.mute_for >= RETRY_SECONDS:
                self.channel, self.level, self.mute_for = Channel(self.read), 0.0, 0.0


class Music:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._gain = self._dip = 1.0
        self._wanted: str | None = None
        self._loading: dict[str, Future[Loop | None]] = {}
        self._tracks: dict[str, _Track] = {}

    @property
    def channels(self) -> int:
        return sum(not track.channel.released for track in self._tracks.values())

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        self._balance()

    def play(self, name: str | None) -> None:
        self._wanted = name
        if name is not None and name not in self._tracks and name not in self._loading:
            self._loading[name] = self._library.loop(name)

    def update(self, seconds: float, *, under_a_voice: bool = False) -> None:
        self._take_up_loaded()
        # It comes back slowly, or it would pump between counted hops.
        self._dip += -seconds / DIP_SECONDS if under_a_voice else seconds / (4 * DIP_SECONDS)
        self._dip = min(1.0, max(DIPPED, self._dip))
        step = seconds / FADE_SECONDS
        for name, track in list(self._tracks.items()):
            track.recover(seconds)
            if name == self._wanted:
                track.level = min(1.0, track.level + step)
                continue
            track.level = max(0.0, track.level - step)
            if not track.level and name != _KEEPS_ITS_PLACE:
                self._tracks.pop(name).channel.release()
        self._balance()

    def release(self) -> None:
        """Give every player back. If updates go on, the music returns from where it was."""
        for track in self._tracks.values():
            track.channel.release()

    def _take_up_loaded(self) -> None:
        """A piece that failed to load stays in `_loading`, so that it is not tried again."""
        for name, loaded in list(self._loading.items()):
            if loaded.done() and (loop := loaded.result()):
                self._tracks[name] = _Track(loop.read, Channel(loop.read))
                del self._loading[name]

    def _balance(self) -> None:
        # Levels rise no faster than they fall, so they add up to 1 at most: a fade needs no headroom.
        for track in self._tracks.values():
            if track.level:
                track.channel.play(self._gain * self._dip * track.level)
            else:
                track.channel.pause()
