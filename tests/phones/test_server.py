"""The guards, tried on a server of our own on loopback."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress
from unittest.mock import MagicMock

import pytest

from goose_arcade.phones import page
from goose_arcade.phones.connections import Connection, Connections
from goose_arcade.phones.exchange import MOST_WAITING
from goose_arcade.phones.limits import Limits, Rate
from tests.window.waiting import PATIENCE, wait_for
from tools.phone import Phone


def connect(game):
    return socket.create_connection(game.phones.address, PATIENCE)


def answer_to(game, request):
    """All that the server sends until it hangs up."""
    received = b""
    with connect(game) as connection, suppress(ConnectionError):
        connection.sendall(request)
        while part := connection.recv(65536):
            received += part
    return received


def is_served(game):
    with suppress(ConnectionError):
        return Phone(game.phones.link).ask("/").status == 200
    return False


def test_nothing_is_heard_or_told_without_the_code(game):
    stranger = Phone(game.phones.link)
    assert stranger.enter("AAAAA") == stranger.post("/enter", code=["é"]).status == 401
    assert stranger.say("join", name="Eve") == stranger.post("/watch").status == 401
    assert not game.phones.waiting and not game.phones.visited
    assert game.phones.code.encode() not in stranger.ask("/").body + stranger.ask("/words").body


def test_wrong_guesses_are_slowed_but_those_who_are_in_play_on(game):
    ann, guesser = game.phone("Ann"), Phone(game.phones.link)
    assert [guesser.enter("AAAAA") for _ in range(7)] == [401] * 5 + [429] * 2
    assert guesser.enter() == 429
    assert (ann.enter(), ann.say("honk", player="Ann")) == (200, 204)
    game.now += 5
    assert guesser.enter() == 200


def test_opening_the_bare_address_is_no_guess(game):
    phone = Phone(game.phones.link)
    assert {phone.post("/enter", code=None).status for _ in range(10)} == {401}
    assert phone.enter() == 200


def test_guesses_from_all_addresses_have_a_limit_too(serve):
    guesser = Phone(serve(all_guesses=Rate(2, 1)).phones.link)
    assert [guesser.enter("AAAAA") for _ in range(3)] == [401, 401, 429]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "goose.test"},
        {"Host": "goose.test", "Origin": "http://goose.test"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://goose.test"},
        {"Origin": "null"},
    ],
)
def test_only_our_own_host_and_origin_are_answered(game, headers):
    phone = game.phone()
    body = json.dumps({"phone": phone.secret}).encode()
    assert phone.ask("/enter", body).status == 200
    assert phone.ask("/enter", body, **headers).status == phone.ask("/", **headers).status == 403
    assert phone.ask("/enter", body, Origin="").status == 403


def test_its_own_files_are_served_and_nothing_else(game):
    phone = game.phone()
    assert b"<title>Goose Arcade" in phone.ask("/").body
    for path in ("/main.js", "/page.css", "/fonts/GooseText.ttf", "/geese/red-honk.webp"):
        answer = phone.ask(path)
        assert answer.body == page.files()[path].path.read_bytes()
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'self'")
    others = "/geese.toml /../geese.toml /%2e%2e/geese.toml /fonts/ /fonts/..%5c..%5cgeese.toml /say /%00"
    assert {phone.ask(path).status for path in others.split()} == {404}


@pytest.mark.parametrize(
    "message",
    [
        {"kind": "pause"},
        {"kind": "join", "name": 3},
        {"kind": "join", "name": "Ann", "id": []},
        {"kind": "claim", "player": "Ann", "sure": "yes"},
        {"kind": "rename", "player": "Ann"},
        {"kind": "dress", "player": "Ann", "colour": ["red"]},
        {"kind": "dress", "player": "Ann", "level": "easy"},
        *({"kind": "dice", "ticket": "", "faces": faces} for faces in ([], [0, 1], [7], [True], [1.0], "12")),
        *({"kind": "stop", "ticket": "", "stops": [at]} for at in (-1, 1e9, float("nan"), "1", None, True)),
    ],
)
def test_a_malformed_message_is_refused(game, message):
    assert game.phone().say(**message) == 400
    assert not game.phones.waiting


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe\xfd", b'{"phone": "x"}', b"[" * 2000])
def test_so_is_what_is_no_message_at_all(game, body):
    assert game.phone().ask("/say", body).status == 400


def test_a_long_message_or_request_is_refused(game):
    assert game.phone().say("join", name="A" * Limits().message_bytes) == 413
    head = f"GET / HTTP/1.1\r\nHost: {game.phones.address}\r\n".encode()
    assert b"200 OK" in answer_to(game, head + b"Connection: close\r\n\r\n")
    assert (
        answer_to(game, head + b"".join(b"X%d: %s\r\n" % (n, b"x" * 999) for n in range(20)) + b"\r\n") == b""
    )


def test_a_malformed_request_is_refused_without_a_word_in_the_log(game, capfd):
    assert answer_to(game, b"\x16\x03\x01 honk\r\n\r\n").split()[1] == b"400"
    assert is_served(game)
    assert capfd.readouterr().err == ""


def test_a_silent_or_unfinished_request_is_hung_up_on(serve, capfd):
    game = serve(silence=0.05)
    host = f"Host: {game.phones.address}\r\nOrigin: http://{game.phones.address}\r\n"
    for request in ("", "GET / HT", f"POST /say HTTP/1.1\r\n{host}Content-Length: 9\r\n\r\n{{"):
        assert answer_to(game, request.encode()) == b""
    game.phones.close()
    assert capfd.readouterr().err == ""


def test_the_deadline_does_not_cut_an_answer_that_the_game_holds_back(serve):
    game = serve(silence=1, hold=1.5)
    phone = game.phone("Ann")
    assert phone.post("/watch", seen=json.loads(phone.post("/watch").body)["number"]).status == 204


def test_the_deadline_counts_from_the_first_byte_of_each_request(monkeypatch):
    loop, transport = MagicMock(), MagicMock()
    loop.call_later.side_effect = lambda *_: deadlines.append(MagicMock()) or deadlines[-1]
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    connection, deadlines = Connection(Connections(Limits(), lambda: 0), MagicMock), []
    connection.connection_made(transport)
    for part in (b"GET / HT", b"TP/1.1"):
        connection.data_received(part)
    assert [deadline.cancel.called for deadline in deadlines] == [True, False]


@pytest.mark.parametrize("limit", ["connections", "connections_an_address"])
def test_connections_past_the_limit_are_closed_at_once(serve, limit):
    game = serve(silence=2 * PATIENCE, **{limit: 3})
    with ExitStack() as held:
        for _ in range(3):
            held.enter_context(connect(game))
        assert answer_to(game, b"") == b""
    wait_for(lambda: is_served(game))


def test_one_phone_that_says_too_much_is_refused_and_the_others_are_not(game):
    loud, other, allowed = game.phone(), game.phone(), Limits().messages.at_once
    assert [loud.say("honk", player="") for _ in range(allowed + 1)] == [204] * allowed + [429]
    assert other.say("honk", player="") == 204
    game.now += 1
    assert loud.say("honk", player="") == 204


def test_an_address_that_asks_too_much_is_refused_for_a_while(serve):
    game = serve(requests=Rate(5, 1))
    assert [is_served(game) for _ in range(4)] == [True, True, False, False]
    game.now += 2
    assert is_served(game)


def test_messages_do_not_pile_up_while_the_game_stands_still(serve):
    game = serve(messages=Rate(2 * MOST_WAITING, 1))
    phone = game.phone()
    assert [phone.say("honk", player="") for _ in range(MOST_WAITING + 1)][-2:] == [204, 503]
    other = Phone(game.phones.link)
    assert (other.enter(), other.say("honk", player="")) == (200, 204)


def test_past_the_most_phones_only_one_that_is_gone_makes_way(serve):
    game = serve(phones=2)
    stays, goes, late = game.phone(), game.phone(), Phone(game.phones.link)
    game.frame()
    assert late.enter() == 503
    game.lose(stays)
    assert (late.enter(), stays.say("honk", player=""), goes.say("honk", player="")) == (200, 204, 401)


def test_with_no_news_a_phone_gets_an_empty_answer(serve):
    game = serve(hold=0.01)
    phone = game.phone("Ann")
    number = json.loads(phone.post("/watch").body)["number"]
    game.frame()
    assert phone.post("/watch", seen=number).status == 204


@pytest.mark.parametrize(("asked", "given"), [("de-AT,en;q=0.8", "de"), ("pl,fr;q=0.5", "fr"), ("pl", "en")])
def test_the_texts_are_in_the_first_language_that_we_speak(game, asked, given):
    assert json.loads(Phone(game.phones.link, asked).ask("/words").body)["language"] == given
