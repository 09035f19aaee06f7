"""`goose-arcade cards`: show how a deck's file is read."""

import json
import sys
from collections.abc import Sequence

from goose_arcade.commands.arguments import BareParser
from goose_arcade.engine.cards import Card
from goose_arcade.language import _
from goose_arcade.storage.decks.folder import DeckFolder, NoCardsError
from goose_arcade.storage.decks.reader import Reading
from goose_arcade.storage.stored_files import data_folder


def run(arguments: Sequence[str]) -> None:
    parser = BareParser("goose-arcade cards", _("Print a deck's cards, and the rows that are left out."))
    parser.add_argument("deck", metavar="FILE")
    parser.add_argument("--json", action="store_true", help=_("print JSON"))
    flags = parser.parse_args(arguments)
    decks = DeckFolder(data_folder(flags.data_dir) / "decks")
    try:
        reading = decks.get(decks.find(flags.deck))[1]
    except NoCardsError as error:
        list_left_out(error.reading)
        raise
    for card in reading.cards:
        print(
            json.dumps({"question": card.question, "right": card.right, "wrong": card.wrong})
            if flags.json
            else _line(card)
        )
    list_left_out(reading)


def list_left_out(reading: Reading) -> None:
    for row in reading.left_out:
        print(row, file=sys.stderr)


def _line(card: Card) -> str:
    return f"{card.question} → {' / '.join(card.right)}" + (
        f" ({' / '.join(card.wrong)})" if card.wrong else ""
    )
