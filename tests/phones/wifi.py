"""A bad home network, on loopback: a proxy to the game that can be slow, and can be cut."""

import asyncio
from contextlib import suppress
from random import Random
from threading import Thread

from goose_arcade.phones.addresses import LOOPBACK


class Wifi:
    def __init__(self, game, lag=(0, 0), host=LOOPBACK):
        """Everything takes from `lag[0]` to `lag[1]` seconds longer each way. Browsers call it `host`."""
        self._game, self._lag, self._chance = game, lag, Random(1)
        self._down, self._writers = False, set()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, LOOPBACK, 0))
        self.address = f"{host}:{self._server.sockets[0].getsockname()[1]}"

    def cut(self):
        self._down = True
        self._run(self._hang_up())

    def mend(self):
        self._down = False

    def close(self):
        self.cut()
        self._run(self._finish())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _hang_up(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _finish(self):
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _connect(self, from_phone, to_phone):
        self._writers.add(to_phone)
        with suppress(OSError, asyncio.CancelledError):
            if not self._down:
                from_game, to_game = await asyncio.open_connection(*self._game)
                await asyncio.gather(self._carry(from_phone, to_game), self._carry(from_game, to_phone))
        to_phone.close()
        self._writers.discard(to_phone)

    async def _carry(self, reader, writer):
        try:
            while data := await reader.read(1 << 20):
                await asyncio.sleep(self._chance.uniform(*self._lag))
                # The game answers only to its own address.
                writer.write(data.replace(self.address.encode(), str(self._game).encode()))
        finally:
            writer.close()
