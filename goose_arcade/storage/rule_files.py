"""One rule file: TOML, forgiving what a person with Notepad would not see as a mistake."""

import re
import shutil
import tomllib
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from goose_arcade.engine.players import printable
from goose_arcade.engine.rules import Rules, low_first
from goose_arcade.language import _
from goose_arcade.storage import rule_format
from goose_arcade.storage.disk import BACKUP
from goose_arcade.storage.mending import mended, with_plain_line_ends
from goose_arcade.storage.reading import BadFileError, fold, quote, read_text
from goose_arcade.storage.revising import revised
from goose_arcade.storage.writing import patiently, unless_held, write_atomically

LARGEST = 64 * 1024
MOST_DOTS = 300  # on a line: tomllib needs gigabytes for a key with many thousands


def read_rules(path: Path, *, check_routes: bool = True) -> Rules:
    """The rules in this file. Raises `BadFileError` with the file, the line or key, and the cure."""
    name = printable(path.name)
    try:
        text = patiently(lambda: read_text(path, LARGEST))
        rules = rule_format.from_data(_parse(text)[1], check_routes=check_routes)
    except BadFileError as error:
        raise BadFileError(f"{name}: {error}") from None
    except OSError as error:
        raise BadFileError(_("{file} cannot be read: {cause}.", file=name, cause=error.strerror)) from None
    return rules if rules.name else replace(rules, name=printable(short_name(path)).strip())


def short_name(path: Path) -> str:
    """A file's name without its endings: oma for oma.toml and for oma.toml.txt."""
    return re.sub(r"(?i)\.toml$", "", path.stem)


def rules_as_toml(rules: Rules) -> str:
    """The text of a rule file that `read_rules` reads back as these rules."""
    return tomlkit.dumps(rule_format.to_data(rules))


def write_rules(path: Path, rules: Rules, typed: Path | None = None) -> None:
    """Write a rule file, with the comments and order of the file `typed`. May raise `OSError`.

    A file that is overwritten is first copied, unless all that changes in it is the rules themselves.
    """
    text, is_faithful = rules_as_toml(rules), False
    if typed:
        with suppress(BadFileError, FileNotFoundError, TOMLKitError):
            text, is_faithful = _in_the_style_of(typed, rules)
    if path.exists() and not (is_faithful and typed == path):
        back_up(path)
    write_atomically(path, text)


def _in_the_style_of(typed: Path, rules: Rules) -> tuple[str, bool]:
    """The text for these rules, and whether it keeps all else of the typed file."""
    original = patiently(lambda: read_text(typed, LARGEST))
    toml, data = _parse(original)
    old = rule_format.from_data(data, check_routes=False)
    if original == rules_as_toml(old):
        return rules_as_toml(rules), True
    as_typed = {"format": data.get("format", rule_format.FORMAT)}
    text = revised(toml, rule_format.to_data(old) | as_typed, rule_format.to_data(rules), _proper_key)
    if len(text.encode()) > LARGEST or rule_format.from_data(_parse(text)[1], check_routes=False) != rules:
        return rules_as_toml(rules), False
    has_every_comment = all(comment in text for comment in re.findall(r"#[^#\n]*", toml))
    # The encoding may have been misjudged, unless the text is there in UTF-8.
    in_utf8 = original.encode() in patiently(lambda: unless_held(typed.read_bytes)).replace(b"\r", b"")
    return text, toml == original and has_every_comment and in_utf8


def _proper_key(written: str) -> str:
    key = fold(written)
    if dice := rule_format.parse_dice(key):
        return "+".join(map(str, low_first(dice)))
    return str(int(key)) if key.isdecimal() else key


def back_up(path: Path) -> Path:
    """Copy the file to a free name beside it, and give the copy. May raise `OSError`."""
    copies = (path.with_name(f"{path.name}{f'.{n}' if n > 1 else ''}{BACKUP}") for n in count(1))
    free = next(copy for copy in copies if not copy.exists())
    patiently(lambda: unless_held(lambda: shutil.copyfile(path, free)))
    return free


def _parse(text: str) -> tuple[str, dict[str, object]]:
    """The text as TOML, and what that holds. Text that is TOML already is never mended."""
    too_deep = BadFileError(_("A value is far too long or too deeply nested."))
    if any(line.count(".") > MOST_DOTS for line in text.split("\n")):
        raise too_deep
    try:
        with suppress(tomllib.TOMLDecodeError):
            if data := tomllib.loads(text):
                return text, data
        text = with_plain_line_ends(text)
        toml = mended(text)
        data = tomllib.loads(toml)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(text, str(error)) from None
    except (RecursionError, ValueError):
        raise too_deep from None
    if not data:
        raise BadFileError(_("The file is empty. Write a rule in it, such as geese = [9, 18], and save it."))
    return toml, data


def _syntax_error(text: str, complaint: str) -> BadFileError:
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", complaint)
    line = min(int(found[1]), len(lines)) if found else len(lines)
    where = {"line": line, "text": quote(lines[line - 1].strip())}
    if "twice" in complaint or "overwrite" in complaint:
        return BadFileError(_("Line {line} (“{text}”) repeats a key. Remove one of them.", **where))
    return BadFileError(
        _(
            "Line {line} (“{text}”) cannot be read. Write key = value, and close each quote and bracket.",
            **where,
        )
    )
