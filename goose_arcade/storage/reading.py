"""Reading files and values as people really save and type them."""

import os
import re
import stat
import unicodedata
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from goose_arcade.engine.players import printable
from goose_arcade.language import _
from goose_arcade.language.formats import either
from goose_arcade.storage.documents import document_kind
from goose_arcade.storage.writing import unless_held

Word = TypeVar("Word", bound=str)

_TRUTHS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}
LONGEST_QUOTE = 30
# What Notepad and TextEdit save. With every encoding to choose from, a short file is often misread.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *(f"cp{page}" for page in range(1250, 1258)),
)
_BUNDLES = {".pages": "Pages", ".rtfd": "RTF"}  # documents that macOS keeps as folders

MOST_OPTIONS = 12  # that a message lists


class BadFileError(ValueError):
    """A file cannot be used. The message is for the player, and names the cause."""


class NewerFileError(BadFileError):
    """The file is fine, but a later version of the game wrote it."""


def first_bytes(path: Path, count: int) -> bytes:
    """Raises `BadFileError` or `OSError`. The latter is a `FileHeldError` if trying again soon may help."""
    if not stat.S_ISREG(path.stat().st_mode):
        if bundle := _BUNDLES.get(path.suffix.lower()):
            raise _not_plain(bundle)
        raise BadFileError(_("This is a folder or a device, not a file."))
    allowed = os.access(path, os.R_OK)
    with unless_held(lambda: path.open("rb")) if allowed else path.open("rb") as file:
        return file.read(count)


def read_bytes(path: Path, limit: int) -> bytes:
    """Of a plain file. Raises what `first_bytes` does."""
    data = first_bytes(path, limit + 1)
    if kind := document_kind(data):
        raise _not_plain(kind)
    if len(data) > limit:
        raise BadFileError(_("The file is larger than {size} kB.", size=limit // 1024))
    return data


def read_text(path: Path, limit: int) -> str:
    return decoded(read_bytes(path, limit))


def decoded(data: bytes) -> str:
    """A typed file's text with plain line ends, in whichever encoding it was saved."""
    import chardet  # Late, since a launch with built-in rules is quicker without it.

    # Lone carriage returns would count as a sign of Mac Roman.
    encoding = chardet.detect(data.replace(b"\r", b"\n"), include_encodings=_ENCODINGS)["encoding"]
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        raise BadFileError(_("This is not a text file. Save it as plain text.")) from None
    return re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def _not_plain(kind: str) -> BadFileError:
    if kind == "RTF":
        return BadFileError(
            _("This is rich text (RTF). Save it as plain text. In TextEdit: Format, Make Plain Text.")
        )
    return BadFileError(
        _("This file is in {kind} format. Open it, and save or export the rules as plain text.", kind=kind)
    )


def quote(value: object) -> str:
    """A value as a message may show it: printable, and cut short."""
    if value is None:
        return "null"
    text = printable(str(value)) if _is_plain(value) else "…"
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


@lru_cache(maxsize=1024)
def fold(word: str) -> str:
    """A key or word with its case, spaces and dashes evened out, for comparing."""
    return re.sub(r"[\s_\u2010-\u2015-]+", "_", _evened(word).casefold())


def table(value: object, key: str, known: Collection[str] | None = None) -> dict[str, object]:
    """A table with its keys folded. Given `known`, any other key is refused."""
    if not isinstance(value, Mapping):
        raise BadFileError(_("{key} must be a table of keys and values.", key=key))
    folded: dict[str, object] = {}
    for written, item in value.items():
        name, where = fold(written), f"{key}.{quote(written)}".lstrip(".")
        if name in folded:
            raise twice(where)
        if known is not None and name not in known:
            options = either(get_close_matches(name, known, n=1) or list(known))
            raise BadFileError(_("{key} is not a known key. Use {options}.", key=where, options=options))
        folded[name] = item
    return folded


def twice(key: str) -> BadFileError:
    """The error for a key that is given twice."""
    return BadFileError(_("{key} is given twice. Remove one of them.", key=key))


def row(value: object, key: str) -> list[object]:
    """A list, also if written as 9, 18, 27.

    Like the readers below, raises `BadFileError` naming `key` if the value is something else.
    """
    if _is_plain(value) and re.fullmatch(r"[(\[]?[0-9][0-9,;\s]*[.)\]]?", typed := _evened(str(value))):
        return re.findall(r"[0-9]+", typed)
    if not isinstance(value, list):
        raise BadFileError(_("{key} must be a list, such as [9, 14].", key=key))
    return value


def number(value: object, key: str, low: int, high: int) -> int:
    """A whole number from `low` to `high`, also if written as text, as 3.0 or as 3,0."""
    typed = _evened(str(value)) if _is_plain(value) else ""
    whole = re.fullmatch(r"([+-]?[0-9]{1,30})(\.0*|,00?)?", typed)
    if whole and low <= int(whole[1]) <= high:
        return int(whole[1])
    raise BadFileError(
        _(
            "{key} is “{value}”. Use a whole number from {low} to {high}.",
            key=key,
            value=quote(value),
            low=low,
            high=high,
        )
    )


def word(value: object, key: str, options: Collection[Word]) -> Word:
    """The one of `options` that the value spells, however it is folded, also with a phone's full stop."""
    for option in options:
        if isinstance(value, str) and fold(value).removesuffix(".") == fold(option):
            return option
    raise _none_of(value, key, options)


def truth(value: object, key: str) -> bool:
    """True or false, also if written as yes, no, on, off, 1 or 0."""
    if _is_plain(value) and (found := _TRUTHS.get(fold(str(value)).removesuffix("."))) is not None:
        return found
    raise _none_of(value, key, ("true", "false"))


def exact(value: object, key: str) -> str:
    """Text or a number, letter for letter, as the name of a file must be."""
    if not _is_plain(value) or isinstance(value, bool):
        raise BadFileError(_("{key} must be text between quotes.", key=key))
    return str(value)


def text(value: object, key: str) -> str:
    """Text or a number, as one printable line."""
    return printable(exact(value, key)).strip()


def check_format(value: object, newest: int) -> None:
    """Raises `NewerFileError` if the value is a later format than `newest`."""
    if number(value, "format", 1, 10**9) > newest:
        raise NewerFileError(
            _("It has format {format}, from a newer Goose Arcade. Update the game.", format=quote(value))
        )


def _evened(typed: str) -> str:
    """Without invisible characters or outer spaces, and with wide letters and digits as ordinary ones."""
    seen = (letter for letter in typed if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", "".join(seen)).strip()


def _is_plain(value: object) -> bool:
    # Python refuses to print an integer of thousands of digits.
    return isinstance(value, str | float) or (isinstance(value, int) and abs(value) < 10**40)


def _none_of(value: object, key: str, options: Collection[str]) -> BadFileError:
    choice = either(list(options) if len(options) <= MOST_OPTIONS else [*list(options)[:MOST_OPTIONS], "…"])
    return BadFileError(_("{key} is “{value}”. Use {options}.", key=key, value=quote(value), options=choice))
