"""Turning what a word processor, a phone or a chat made of a rule file into TOML.

Mending knows no keys. What has no quotes becomes text, and `reading` later takes a number or a list from
that text where a key wants one. Comments stay, every line keeps its number, and what cannot be mended is
left for the TOML parser to refuse.
"""

import json
import re
import tomllib

from goose_arcade.engine.players import printable

_SPACES = " \t\xa0\u1680\u202f\u205f\u3000\x1c\x1d\x1e\x1f" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE = "\xad\u034f\u061c\u180e\ufeff\ufffc" + "".join(
    map(chr, [*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070)])
)
_BLANK = _SPACES + _INVISIBLE
_GAP = f"[{_BLANK}]*+"
_DOUBLE, _SINGLE = '"“”„‟«»″＂〝〞', "'‘’‚‛‹›′`´ʼ＇"
_QUOTES = _DOUBLE + _SINGLE

_LONG_STRING = r'"{3}(?:\\[\s\S]|[^\\])*?"{3,5}' + r"|'{3}[\s\S]*?'{3,5}"
_STRING = r'"(?:\\.|[^"\\\n])*+"' + r"|'[^'\n]*+'"
_LINE_ENDS = "\v\f\x85\u2028\u2029"
_ODD_LINE_END = re.compile(
    rf"""(?P<kept>={_GAP}(?:{_LONG_STRING}|(?=["'])(?![^\n"]*=)(?:{_STRING})|[“„][^“”„"=\n]*+[”“])
    | \#(?:[^\n{_LINE_ENDS}]|[{_LINE_ENDS}](?=\w[^\n{_LINE_ENDS}=]*+(?!=)))*+)  # A comment may run on.
    | [{_LINE_ENDS}]""",
    re.VERBOSE,
)
_FENCE = re.compile(rf"(?m)^{_GAP}(?:`{{3,}}+|~{{3,}}+)(?:{_GAP}[\w.-]*+{_GAP}$)?|(?<!`)`{{3}}{_GAP}\Z")
_END = rf"{_GAP}[,;]?{_GAP}(?P<comment>#.*)?$"
_HEADER = re.compile(rf"[\[［](?P<key>[^\[\]［］#]+)[\]］]{_END}")
_KEY = re.compile(r"(?P<key>[^=＝#\n]++)[=＝]" + _GAP)
_LONG_VALUE = re.compile(rf"{_LONG_STRING}|[“”„\"]{{3}}(?P<text>[\s\S]*?)[“”\"]{{3}}")
_QUOTED = [
    re.compile(rf"(?:{opening})(?P<text>.*?)(?<!\\)(?P<closing>{closing}){_END}")
    for opening, closing in (
        ('""', '""'),
        (f"[{_DOUBLE}]|,,|<<|[{_SINGLE}]{{2}}", f"(?!„)[{_DOUBLE}]|>>|[{_SINGLE}]{{2}}"),
        (f"[{_SINGLE}]", f"[{_SINGLE}]"),
        (f"[{_QUOTES}]", f"(?!„)[{_QUOTES}]"),
    )
]
_IN_BRACKETS = re.compile(
    rf"""(?P<gap>[{_BLANK}]+) | (?P<kept>\n|\#.*|=) | (?P<comma>[,;，])
    | (?P<opening>[\[{{]) | (?P<closing>[\]}}])
    | (?P<string>{_LONG_STRING}|{_STRING})(?={_GAP}(?:[,;=.\]}}\#\n]|$))
    | [{_DOUBLE}](?P<text>[^{_DOUBLE}\n]*+)[{_DOUBLE}]
    | (?P<bare>[^\[\]{{}},;，=\#\n]+)""",
    re.VERBOSE,
)


def with_plain_line_ends(text: str) -> str:
    """The text with a word processor's line breaks as newlines, except in a string or comment."""
    return _ODD_LINE_END.sub(lambda found: found["kept"] or "\n", text)


def mended(text: str) -> str:
    """The text as TOML, as far as its meaning is clear. It must have plain line ends."""
    has_fences = len(_FENCE.findall(re.sub(_LONG_STRING, "", text))) > 1
    inside_fence = False
    lines, at = [], 0
    while at < len(text):
        if fence := _FENCE.match(text, at):
            inside_fence, at = not inside_fence, fence.end()
        line = _rest_of_line(text, at)
        if has_fences and not inside_fence:
            lines.append(f"# {printable(line)}" if line.strip(_BLANK) else "")
            at += len(line)
        elif pair := _KEY.match(text, at):
            value, at = _value(text, pair.end())
            lines.append(f"{_key(pair['key'])} = {value}")
        else:
            lines.append(_other_line(line))
            at += len(line)
        at += 1
    return "\n".join(lines) + "\n"


def _rest_of_line(text: str, at: int) -> str:
    end = text.find("\n", at)
    return text[at:] if end < 0 else text[at:end]


