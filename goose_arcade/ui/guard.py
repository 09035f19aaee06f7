"""Keeps presses that were meant for what came before away from what comes next."""

from math import inf
from typing import NamedTuple

from goose_arcade.controls.press import Press


class Wait(NamedTuple):
    """In seconds."""

    scene: float  # before any press counts
    quiet: float  # for which a button must have been left alone
    longest: float = inf  # after which every press counts


class Guard:
    """A press counts once the scene has had its time, on a button that was itself left alone."""

    def __init__(self, now: float, wait: Wait) -> None:
        self._began, self._wait = now, wait
        self._stopped: dict[tuple[str, str], float] = {}  # by button, its last press that did not count

    def is_open(self, now: float) -> bool:
        """Whether a press of any button would count."""
        return self._counts(now, max(self._stopped.values(), default=-inf))

    def stops(self, press: Press) -> bool:
        button = press.device, press.control
        if self._counts(press.at, self._stopped.pop(button, -inf)):
            return False
        self._stopped[button] = press.at
        return True

    def _counts(self, at: float, last_stopped: float) -> bool:
        scene, quiet, longest = self._wait
        return at >= min(self._began + longest, max(self._began + scene, last_stopped + quiet))
