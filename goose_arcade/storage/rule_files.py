"""One rule file: TOML, forgiving what a person with Notepad would not see as a mistake."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import tomli_w

from goose_arcade.engine.players import printable
from goose_arcade.engine.rules import Rules
from goose_arcade.language import _
from goose_arcade.storage import rule_format
from goose_arcade.storage.reading import BadFileError, quote, read_text
from goose_arcade.storage.writing import patiently

LARGEST = 64 * 1024
MOST_DOTS = 300  # on a line: tomllib needs gigabytes for a key with many thousands

# Strings and comments come first, so that nothing inside them is ever changed.
_TOKEN = re.compile(
    r"""
    (?P<kept>"{3}[\s\S]*?"{3,5}|'{3}[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'|\#.*)
    | (?P<fence>^`{3}\w*$)  # copied from a chat or a web page
    | [“„](?P<curly>[^„“”"\\\n]*)[”“]
    | (?P<throw>\b\d[ \t]*\+[ \t]*\d)(?=[ \t]*=)
    | (?P<equals>=[^\S\n]*)(?P<bare>[A-Za-z]+)(?=[^\S\n]*(?:[\#,}]|$))
    | (?P<space>[^\S\n])
    """,
    re.VERBOSE | re.MULTILINE,
)


def read_rules(path: Path, *, check_routes: bool = True) -> Rules:
    """The rules in this file. Raises `BadFileError` with the file, the line or key, and the cure."""
    name = printable(path.name)
    try:
        text = patiently(lambda: read_text(path, LARGEST))
        rules = rule_format.from_data(_parse(text), check_routes=check_routes)
    except BadFileError as error:
        raise BadFileError(f"{name}: {error}") from None
    except OSError as error:
        raise BadFileError(_("{file} cannot be read: {cause}.", file=name, cause=error.strerror)) from None
    return rules if rules.name else replace(rules, name=re.sub(r"(?i)\.toml$", "", printable(path.stem)))


def rules_as_toml(rules: Rules) -> str:
    """The text of a rule file that `read_rules` reads back as these rules."""
    return tomli_w.dumps(rule_format.to_data(rules))


def _parse(text: str) -> dict[str, object]:
    too_deep = BadFileError(_("A value is far too long or too deeply nested."))
    if any(line.count(".") > MOST_DOTS for line in text.split("\n")):
        raise too_deep
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_TOKEN.sub(_mend, text))
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(text, str(error)) from None
    except (RecursionError, ValueError):
        raise too_deep from None


def _mend(token: re.Match[str]) -> str:
    if token["kept"]:
        return token["kept"]
    if token["space"] or token["fence"]:
        return " "
    if bare := token["bare"]:
        return f"= {bare.lower()}" if bare.lower() in ("true", "false") else f'= "{bare}"'
    return f'"{token["throw"] or token["curly"]}"'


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
