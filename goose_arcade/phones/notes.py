"""What a phone is told in so many words: why a wish was refused, or what has become of its seat."""

import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

from goose_arcade.engine.players import Player


def marked(name: str) -> str:
    """A name inside a sentence. The page keeps what is between these marks from being translated."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def portrait(player: Player) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "colour": player.colour}


class Note(NamedTuple):
    key: str  # tells one note from the next
    words: Callable[[], str]  # called in the phone's language
    asks_after: Player | None  # with a yes, the phone claims this player

    def view(self) -> dict[str, Any]:
        return {"key": self.key, "text": self.words(), "ask": self.asks_after and portrait(self.asks_after)}


class Notes(dict[str, Note]):
    """By phone, the latest note. The page shows each once."""

    def tell(self, phone: str, words: Callable[[], str], asks_after: Player | None = None) -> None:
        self[phone] = Note(secrets.token_hex(8), words, asks_after)
