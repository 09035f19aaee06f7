"""Quiz cards, their decks, and the decks that one game is played with."""

from collections.abc import Mapping
from typing import NamedTuple

from goose_arcade.engine.players import Player

MOST_CARDS = 5000
LONGEST_QUESTION, LONGEST_ANSWER = 200, 80  # characters
MOST_ANSWERS = 4  # that a card shows
MOST_PICTURES = 10


class Card(NamedTuple):
    question: str
    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()  # With none, they are borrowed from other cards.
    picture: str = ""
    count: int = 1  # type: ignore[assignment]  # of the picture; hides tuple.count, which nobody needs here


class Deck(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    language: str = ""  # of the answers, if that is not the players' own


class Quiz(NamedTuple):
    """It holds its decks whole, so that a game goes on whatever becomes of their files."""

    decks: Mapping[str, Deck]  # by key; the first is everyone's
    seed: int
    drawn: Mapping[str, int] = {}  # by deck, how many cards earlier races have used

    def key_for(self, player: Player, *, together: bool) -> str:
        """All together, one card is for everyone."""
        return player.deck if player.deck in self.decks and not together else next(iter(self.decks))
