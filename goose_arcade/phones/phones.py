"""Phones, as the rest of the game sees them."""

import select
import socket
import threading
from collections.abc import Callable, Sequence

from goose_arcade.engine.events import Forfeit
from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.phones.addresses import Address, CannotListenError, listen_on, own_hosts
from goose_arcade.phones.bridge import Bridge
from goose_arcade.phones.exchange import Exchange
from goose_arcade.phones.limits import Limits
from goose_arcade.phones.showing import Showing
from goose_arcade.storage.stored_files import StoredFiles

CLOSING = 5  # seconds at most, for the server's thread to end
LOOKS_UP = 0.05  # seconds between looks at whether to stop, until the first phone calls


class Phones:
    """Open it, show its `link`, and call `update` once a frame:

    phones = Phones(files, Address("127.0.0.1", 0))
    phones.open()
    phones.update(lambda: Showing(session, Shown(session.race), "board"))
    """

    def __init__(self, files: StoredFiles, wanted: Address, exchange: Exchange | None = None) -> None:
        self.address: Address | None = None  # where it listens, while it does
        self.hosts: list[str] = []  # where it could
        self.arrivals: list[Player] = []  # geese that want to be heard since the last `update`
        self._wanted = wanted
        self._exchange = exchange or Exchange(Limits())
        self._bridge = Bridge(files, self._exchange, self.arrivals.append)
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def code(self) -> str:
        return self._exchange.code

    @property
    def link(self) -> str:
        """The whole address to open, with the code in it."""
        return f"http://{self.address}/?code={self.code}"

    @property
    def visited(self) -> bool:
        """Whether any phone has got in, and so the network is known to work."""
        return bool(self._exchange.guests)

    @property
    def waiting(self) -> bool:
        """Whether `update` has messages to apply."""
        return bool(self.address) and any(guest.inbox for guest in self._exchange.guests.values())

    def has_phone(self, player: Player) -> bool:
        """Whether this player has joined by phone, though it may be gone for now."""
        return bool(self.address) and self._bridge.seats.holder(player) is not None

    def phone_of(self, player: Player) -> int | None:
        """The number of this player's phone. None if they have none, or it is gone."""
        phone = self._bridge.seats.phone_of(player) if self.address else None
        return guest.number if phone and (guest := self._exchange.guests.get(phone)) else None

    def has_done(self, forfeit: Forfeit) -> bool:
        """Whether its player has said so on their phone."""
        ticket = self._bridge.tickets.forfeit
        return ticket is not None and ticket.forfeit is forfeit and ticket.done

    def open(self) -> None:
        """Start listening, unless that is done already. Raises `CannotListenError`."""
        if not self.address:
            self._listen(after=None)

    def try_next_address(self) -> None:
        """Move to another of the computer's addresses. Raises `CannotListenError`, and then stays put."""
        self._listen(after=self.address.host if self.address else None)

    def update(self, look: Callable[[], Showing]) -> None:
        """`look` says what the television is showing."""
        self.arrivals.clear()
        if self.address:
            self._bridge.update(look)

    def close(self) -> None:
        self._stop.set()
        self._exchange.wake_server()
        if self._thread:
            self._thread.join(CLOSING)
        self.address = self._thread = None
        self.arrivals.clear()

    def _listen(self, after: str | None) -> None:
        self.hosts = hosts = [self._wanted.host] if self._wanted.host else own_hosts()
        if not hosts:
            raise CannotListenError(_("This computer is on no home network. Connect it to the Wi-Fi first."))
        if after in hosts:
            at = hosts.index(after)
            hosts = hosts[at + 1 :] + hosts[:at]
        if not hosts:
            return
        listener = _listen_on_any(hosts, self._wanted.port)
        self.close()
        self.address, self._stop = Address(*listener.getsockname()), threading.Event()
        serving = self._exchange, self.address, listener, self._stop
        self._thread = threading.Thread(target=_serve, args=serving, name="phones", daemon=True)
        self._thread.start()


def _listen_on_any(hosts: Sequence[str], port: int | None) -> socket.socket:
    """On Windows an adapter that is not connected keeps its address, and cannot be listened on."""
    problems = []
    for host in hosts:
        try:
            return listen_on(host, port)
        except CannotListenError as problem:
            problems.append(problem)
    raise problems[0]


def _serve(exchange: Exchange, address: Address, listener: socket.socket, stop: threading.Event) -> None:
    with listener:
        while not select.select([listener], [], [], LOOKS_UP)[0]:
            if stop.is_set():
                return
        # The import takes several frames, and would slow the one that shows the code. Callers wait in line.
        from goose_arcade.phones.server import Server

        Server(exchange, address).run(listener, stop)
