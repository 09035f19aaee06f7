"""The limits that aiohttp does not keep: on connections, on silence, and on each address's rate."""

import asyncio
import time
from collections.abc import Callable
from functools import lru_cache
from typing import cast

from goose_arcade.phones.limits import Limits, RateLimit

ADDRESSES_KEPT = 1024
BREATH = 0.002  # seconds


def let_the_game_run() -> None:
    """Call on each refusal. Python runs one thread at a time, so a flood must not keep this one busy."""
    time.sleep(BREATH)


class Connections:
    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self.limits = limits
        self.open: dict[asyncio.BaseTransport, Connection] = {}
        self.rate_limit_of: Callable[[str], RateLimit] = lru_cache(ADDRESSES_KEPT)(
            lambda address: RateLimit(limits.requests, clock)
        )

    def has_room_for(self, address: str) -> bool:
        theirs = sum(connection.address == address for connection in self.open.values())
        return (
            len(self.open) < self.limits.connections
            and theirs < self.limits.connections_an_address
            and self.rate_limit_of(address).take()
        )


class Connection(asyncio.Protocol):
    """Stands between a socket and aiohttp's protocol, and hangs up on whoever passes a limit."""

    def __init__(self, connections: Connections, make_protocol: Callable[[], asyncio.Protocol]) -> None:
        self.address = ""
        self._connections, self._make_protocol = connections, make_protocol
        self._protocol = asyncio.Protocol()
        self._deadline: asyncio.TimerHandle | None = None
        self._bytes = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        if not self._connections.has_room_for(self.address):
            self.hang_up()
            let_the_game_run()
            return
        self._connections.open[transport] = self
        self._protocol = self._make_protocol()
        self._protocol.connection_made(transport)
        self.expect_a_request()

    def expect_a_request(self) -> None:
        """Count the bytes afresh, and the time until a request begins."""
        self._bytes = 0
        self._start_the_clock()

    def has_asked(self) -> None:
        """The request is whole, and the time that its answer takes is ours."""
        if self._deadline:
            self._deadline.cancel()

    def _start_the_clock(self) -> None:
        self.has_asked()
        self._deadline = asyncio.get_running_loop().call_later(self._connections.limits.silence, self.hang_up)

    def hang_up(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        if not self._bytes:
            self._start_the_clock()
        self._bytes += len(data)
        if self._bytes > self._connections.limits.request_bytes:
            self.hang_up()
            let_the_game_run()
        else:
            self._protocol.data_received(data)

    def connection_lost(self, error: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._connections.open.pop(self._transport, None)
        self._protocol.connection_lost(error)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()
