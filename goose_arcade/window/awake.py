"""Keeping the display awake: to the system, an evening on pads looks like nobody is there."""

from contextlib import suppress
from threading import Event, Thread


class Awake:
    """It works on a thread of its own, since asking the desktop can take seconds, or fail."""

    def __init__(self) -> None:
        self._let_sleep: Event | None = None

    def keep(self, awake: bool) -> None:
        if awake and self._let_sleep is None:
            self._let_sleep = Event()
            Thread(target=_stay_awake, args=[self._let_sleep], name="awake", daemon=True).start()
        elif not awake and self._let_sleep:
            self._let_sleep.set()
            self._let_sleep = None


def _stay_awake(until: Event) -> None:
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            until.wait()
