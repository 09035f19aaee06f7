"""Tells a child who keeps tapping from a player who means a press."""

from collections import defaultdict, deque
from itertools import pairwise

from goose_arcade.controls.claims import button_in
from goose_arcade.controls.press import Press

QUICK, SLOWEST = 0.6, 2.5  # seconds from tap to tap
GAPS, EVEN = 3, 1.7  # so many gaps in a row, of which the longest is at most so many times the shortest


class Rhythm:
    def __init__(self) -> None:
        self._times: dict[tuple[str, str], deque[float]] = defaultdict(lambda: deque(maxlen=GAPS + 1))

    def marked(self, press: Press) -> Press:
        """The press, `steady` if it comes hard on the last of its button, or keeps up an even beat."""
        if not (button_in(press) or press.command == "confirm"):
            return press
        times = self._times[press.device, press.control]
        times.append(press.at)
        gaps = [later - earlier for earlier, later in pairwise(times)]
        even = len(gaps) == GAPS and max(gaps) <= min(SLOWEST, EVEN * min(gaps))
        return press._replace(steady=True) if even or (gaps and gaps[-1] < QUICK) else press
