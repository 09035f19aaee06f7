"""The sound files, decoded on a thread of their own so that no frame waits for them."""

import io
import logging
from array import array
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from goose_arcade.resources import RESOURCES

SOUNDS = RESOURCES / "sounds"
MUSIC = RESOURCES / "music"

# Everything is stereo, since each driver places a mono sound in the room at a level of its own.
CHANNELS = 2
SAMPLE_BYTES = 2
SAMPLE_RATE = 44_100
BYTES_PER_SECOND = CHANNELS * SAMPLE_BYTES * SAMPLE_RATE

_FULL_SCALE = 32_768
_SILENCE = 300
_PEAKS_PER_SECOND = 20

_log = logging.getLogger(__name__)
_Sound = TypeVar("_Sound")


def decode(file: bytes) -> Iterator[bytes]:
    """The samples of an Ogg or WAV file, a piece at a time."""
    import miniaudio  # Slow to import, so it is left to the loading thread.

    for piece in miniaudio.stream_memory(file, nchannels=CHANNELS, sample_rate=SAMPLE_RATE):
        yield piece.tobytes()


class Clip:
    """An effect or a spoken line, whole in memory."""

    def __init__(self, file: bytes) -> None:
        self._data = b"".join(decode(file))
        self.seconds = len(self._data) / BYTES_PER_SECOND
        samples = array("h", self._data)
        step = CHANNELS * SAMPLE_RATE // _PEAKS_PER_SECOND
        peaks = [max(map(abs, samples[at : at + step])) for at in range(0, len(samples), step)]
        self._peaks_to_come = list(accumulate(reversed(peaks), max))[::-1]
        self.audible_seconds = sum(peak > _SILENCE for peak in self._peaks_to_come) / _PEAKS_PER_SECOND

    def peak_after(self, seconds: float) -> float:
        """The loudest sample from this moment to the end, where 1 is full scale."""
        index = max(0, int(seconds * _PEAKS_PER_SECOND))
        return self._peaks_to_come[index] / _FULL_SCALE if index < len(self._peaks_to_come) else 0.0

    def reader(self) -> Callable[[int], bytes]:
        """Reads the effect from its start, and then silence."""
        stream = io.BytesIO(self._data)
        return lambda size: stream.read(size).ljust(size, b"\0")


class Loop:
    """A piece of music, decoded as it is read, whose first sample follows its last."""

    def __init__(self, file: bytes) -> None:
        self._ogg = file
        self._pieces = decode(self._ogg)
        self._ready = bytearray(next(self._pieces))
        # A player asks for most of a second as it starts, and does so within the frame.
        self._fill(BYTES_PER_SECOND)

    def read(self, size: int) -> bytes:
        self._fill(size)
        data = bytes(self._ready[:size])
        del self._ready[:size]
        return data

    def _fill(self, size: int) -> None:
        while len(self._ready) < size:
            if piece := next(self._pieces, None):
                self._ready += piece
            else:
                self._pieces = decode(self._ogg)


class Library:
    """Loads by name. A missing or damaged file is logged, and comes as None."""

    def __init__(self) -> None:
        self._loader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sound-loader")
        self._clips: dict[str, Future[Clip | None]] = {}
        self._unasked: list[str] | None = None

    def clip(self, name: str) -> Future[Clip | None]:
        if name not in self._clips:
            self._clips[name] = self._loader.submit(_load, Clip, SOUNDS / f"{name}.ogg")
        return self._clips[name]

    def loop(self, name: str) -> Future[Loop | None]:
        return self._loader.submit(_load, Loop, MUSIC / f"{name}.ogg")

    def read_ahead(self) -> None:
        """Load one more effect if the loader is idle, so that what is wanted now never waits in line."""
        if self._unasked is None:
            self._unasked = [path.stem for path in SOUNDS.glob("*.ogg")]
        if self._unasked and all(clip.done() for clip in self._clips.values()):
            self.clip(self._unasked.pop())

    def close(self) -> None:
        self._loader.shutdown(cancel_futures=True)


def _load(kind: Callable[[bytes], _Sound], path: Path) -> _Sound | None:
    try:
        return kind(path.read_bytes())
    except Exception as error:  # Whatever is wrong with one sound, the game goes on without it.
        _log.warning("Cannot play %s: %s", path.name, error)
        return None
