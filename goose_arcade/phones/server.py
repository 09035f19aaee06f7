"""The web server, which has a thread to itself. It checks each request, and never touches the game.

| Request | Answer |
|---|---|
| `GET` of `/`, a file in `page.files`, or `/words` | The page, and its texts in the browser's language |
| `POST /enter` with `phone` and `code` | Admits that phone |
| `POST /watch` with `phone` and `seen` | Its view, once that is newer than the one seen; else nothing |
| `POST /say` with `phone`, `id` and a message | Nothing: the message is queued for the game |
"""

import asyncio
import json
import logging
import re
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from goose_arcade.phones import messages, page
from goose_arcade.phones.addresses import Address
from goose_arcade.phones.connections import ADDRESSES_KEPT, Connection, Connections, let_the_game_run
from goose_arcade.phones.exchange import Exchange, Guest
from goose_arcade.phones.limits import RateLimit

HEADERS = {
    "Content-Security-Policy": f"default-src 'self'; script-src 'self' '{page.boot_digest()}'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "Goose Arcade",
}
_SECRET = re.compile(r"[0-9a-f]{32}")


class RefusedError(Exception):
    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


class Server:
    def __init__(self, exchange: Exchange, address: Address) -> None:
        self._exchange, self._host = exchange, str(address)
        limits, clock = exchange.limits, exchange.clock
        self._connections = Connections(limits, clock)
        self._all_guesses = RateLimit(limits.all_guesses, clock)
        self._guesses_of: Callable[[str], RateLimit] = lru_cache(ADDRESSES_KEPT)(
            lambda address: RateLimit(limits.guesses, clock)
        )
        self._news = asyncio.Event()

    def run(self, listener: socket.socket, stop: threading.Event) -> None:
        """Serve until `stop` is set and the exchange wakes the server."""
        # Windows' usual loop stops listening for good if one caller hangs up while it is being accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(listener, stop))

    async def _serve(self, listener: socket.socket, stop: threading.Event) -> None:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # The loop has ended.
                loop.call_soon_threadsafe(self._tell_news)

        self._exchange.wake_server = wake
        log = logging.Logger(__name__)
        log.addFilter(_is_our_fault)
        http = web.Server(self._answer, access_log=None, logger=log, auto_decompress=False, lingering_time=0)
        accepting = await loop.create_server(lambda: Connection(self._connections, http), sock=listener)
        while not stop.is_set():
            await self._news.wait()
        accepting.close()
        for connection in list(self._connections.open.values()):
            connection.hang_up()
        await asyncio.sleep(0)  # The sockets close on the loop's next turn.

    def _tell_news(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        try:
            response = await self._route(request)
        except RefusedError as refusal:
            response = web.Response(status=refusal.status, text=refusal.status.phrase)
            response.force_close()
            let_the_game_run()
        if connection := self._connection(request):
            connection.expect_a_request()
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def _connection(self, request: web.BaseRequest) -> Connection | None:
        return self._connections.open.get(request.transport) if request.transport else None

    async def _route(self, request: web.BaseRequest) -> web.Response:
        if not self._connections.rate_limit_of(request.remote or "").take():
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS)
        # Another site can point a name of its own at this computer, so only our very address will do.
        ours = f"http://{self._host}"
        origin = request.headers.get("Origin", ours if request.method == "GET" else None)
        if request.headers.get("Host") != self._host or origin != ours:
            raise RefusedError(HTTPStatus.FORBIDDEN)
        match request.method, request.path:
            case "GET", "/":
                return web.Response(text=page.index(_language_of(request)), content_type="text/html")
            case "GET", "/words":
                return web.json_response(page.words(_language_of(request)))
            case "GET", path if file := page.files().get(path):
                headers = {"Content-Type": file.kind, "Cache-Control": file.caching}
                return web.Response(body=file.path.read_bytes(), headers=headers)
            case "POST", "/enter":
                return self._enter(request, await self._read(request))
            case "POST", "/watch":
                return await self._watch(await self._read(request))
            case "POST", "/say":
                return self._say(await self._read(request))
        raise RefusedError(HTTPStatus.NOT_FOUND)

    async def _read(self, request: web.BaseRequest) -> dict[str, Any]:
        if request.content_length is None:
            raise RefusedError(HTTPStatus.LENGTH_REQUIRED)
        if request.content_length > self._exchange.limits.message_bytes:
            raise RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        with suppress(ValueError, RecursionError, OSError, HttpProcessingError, web.RequestPayloadError):
            said = json.loads(await request.read())
            if connection := self._connection(request):
                connection.has_asked()
            if isinstance(said, dict) and isinstance(phone := said.get("phone"), str):  # noqa: SIM102
                if _SECRET.fullmatch(phone):
                    return said
        raise RefusedError(HTTPStatus.BAD_REQUEST)

    def _enter(self, request: web.BaseRequest, said: dict[str, Any]) -> web.Response:
        if said["phone"] not in self._exchange.guests:
            self._check_code(request.remote or "", said.get("code"))
        if not self._exchange.admit(said["phone"], _language_of(request)):
            raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE)
        return web.json_response({})

    def _check_code(self, address: str, code: object) -> None:
        if not code:  # The bare address was opened, which is no guess.
            raise RefusedError(HTTPStatus.UNAUTHORIZED)
        guesses = self._guesses_of(address), self._all_guesses
        # The right code must wait too, or the answer would tell which it is.
        if any(rate_limit.used_up for rate_limit in guesses):
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS)
        if not (
            isinstance(code, str) and code.isascii() and secrets.compare_digest(code, self._exchange.code)
        ):
            for rate_limit in guesses:
                rate_limit.take()
            raise RefusedError(HTTPStatus.UNAUTHORIZED)

    async def _watch(self, said: dict[str, Any]) -> web.Response:
        guest = self._guest(said)
        with suppress(TimeoutError):
            async with asyncio.timeout(self._exchange.limits.hold):
                while guest.shown[0] in (0, said.get("seen")):
                    await self._news.wait()
                number, view = guest.shown
                return web.json_response({"number": number, "view": view})
        return web.Response(status=HTTPStatus.NO_CONTENT)

    def _say(self, said: dict[str, Any]) -> web.Response:
        if not self._guest(said).rate_limit.take():
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS)
        try:
            message = messages.read(said)
        except ValueError:
            raise RefusedError(HTTPStatus.BAD_REQUEST) from None
        if not isinstance(said.get("id"), str) or not _SECRET.fullmatch(said["id"]):
            raise RefusedError(HTTPStatus.BAD_REQUEST)
        if not self._exchange.post(said["phone"], said["id"], message):
            raise RefusedError(HTTPStatus.SERVICE_UNAVAILABLE)
        return web.Response(status=HTTPStatus.NO_CONTENT)

    def _guest(self, said: dict[str, Any]) -> Guest:
        if not (guest := self._exchange.guests.get(said["phone"])):
            raise RefusedError(HTTPStatus.UNAUTHORIZED)
        guest.heard = self._exchange.clock()
        return guest


def _language_of(request: web.BaseRequest) -> str | None:
    return page.language_for(request.headers.get("Accept-Language", ""))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp has answered a malformed request by now, and the players need not read about it."""
    if record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError):
        let_the_game_run()
        return False
    return True
