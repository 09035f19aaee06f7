import errno
import socket
import subprocess
import sys

import ifaddr
import pytest

from goose_arcade.phones import Phones, addresses, phones
from goose_arcade.phones.addresses import LOOPBACK, Address, CannotListenError, listen_on, own_hosts, ranked
from goose_arcade.storage.stored_files import StoredFiles
from tools.phone import Phone


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.168.1.5:9000", ("192.168.1.5", 9000)),
        ("192.168.1.5", ("192.168.1.5", None)),
        ("localhost:0", (LOOPBACK, 0)),
        (":9000", (None, 9000)),
        ("9000", (None, 9000)),
        ("0.0.0.0:9000", (None, 9000)),
        ("", (None, None)),
    ],
)
def test_either_half_of_an_address_may_be_left_out(text, address):
    assert Address.parse(text) == address


@pytest.mark.parametrize(
    "text", ["goose.test:80", "1.2.3:80", "1.2.3.256", ":65536", "1.2.3.4:", "::1", "-1"]
)
def test_anything_else_is_no_address(text):
    with pytest.raises(ValueError):
        Address.parse(text)


def test_the_home_network_comes_first_and_the_internet_never():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "100.64.0.7"),
        ("Ethernet 2", "169.254.3.3"),
        ("eth1", "8.8.8.8"),
        ("eth0", "10.0.0.4"),
        ("Intel(R) Wi-Fi 6", "192.168.1.5"),
    ]
    assert ranked(adapters) == ["192.168.1.5", "10.0.0.4", "192.168.56.1", "172.17.0.1", "100.64.0.7"]


def test_finding_our_own_addresses_opens_no_socket_and_asks_for_no_name(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.delattr(socket, name)
    assert set(own_hosts()) <= {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips} - {LOOPBACK}


def test_no_network_gets_a_plain_message(tmp_path, monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", list)
    with pytest.raises(CannotListenError, match="on no home network"):
        Phones(StoredFiles(tmp_path, {}), Address()).open()


def test_a_port_in_use_gets_a_plain_message_unless_any_usual_one_will_do(monkeypatch):
    with listen_on(LOOPBACK, 0) as other:
        port = other.getsockname()[1]
        with pytest.raises(CannotListenError, match=f"Another program is using port {port}"):
            listen_on(LOOPBACK, port)
        monkeypatch.setattr(addresses, "USUAL_PORTS", [port, 0])
        with listen_on(LOOPBACK, None) as ours:
            assert ours.getsockname()[1] != port


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_game_can_move_to_its_next_address_and_leaves_the_old_one(tmp_path, monkeypatch):
    monkeypatch.setattr(phones, "own_hosts", lambda: [LOOPBACK, "127.0.0.2"])
    game = Phones(StoredFiles(tmp_path, {}), Address(None, 0))
    try:
        game.open()
        old = Phone(game.link)
        game.try_next_address()
        assert game.address.host == "127.0.0.2"
        assert Phone(game.link).enter() == 200
        with pytest.raises(ConnectionError):
            old.enter()
    finally:
        game.close()


def test_an_address_that_cannot_be_listened_on_is_passed_over(tmp_path, monkeypatch):
    def create_server(address, real=socket.create_server):
        if address[0] != LOOPBACK:  # as Windows answers for an adapter that is not connected
            raise OSError(errno.EADDRNOTAVAIL, "The requested address is not valid in its context")
        return real(address)

    monkeypatch.setattr(socket, "create_server", create_server)
    monkeypatch.setattr(phones, "own_hosts", lambda: ["127.0.0.2", LOOPBACK])
    game = Phones(StoredFiles(tmp_path, {}), Address(None, 0))
    try:
        game.open()
        with pytest.raises(CannotListenError, match="not an address of this computer"):
            game.try_next_address()
        assert (game.address.host, Phone(game.link).enter()) == (LOOPBACK, 200)
    finally:
        game.close()


def test_the_libraries_are_not_imported_until_phones_are_wanted():
    script = (
        "import sys, goose_arcade.cli, goose_arcade.launch, goose_arcade.window.game_window;"
        "print({'aiohttp', 'segno', 'ifaddr'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
