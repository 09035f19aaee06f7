"""Where the game listens. Nothing here sends anything, or looks a name up."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from goose_arcade.language import _
from goose_arcade.storage.disk import cause

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8063, 8073)  # the first that is free, so that phones find their seats again next time
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(br-|bridge|virbr|veth|u?tun|tap|wg|zt|ppp|lx[cd])|docker|virtual|vethernet|hyper-v|vmware|vmnet|vbox"
    r"|vpn|tunnel|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
_WINDOWS_IN_USE = 10048


class CannotListenError(Exception):
    """Its text says why, in the players' words."""


class Address(NamedTuple):
    host: str | None = None  # None is the computer's own address on the home network
    port: int | None = None  # None is one of the usual ports, and 0 any that is free

    def __str__(self) -> str:
        """As a browser writes it."""
        return f"{self.host}" if self.port == 80 else f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Read `ADDRESS:PORT`, of which either half may be left out. Raises `ValueError`."""
        found = re.fullmatch(r"([0-9]+(?:\.[0-9]+){3}|localhost)?(?:(?:^|:)([0-9]{1,5}))?", text.strip())
        if not found or int(found[2] or 0) > 65535:
            raise ValueError(text)
        host = IPv4Address(LOOPBACK if found[1] == "localhost" else found[1] or 0)
        return cls(None if host.is_unspecified else str(host), int(found[2]) if found[2] else None)


def own_hosts() -> list[str]:
    """The addresses of this computer's network adapters, the likeliest first."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    return ranked((one.nice_name, ip.ip) for one in adapters for ip in one.ips if isinstance(ip.ip, str))


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Of these pairs of a name and an address, those that a phone might reach, the likeliest first."""

    def rank(adapter: tuple[str, IPv4Address]) -> tuple[bool, int]:
        name, host = adapter
        homes = (place for place, network in enumerate(HOME_NETWORKS) if host in network)
        return bool(_VIRTUAL.search(name)), next(homes, len(HOME_NETWORKS))

    hosts = [(name, IPv4Address(host)) for name, host in adapters]
    # An address that the whole internet can reach is used only when `--phones` names it.
    usable = [
        (name, host)
        for name, host in hosts
        if not (host.is_loopback or host.is_link_local or host.is_unspecified or host.is_global)
    ]
    return list(dict.fromkeys(str(host) for _name, host in sorted(usable, key=rank)))


def listen_on(host: str, port: int | None) -> socket.socket:
    """A listening socket. Raises `CannotListenError`."""
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            return socket.create_server((host, candidate))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                problem = _("{address} is not an address of this computer.", address=host)
            elif error.errno in (errno.EADDRINUSE, _WINDOWS_IN_USE):
                problem = _("Another program is using port {port}. Close it, and try again.", port=candidate)
            else:
                problem = _("Phones cannot connect: {cause}.", cause=cause(error))
    raise CannotListenError(problem)
