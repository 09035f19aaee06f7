"""The way out to the loudspeakers: one pyglet player for each thing that sounds."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyglet.media import Player

Reader = Callable[[int], bytes]
"""Gives exactly as many bytes of sound as it is asked for, for ever."""

_STDERR = 2


@contextmanager
def hushed() -> Iterator[None]:
    """Discard what C libraries write to stderr, as ALSA does at length when it finds no device.

    pyglet looks for a device when `pyglet.media` is first imported, which Arcade does, so:

        with hushed():
            import arcade
    """
    with ExitStack() as restore:
        with suppress(OSError):  # A windowed program may have no stderr to begin with.
            saved = os.dup(_STDERR)
            restore.callback(os.close, saved)
            restore.callback(os.dup2, saved, _STDERR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STDERR)
        yield


@cache
def _player_factory() -> Callable[[Reader], "Player"]:
    with hushed():
        from goose_arcade.audio.source import player_of
    return player_of


class Voice:
    """One player, silent and paused at first. If the device fails, it stays harmlessly mute."""

    def __init__(self, read: Reader) -> None:
        self._player = _player_factory()(read)
        self._gain = 0.0

    @property
    def position(self) -> float:
        """Seconds played so far, on the wall's clock: the device keeps to it whatever the game does."""
        return self._player.time

    def play(self, gain: float) -> None:
        """Start, resume or carry on at this gain."""
        with _forgiving():
            if gain != self._gain:
                self._player.volume = self._gain = gain
            if not self._player.playing:
                self._player.play()

    def pause(self) -> None:
        with _forgiving():
            if self._player.playing:
                self._player.pause()

    def release(self) -> None:
        """Give the player back: a device has only so many, and paused ones count."""
        with _forgiving():
            self._player.delete()


def _forgiving() -> suppress:
    # Each driver raises its own errors when a headset is unplugged, and none is worth a game.
    return suppress(Exception)
