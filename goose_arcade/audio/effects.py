"""The effects that are sounding, kept few enough and soft enough never to clip."""

from dataclasses import dataclass

from goose_arcade.audio.device import Channel
from goose_arcade.audio.library import Clip, Library

MAX_CHANNELS = 8
HEADROOM = 0.7
"""The share of full scale that all effects together may take. The music has the rest."""

_DEVICE_LAG = 0.1  # Seconds by which the device may be behind a channel's clock.


@dataclass(frozen=True, eq=False)
class _Sounding:
    clip: Clip
    channel: Channel

    @property
    def peak_to_come(self) -> float:
        return 0.0 if self.channel.released else self.clip.peak_after(self.channel.position - _DEVICE_LAG)

    @property
    def is_over(self) -> bool:
        return self.channel.released or self.channel.position - _DEVICE_LAG >= self.clip.seconds


class Effects:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._gain = 1.0
        self._loading: set[str] = set()
        self._sounding: list[_Sounding] = []

    @property
    def channels(self) -> int:
        return len(self._sounding)

    @property
    def audible(self) -> bool:
        return self._gain > 0

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        self._balance()

    def play(self, name: str) -> None:
        """Start the effect now or, if it has yet to be decoded, at the first update after that."""
        if not self._gain:
            return
        loaded = self._library.clip(name)
        if not loaded.done():
            self._loading.add(name)
        elif clip := loaded.result():
            self.start(clip)

    def start(self, clip: Clip) -> None:
        if len(self._sounding) == MAX_CHANNELS:
            self._release(min(self._sounding, key=lambda sounding: sounding.peak_to_come))
        self._sounding.append(_Sounding(clip, Channel(clip.reader())))
        self._balance()

    def stop(self, clip: Clip) -> None:
        for sounding in [sounding for sounding in self._sounding if sounding.clip is clip]:
            self._release(sounding)

    def update(self) -> None:
        for sounding in [sounding for sounding in self._sounding if sounding.is_over]:
            self._release(sounding)
        loading, self._loading = self._loading, set()
        for name in loading:
            self.play(name)
        self._balance()

    def release(self) -> None:
        """Cut every effect short."""
        self._loading.clear()
        while self._sounding:
            self._release(self._sounding[0])

    def _balance(self) -> None:
        """Turn every effect down just enough that their peaks would fit even if they all fell together."""
        worst = sum(sounding.peak_to_come for sounding in self._sounding)
        gain = self._gain * HEADROOM / max(HEADROOM, worst)
        for sounding in self._sounding:  # Oldest first: the others make room before the newest starts.
            sounding.channel.play(gain)

    def _release(self, sounding: _Sounding) -> None:
        self._sounding.remove(sounding)
        sounding.channel.release()
