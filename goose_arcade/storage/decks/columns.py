"""Which column of a table holds what: by its headings, or else by its shape."""

import re
import tomllib
import unicodedata
from functools import cache
from typing import NamedTuple

from goose_arcade.engine.cards import MOST_ANSWERS
from goose_arcade.resources import RESOURCES
from goose_arcade.storage.decks.tables import Table

HEADER_WITHIN = 12  # rows that have something in them
NUMBERS = re.compile(r"[1-9](\.0)?(\s*[,;./& ]\s*[1-9])*[,;]?")
TYPED = "typing"


class Columns(NamedTuple):
    """With `options`, the one `right` column says which of those are right."""

    first_row: int
    question: int
    right: list[int]
    wrong: list[int]
    options: list[int]
    by_number: bool = False  # whether the layout is known to give its right answers so


def columns_of(table: Table) -> Columns:
    filled = [(at, row) for at, row in enumerate(table) if any(row)]
    for at, row in filled[:HEADER_WITHIN]:
        if found := _headed(at, row):
            return found
    left = min(
        (next(at for at, cell in enumerate(row) if cell) for _, row in filled if sum(map(bool, row)) > 1),
        default=0,
    )
    long_rows = [row[left:] for _, row in filled if sum(map(bool, row)) > 2]
    if 2 * sum(map(_is_numbered, long_rows)) > len(long_rows):
        return Columns(0, left + 1, [left + 7], [], list(range(left + 2, left + 6)), by_number=True)
    return Columns(0, left, [left + 1], list(range(left + 2, left + 1 + MOST_ANSWERS)), [])


def _is_numbered(row: list[str]) -> bool:
    """Blooket's rows: a number, the question, four answers, a time, and the right answers."""
    says_which = len(row) > 7 and (NUMBERS.fullmatch(row[7]) or TYPED in map(str.casefold, row[7:]))
    return bool(says_which) and all(re.fullmatch(r"[0-9]*(\.0)?", row[at]) for at in (0, 6))


def _headed(at: int, row: list[str]) -> Columns | None:
    kinds = list(map(_kind, row))
    question, right, wrong, options, answer = (
        [column for column, kind in enumerate(kinds) if kind == wanted]
        for wanted in ("question", "right", "wrong", "option", "answer")
    )
    if len(answer) > 1 and right:
        options, answer = sorted(options + answer), []
    right = right or answer[:1]
    if not question or not (right or wrong or len(options) > 1):
        return None
    if not (right or options) and kinds[question[0] + 1 :][:1] == [""]:
        right = [question[0] + 1]  # where it would be with no headings
    return Columns(at + 1, question[0], right[:1] if options else right, wrong, options, "time" in kinds)


def _kind(heading: str) -> str:
    """Kahoot puts a remark after a dash, and Blooket in brackets."""
    if "#" in (heading := re.split(r" [-–—] ", re.sub(r"\(.*?\)|\[.*?\]", "", heading))[0]):
        return ""
    letters = "".join(
        part for part in unicodedata.normalize("NFD", heading.casefold()) if not unicodedata.combining(part)
    )
    *words, last = re.findall(r"[^\W\d_]+|\d+", letters) or [""]
    if last.isdigit() or last in tuple("abcdef"):
        kind = _headings().get(" ".join(words), "") if words else "option" * (not last.isdigit())
        return "" if kind == "question" else kind
    kind = _headings().get(" ".join([*words, last]), "")
    return "answer" if kind == "option" else kind


@cache
def _headings() -> dict[str, str]:
    listed = tomllib.loads((RESOURCES / "deck-headings.toml").read_text("utf-8"))
    return {heading: kind for kind, headings in listed.items() for heading in headings}
