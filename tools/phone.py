"""A phone with no browser. It makes the page's requests, for tests, the benchmark and a download's trial."""

import json
import secrets
from http.client import HTTPConnection
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

PATIENCE = 60  # seconds


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict[str, str]


def plain(sentence: str) -> str:
    """Without the marks that the game puts round names."""
    return sentence.translate(dict.fromkeys((0x2068, 0x2069)))


class Phone:
    def __init__(self, link: str, language: str = "en") -> None:
        parts = urlsplit(link)
        if not ip_address(parts.hostname or "").is_loopback:
            raise ValueError(f"{link} is not on loopback")
        self.address, self.code = parts.netloc, parse_qs(parts.query)["code"][0]
        self.secret = secrets.token_hex(16)
        self.view: dict[str, Any] = {}
        self._language = language
        self._seen: int | None = None

    def ask(self, path: str, body: bytes | None = None, **headers: str) -> Answer:
        """A GET, or with a body a POST."""
        usual = {"Origin": f"http://{self.address}", "Accept-Language": self._language}
        sent = {name: value for name, value in (usual | headers).items() if value}
        connection = HTTPConnection(self.address, timeout=PATIENCE)
        try:
            connection.request("GET" if body is None else "POST", path, body, sent)
            answer = connection.getresponse()
            return Answer(answer.status, answer.read(), dict(answer.headers))
        finally:
            connection.close()

    def post(self, path: str, **fields: object) -> Answer:
        return self.ask(path, json.dumps({"phone": self.secret, **fields}).encode())

    def enter(self, code: str | None = None) -> int:
        return self.post("/enter", code=code or self.code).status

    def say(self, kind: str, **fields: object) -> int:
        return self.post("/say", **{"kind": kind, "id": secrets.token_hex(16), **fields}).status

    def watch(self, *, wait: bool = True) -> dict[str, Any]:
        """The latest view. With `wait`, the game first holds the request a while for a newer one."""
        answer = self.post("/watch", seen=self._seen if wait else None)
        if answer.status == 200:
            news = json.loads(answer.body)
            self._seen, self.view = news["number"], news["view"]
        return self.view
