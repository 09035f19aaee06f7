"""Rows as cards. A row that leaves any doubt about its right answer is left out, with the cause."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from goose_arcade.engine.cards import LONGEST_ANSWER, LONGEST_QUESTION, MOST_CARDS, Card
from goose_arcade.engine.characters import characters
from goose_arcade.engine.players import name_key
from goose_arcade.language import _
from goose_arcade.storage.decks.columns import NUMBERS, TYPED, Columns, columns_of
from goose_arcade.storage.decks.tables import Table, too_many_cards
from goose_arcade.storage.reading import quote


class LeftOut(NamedTuple):
    row: int  # from 1, as a spreadsheet counts
    cause: str

    def __str__(self) -> str:
        return _("Row {row}: {cause}", row=self.row, cause=self.cause)


class Reading(NamedTuple):
    cards: tuple[Card, ...]
    left_out: tuple[LeftOut, ...]


class _Row(NamedTuple):
    number: int
    question: str
    right: list[str]
    wrong: list[str]
    options: list[str]  # with any that are empty, since they go by number
    typed: bool  # Its options are spellings of the one answer.

    @property
    def by_words(self) -> set[int]:
        """The options that its `right` cell repeats."""
        for same in (str, name_key):
            if found := {
                at
                for at, one in enumerate(self.options)
                if one and [same(one)] == list(map(same, self.right))
            }:
                return found
        parts = {name_key(part) for cell in self.right for part in re.split(r"[,;]", cell)}
        found = {at for at, one in enumerate(self.options) if one and name_key(one) in parts}
        return found if len(found) == len(parts) else set()

    @property
    def by_number(self) -> set[int]:
        """The options that its `right` cell names, as in `2`, `1,3` or `B`."""
        cell = "".join(self.right).casefold()
        if NUMBERS.fullmatch(cell):
            named = {int(digit) - 1 for digit in re.findall("[1-9]", cell)}
        else:
            letters = re.fullmatch(r"[a-f]([,; ]+[a-f])*[).]?", cell)
            named = {ord(letter) - ord("a") for letter in re.findall("[a-f]", cell)} if letters else set()
        return named if all(at < len(self.options) and self.options[at] for at in named) else set()


def first_usable(tables: Iterable[Table]) -> Reading:
    """The first sheet that has cards, or else the first that has anything. Raises `BadFileError`."""
    fallback = Reading((), ())
    for reading in map(read_cards, tables):
        if reading.cards:
            return reading
        fallback = fallback if fallback.left_out else reading
    return fallback


def read_cards(table: Table) -> Reading:
    """Raises `BadFileError` for too many."""
    columns = columns_of(table)
    above = enumerate(table[: max(0, columns.first_row - 1)], 1)
    left_out = [LeftOut(at, _("It is above the headings.")) for at, row in above if len(set(row) - {""}) > 1]
    rows = [
        _row(at, cells, columns) for at, cells in enumerate(table, 1) if at > columns.first_row and any(cells)
    ]
    # Kahoot's unused rows have only a number.
    rows = [row for row in rows if row.question or any((*row.right, *row.wrong, *row.options))]
    leaning = _leaning(rows, columns) if columns.options else 0
    cards: dict[int, Card] = {}
    for row in rows:
        if isinstance(made := _card(row, leaning), Card):
            cards[row.number] = made
        else:
            left_out.append(LeftOut(row.number, made))
    if len(cards) > MOST_CARDS:
        raise too_many_cards()
    for number in _with_nothing_to_borrow(cards):
        left_out.append(LeftOut(number, _("It has no wrong answer, and no other card can lend one.")))
        del cards[number]
    return Reading(tuple(cards.values()), tuple(sorted(left_out)))


def _row(number: int, cells: list[str], columns: Columns) -> _Row:
    def at(places: Sequence[int]) -> list[str]:
        return [cells[place] if place < len(cells) else "" for place in places]

    right, wrong = (list(filter(None, at(places))) for places in (columns.right, columns.wrong))
    beyond = cells[max(columns.options) + 1 :] if columns.options and columns.by_number else []
    return _Row(
        number,
        at([columns.question])[0],
        right,
        wrong,
        at(columns.options),
        TYPED in map(str.casefold, beyond),
    )


def _leaning(rows: Sequence[_Row], columns: Columns) -> int:
    """1 if the file names its right answers by number, -1 if by their words, and 0 if that is unclear."""
    ways = [(row.by_number, row.by_words) for row in rows]
    numbers = sum(bool(number and not words) for number, words in ways)
    words = sum(bool(words and not number) for number, words in ways)
    if numbers == words:
        return int(columns.by_number)
    return 1 if numbers > words else -1


def _card(row: _Row, leaning: int) -> Card | str:
    """The card, or why there is none."""
    right, wrong = row.right, row.wrong
    if not row.question:
        return _("It has no question.")
    if row.typed:
        right = list(filter(None, row.options))
    elif right and any(row.options):
        if not (named := _named(row, leaning)):
            return _("It is unclear which answer “{value}” means.", value=quote(right[0]))
        right = [row.options[at] for at in sorted(named)]
        wrong = [*(one for at, one in enumerate(row.options) if one and at not in named), *wrong]
    if not right:
        return _("It has no right answer.")
    if set(right) & set(wrong):
        return _("The same answer is both right and wrong.")
    if _is_longer(row.question, LONGEST_QUESTION):
        return _("Its question has more than {most} letters.", most=LONGEST_QUESTION)
    if any(_is_longer(answer, LONGEST_ANSWER) for answer in (*right, *wrong)):
        return _("An answer has more than {most} letters.", most=LONGEST_ANSWER)
    return Card(row.question, tuple(dict.fromkeys(right)), tuple(dict.fromkeys(wrong)))


def _named(row: _Row, leaning: int) -> set[int]:
    """The right options. Words that cannot be a number are never in doubt."""
    by_number, by_words = row.by_number, row.by_words
    if leaning < 0 or by_number == by_words or not (by_number or NUMBERS.fullmatch(row.right[0])):
        return by_words
    return by_number if leaning else set()


def _is_longer(text: str, most: int) -> bool:
    return len(text) > most and (len(text) > 10 * most or len(characters(text)) > most)


def _with_nothing_to_borrow(cards: dict[int, Card]) -> list[int]:
    lent = {name_key(card.right[0]) for card in cards.values()}
    right: dict[str, set[str]] = {}  # by question
    for card in cards.values():
        right.setdefault(card.question, set()).update(map(name_key, card.right))
    starved = {question for question, theirs in right.items() if lent <= theirs}
    return [number for number, card in cards.items() if not card.wrong and card.question in starved]
