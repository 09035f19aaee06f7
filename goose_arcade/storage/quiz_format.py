"""A quiz as a save holds it. Each card is one line of cells, since thousands are written at every throw."""

from functools import lru_cache

from goose_arcade.engine.cards import MOST_PICTURES, Card, Deck, Quiz
from goose_arcade.language import _
from goose_arcade.language.ready_decks import things
from goose_arcade.storage import reading as read

MOST = 10**30


def to_data(quiz: Quiz) -> dict[str, object]:
    decks = [
        {
            "key": key,
            "name": deck.name,
            "language": deck.language,
            "drawn": quiz.drawn.get(key, 0),
            "cards": _lines(deck),
        }
        for key, deck in quiz.decks.items()
    ]
    return {"seed": quiz.seed, "decks": decks}


@lru_cache(maxsize=16)
def _lines(deck: Deck) -> list[str]:
    """No cell has a tab in it. An empty one parts the right answers from the wrong."""
    return [
        "\t".join([one.question, one.picture, str(one.count), *one.right, "", *one.wrong])
        for one in deck.cards
    ]


def from_data(value: object) -> Quiz:
    """Raises `BadFileError`."""
    data, decks, drawn = read.table(value, "quiz"), {}, {}
    for item in read.row(data.get("decks"), "decks"):
        deck = read.table(item, "decks")
        key, cards = (
            read.exact(deck.get("key"), "key"),
            tuple(map(_card, read.row(deck.get("cards"), "cards"))),
        )
        if not cards:
            raise _no_cards()
        decks[key] = Deck(
            read.text(deck.get("name"), "name"), cards, read.text(deck.get("language"), "language")
        )
        drawn[key] = read.number(deck.get("drawn"), "drawn", 0, MOST)
    if not decks:
        raise _no_cards()
    return Quiz(decks, read.number(data.get("seed"), "seed", -MOST, MOST), drawn)


def _card(value: object) -> Card:
    match read.exact(value, "cards").split("\t"):
        case [question, picture, count, *answers] if "" in answers[1:] and answers[0]:
            gap = answers.index("")
            picture = picture and read.word(picture, "cards", things())
            shown = read.number(count, "cards", 1, MOST_PICTURES)
            return Card(question, tuple(answers[:gap]), tuple(answers[gap + 1 :]), picture, shown)
    raise _no_cards()


def _no_cards() -> read.BadFileError:
    return read.BadFileError(_("Its cards cannot be read."))
