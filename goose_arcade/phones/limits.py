"""How much the server puts up with. Twelve phones need a fraction of each of these."""

from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    a_second: float


class Limits(NamedTuple):
    message_bytes: int = 2048
    request_bytes: int = 16_384  # with its headers
    messages: Rate = Rate(60, 30)  # from one phone
    requests: Rate = Rate(1500, 200)  # from one address; opening a connection counts as one
    guesses: Rate = Rate(5, 1 / 5)  # wrong codes from one address
    all_guesses: Rate = Rate(60, 1)
    connections: int = 160  # macOS lets a program have 256 files open
    connections_an_address: int = 96
    phones: int = 48
    silence: float = 5  # seconds in which a connection must begin a request, and again to finish it
    hold: float = 2  # seconds for which a phone's question waits for news
    gone_after: float = 5  # seconds with no word from a phone


class RateLimit:
    """A token bucket: so many at once, and from then on so many a second."""

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self._rate, self._clock = rate, clock
        self._left, self._counted = float(rate.at_once), clock()

    @property
    def used_up(self) -> bool:
        now = self._clock()
        self._left = min(self._rate.at_once, self._left + (now - self._counted) * self._rate.a_second)
        self._counted = now
        return self._left < 1

    def take(self) -> bool:
        """Use one, and say whether there was one to use."""
        if self.used_up:
            return False
        self._left -= 1
        return True
