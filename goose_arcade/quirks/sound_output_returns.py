"""pyglet's XAudio2 driver does not survive Windows' last sound output going and returning.

Its own recovery raises out of the clock for a player that was deleted meanwhile, or for an output that is
not quite ready. It leaves the other players waiting on the old voice's cursor, so they fall silent, and it
misses an output that is back within half a second. So the players are given up and the engine is restarted.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet

RETRY_SECONDS = 0.5


class OutputWatch:
    """Does the driver's recovery in its place. With any other driver it does nothing."""

    def __init__(self, driver: Any) -> None:  # noqa: ANN401 - The class exists only on Windows.
        self._driver = driver
        self._engine: Any = getattr(driver, "_xa2_driver", None)
        self._was_lost = False
        self._wait = 0.0
        if self._engine:
            from pyglet.media.devices import get_audio_device_manager

            pyglet.clock.unschedule(self._engine._check_state)
            get_audio_device_manager().push_handlers(self)  # type: ignore[no-untyped-call]

    @property
    def is_gone(self) -> bool:
        """While this is true, no player may be made."""
        return bool(self._engine) and (self._was_lost or self._engine._xaudio2 is None)

    def on_default_changed(self, device: object, flow: object) -> None:
        """Windows calls this on a thread of its own, where the engine must be left alone."""
        from pyglet.media.devices.base import DeviceFlow

        if device is None and flow == DeviceFlow.OUTPUT:
            self._was_lost = True

    def update(self, seconds: float, release_players: Callable[[], None]) -> None:
        """Call each frame. `release_players` must delete every player, and is called when the output goes."""
        if self._was_lost:
            self._was_lost, self._wait = False, 0
            release_players()
            self._stop()
        elif self.is_gone and not self._engine._dead:
            self._wait -= seconds
            if self._wait <= 0:
                self._wait = RETRY_SECONDS
                self._start()
        elif self._engine and not self.is_gone and not self._driver.worker.is_alive():
            # The thread that feeds the players ends if the output goes in the middle of its work, and it
            # may find that out only after the output is back.
            release_players()
            self._driver.worker = type(self._driver.worker)()
            self._driver.worker.start()

    def _stop(self) -> None:
        with suppress(OSError):
            self._engine._delete_driver()
        self._engine._xaudio2 = None

    def _start(self) -> None:
        try:
            self._engine._create_xa2()
        except (ImportError, OSError):  # ImportError is pyglet's word for an engine that will not start.
            self._stop()
