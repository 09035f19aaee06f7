"""A file, or pasted text, as rows of cells."""

import csv
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from io import BytesIO, StringIO
from itertools import islice

from babel.numbers import get_decimal_symbol

from goose_arcade.engine.cards import MOST_CARDS
from goose_arcade.engine.players import tidy
from goose_arcade.language import _
from goose_arcade.language.catalogue import language
from goose_arcade.storage.decks.number_formats import with_numbers_as_shown
from goose_arcade.storage.documents import document_kind
from goose_arcade.storage.reading import BadFileError, decoded

MEGABYTE = 1024 * 1024
LARGEST, LARGEST_UNPACKED = 5 * MEGABYTE, 50 * MEGABYTE
MOST_CELLS = 5_000_000  # A sheet is read as a whole rectangle, however empty.
MOST_COLUMNS, MOST_ROWS = 60, 2 * MOST_CARDS  # Some rows turn out to be no cards.
SEPARATORS = "\t;,"  # the surest first
SAMPLE = 200  # rows

Table = list[list[str]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def tables_in(data: bytes) -> Iterator[Table]:
    """One for each sheet. Raises `BadFileError`."""
    if len(data) > LARGEST:
        raise BadFileError(_("The file is larger than {size} MB.", size=LARGEST // MEGABYTE))
    if data.startswith((_ZIP, _OLD_OFFICE)):
        yield from _sheets(data)
    elif document_kind(data):
        raise _unreadable()
    else:
        yield table_of(decoded(data))


def table_of(text: str) -> Table:
    """Its separator is the one that parts the most rows."""
    text = re.sub(r"\r\n?", "\n", text)

    def parted(separator: str) -> int:
        return sum(
            len(row) > 1 for row in islice(_rows(text[: 400 * SAMPLE], separator, lenient=True), SAMPLE)
        )

    # Excel names its separator on a line of its own, and Anki begins with lines such as `#html:false`.
    text = re.sub(r"(?m)^(sep=.|#[a-z ]+:[^\t\n]*)$", "", text)
    separator = max(SEPARATORS, key=parted)
    try:
        return _tidied(_rows(text, separator))
    except csv.Error:  # A quotation mark is then part of its text, as Quizlet writes it.
        return _tidied(line.split(separator) for line in text.split("\n"))


def _rows(text: str, separator: str, *, lenient: bool = False) -> Iterator[list[str]]:
    return csv.reader(StringIO(text), delimiter=separator, strict=not lenient, skipinitialspace=True)


def _tidied(rows: Iterable[list[str]]) -> Table:
    table: Table = []
    filled = 0
    for row in rows:
        table.append(row and [cell and tidy(cell) for cell in row[:MOST_COLUMNS]])
        if (filled := filled + any(table[-1])) > MOST_ROWS:
            raise too_many_cards()
    return table


def _sheets(data: bytes) -> Iterator[Table]:
    from python_calamine import CalamineError, CalamineWorkbook  # Late, since most launches read no deck.

    try:
        if data.startswith(_ZIP):
            _check_size(zipped := zipfile.ZipFile(BytesIO(data)))
            data = with_numbers_as_shown(zipped)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for name in book.sheet_names:
            rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            yield _tidied(list(map(_text, row[:MOST_COLUMNS])) for row in rows)
    except (CalamineError, zipfile.BadZipFile, zlib.error, SyntaxError, NotImplementedError, RuntimeError):
        raise _unreadable() from None


def _check_size(book: zipfile.ZipFile) -> None:
    too_large = BadFileError(
        _("The spreadsheet unpacks to more than {size} MB.", size=LARGEST_UNPACKED // MEGABYTE)
    )
    if sum(part.file_size for part in book.infolist()) > LARGEST_UNPACKED:
        raise too_large
    for part in book.namelist():
        cells = re.findall(rb'<c r="([A-Z]{1,3})([0-9]{1,7})"[^>]*(?<!/)>', book.read(part))
        columns = max(
            (26 ** (len(letters) - 1) * (letters[0] - ord("A") + 2) for letters, _row in cells), default=0
        )
        if columns * max((int(row) for _letters, row in cells), default=0) > MOST_CELLS:
            raise too_large


def _text(cell: object) -> str:
    """As the spreadsheet would show it: 42 and not 42.0, and a date with no midnight."""
    if isinstance(cell, float):
        return f"{cell:.15g}".replace(".", get_decimal_symbol(language()))
    if isinstance(cell, datetime):
        return cell.isoformat(" ").removesuffix(" 00:00:00").removesuffix(":00")
    if isinstance(cell, time):
        return cell.isoformat().removesuffix(":00")
    return cell.isoformat() if isinstance(cell, date) else str(cell)


def _unreadable() -> BadFileError:
    return BadFileError(_("This is no spreadsheet or text that can be read. Save it as CSV, xlsx or ods."))


def too_many_cards() -> BadFileError:
    return BadFileError(_("There are more than {most} cards. Split the file.", most=MOST_CARDS))
