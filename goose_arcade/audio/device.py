"""The way out to the loudspeakers: one pyglet player for each thing that sounds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

import pyglet

from goose_arcade.quirks.alsa_noise import hushed
from goose_arcade.quirks.sound_after_sleep import never_catch_up

if TYPE_CHECKING:
    from pyglet.media import Player

Reader = Callable[[int], bytes]
"""Gives exactly as many bytes of sound as it is asked for, for ever."""


def driver() -> object:
    """pyglet's sound driver. The first call opens the device, unless importing Arcade has."""
    pyglet.options.shadow_window = False  # As Arcade has it. Otherwise sound would need a display.
    with hushed():
        from pyglet.media import get_audio_driver
    return get_audio_driver()  # type: ignore[no-untyped-call]


@cache
def _player_factory() -> Callable[[Reader], "Player"]:
    with hushed():
        from goose_arcade.audio.source import player_of
    never_catch_up()
    return player_of


class Channel:
    """One player, silent and paused at first. If the device fails, the channel is released and stays mute."""

    def __init__(self, read: Reader) -> None:
        self._player = _player_factory()(read)
        self._gain = 0.0
        self.released = False

    @property
    def position(self) -> float:
        """Seconds played so far, on the wall's clock: the device keeps to it whatever the game does."""
        return self._player.time

    def play(self, gain: float) -> None:
        """Start, resume or carry on at this gain."""
        if self.released:
            return
        with self._released_on_failure():
            if gain != self._gain:
                self._player.volume = self._gain = gain
            if not self._player.playing:
                self._player.play()

    def pause(self) -> None:
        with self._released_on_failure():
            if self._player.playing and not self.released:
                self._player.pause()

    def release(self) -> None:
        """Give the player back: a device has only so many, and paused ones count."""
        self.released = True
        with suppress(Exception):
            self._player.delete()

    @contextmanager
    def _released_on_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # Each driver raises its own errors when a headset is unplugged.
            self.release()