def _other_line(line: str) -> str:
    line = line.strip(_BLANK).removesuffix("```")
    if header := _HEADER.match(line):
        return f"[{_key(header['key'])}]{_comment(header['comment'])}"
    if line.startswith("#"):
        return _comment(line).lstrip()
    return line


def _comment(comment: str | None) -> str:
    return f"  {printable(comment)}" if comment else ""


def _key(typed: str) -> str:
    parts = (printable(part).strip(_BLANK + _QUOTES) for part in typed.split("."))
    return ".".join(part if re.fullmatch(r"[\w-]+", part, re.ASCII) else _string(part) for part in parts)


def _string(text: str) -> str:
    return json.dumps(printable(text).strip(_SPACES), ensure_ascii=False)


def _value(text: str, at: int) -> tuple[str, int]:
    """The value that begins here with its comment, and where its last line ends."""
    line = _rest_of_line(text, at)
    if _is_value(line):
        return line, at + len(line)
    if long := _LONG_VALUE.match(text, at):
        inner = long["text"]
        value, at = long[0] if inner is None else _string(inner) + "\n" * inner.count("\n"), long.end()
    elif line.startswith(("[", "{")):
        value, at = _brackets(text, at)
    else:
        return _one_line_value(line.strip(_BLANK).removesuffix("```")), at + len(line)
    rest = _rest_of_line(text, at)
    end = re.match(_END, rest.removesuffix("```"))
    return value + (_comment(end["comment"]) if end else rest), at + len(rest)


def _is_value(typed: str) -> bool:
    try:
        tomllib.loads(f"value = {typed}")
    except tomllib.TOMLDecodeError:
        return False
    return not re.match(r"inf|nan", typed)  # Nan is more often a grandmother than a number.


def _one_line_value(typed: str) -> str:
    if (proper := re.match(f"(?P<string>{_STRING}){_END}", typed)) and _is_value(proper["string"]):
        return proper["string"] + _comment(proper["comment"])
    quoted = next(filter(None, (pattern.match(typed) for pattern in _QUOTED)), None)
    if quoted and _is_one_quotation(typed[0], quoted["text"], quoted["closing"]):
        return _string(quoted["text"]) + _comment(quoted["comment"])
    words, mark, comment = typed.partition("#")
    if comment[:1].isdigit() and re.search(r"[^\W\d]\s+\w", words):  # Sing the hit #1
        words, mark, comment = typed, "", ""
    words = words.strip(_BLANK)
    is_unclosed = typed[:1] in _DOUBLE and not re.search(rf"(?<!\\)(?!„)[{_DOUBLE}]", words[1:])
    # With a second equals sign, two lines have probably run together.
    if not words or is_unclosed or "=" in words:
        return typed
    return _bare(words[:-1] if re.fullmatch(r"\w+[,;]", words) else words) + _comment(mark + comment)


def _is_one_quotation(opening: str, inner: str, closing: str) -> bool:
    """False for “Heads” or “tails”, where the first quote closes before the end."""
    if re.search(f"={_GAP}[{_QUOTES}]", inner) and re.match(f"[^=]*[{_QUOTES}]", inner):
        return False
    first = re.search(f"[{_DOUBLE}]", inner)
    if not first or opening not in _DOUBLE:
        return True
    follows_a_word = bool(inner[: first.start()][-1:].strip())
    return not (follows_a_word or first[0] == closing != opening)


def _bare(words: str) -> str:
    if words.lower() in ("true", "false"):
        return words.lower()
    return words if re.fullmatch(r"0|[1-9][0-9]*", words) else _string(words)


def _brackets(text: str, at: int) -> tuple[str, int]:
    """A list or an inline table, and where it ends."""
    parts: list[str] = []
    opened: list[str] = []
    after_item = False
    while token := _IN_BRACKETS.match(text, at):
        kind, at = token.lastgroup, token.end()
        in_list = opened[-1:] == ["["]
        if kind == "gap":
            parts.append(" ")
        elif kind == "comma":
            parts.append(",")
            after_item = False
        elif kind == "kept":
            parts.append(token[0])
        elif kind == "opening":
            parts.append(token[0])
            opened.append(token[0])
            after_item = False
        elif kind == "closing":
            parts.append(token[0])
            opened.pop()
            if not opened:
                break
        else:
            item = _item(token, in_list=in_list, is_key=text.startswith("=", at))
            parts.append(f", {item}" if after_item and in_list else item)
            after_item = True
    return "".join(parts), at


def _item(token: re.Match[str], *, in_list: bool, is_key: bool) -> str:
    if token["bare"] is None:
        return token["string"] or _string(token["text"])
    words = token["bare"].strip(_BLANK)
    if is_key:
        return _key(words) + " "
    if words[0] in _SINGLE and words[-1] in _SINGLE:
        return _string(words[1:-1])
    if words[0] in _DOUBLE:
        return words
    return ", ".join(map(_bare, words.split())) if in_list else _bare(words)
