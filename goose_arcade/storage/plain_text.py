"""Telling from a file's bytes whether it is plain text, and in which encoding."""

import codecs
import re
from contextlib import suppress

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {
    "RTF": rb"\s*\{\\rtf|rtfd",
    "OpenDocument": rb"PK\x03\x04.*opendocument",
    "Word": rb"PK\x03\x04.*(word/|\[Content_Types\])|\xd0\xcf\x11\xe0",
    "Pages": rb"PK\x03\x04.*(\.iwa|Index\.zip|Data/)",
    "ZIP": rb"PK\x03\x04",
    "PDF": rb"%PDF-",
    "HTML": rb"\s*<(!doctype html|!--|html|head|meta|body|div|span|pre|p\b)|bplist00.*WebMainResource",
    "XML": rb"\s*<\?xml",
}

# An old encoding leaves no mark. Each is tried, and judged by whether the result is spelt like a language.
_WESTERN = "àâçéèêëîïôùûüœ áéíóúñü äöüßé àèéìòù áéèëíïóöúü áàâãçéêíóôõú àçéèíïóòúü æøåé åäöé áæðéíóöúýþ"
_CENTRAL = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž"
_CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґ"
_ALPHABETS = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859_15": _WESTERN,
    "cp1250": _CENTRAL,
    "iso8859_2": _CENTRAL,
    "cp1254": "çğıöşü",
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž",
    "cp1251": _CYRILLIC,
    "cp1253": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
}
_LETTER = r"[^\W\d_ªº¹²³¼½¾]"
_IMPOSSIBLE = re.compile(
    rf"""
    [\x80-\x9f\u2500-\u259fƒˆ˜¤¦¨¬¯¸]
    | [a-zß-ÿ][À-ÖØ-ÞŒŠŽŸ] | [A-Z][À-ÖØ-ÞŒŠŽŸ][a-z]  # a capital inside a word
    | {_LETTER}[‚„†‡‰¡¢£¥§©®±¶¿¹³¼½¾÷ªº]+{_LETTER}  # a sign inside a word
    | [†‡‰¢¹³¼¾]{_LETTER} | {_LETTER}[‡‰¢¥¹¼¾] | (?<!\w)[ªº](?![CF]){_LETTER}
    | [ÁÊÒÓÔÕÇÈ][^\w\s"'’.,!?-] | [^\w\s"'’“«„(=\#][ÊÒÓÔÕ]  # Mac Roman's quotes and spaces
    | \d[ÊÓÕÈ] | (?<!\w)[ÊËÒÕ](?!\w) | ŽŽ | ——[a-z]
    | [À-ÿ]{{4}} | [A-Za-z][\u0370-\u04ff] | [\u0370-\u04ff][A-Za-z]  # the wrong script
    | [ÂÃ][\xa0-\xbf]  # partly UTF-8
    """,
    re.VERBOSE,
)
_UNLIKELY = re.compile(
    rf"""
    [A-Za-z][–—…•™\xa0“”][a-z] | [a-z]—(?!\w) | \s—[a-z] | {_LETTER}[‚„¡£¿³]  # a sign for a letter
    | [£¿]{_LETTER}(?![^\n?]*\?) | (?<![‚‘])\b{_LETTER}+‘ | (?:\bl|\bs|\bcos|ed)“ | \b[ÁÀ][A-Z][a-z ]
    | (?:qu|ll|\b[Aa]?[Ss]|\b[Aa]h|\bm)’(?!\w) | \s’[a-z]{{3}}  # an apostrophe that shortens nothing
    | (?<={_LETTER}{{3}})(?<!ll|qu|un|st|nt|ov)’(?!(?:s|t|d|m|ll|re|ve|n|hui)\b)[a-z]
    | \b[b-z]?[a-z]’[b-df-gj-np-tv-xz][aeiou] | \b[DdTtVv]’(?:a|as|o|os)\b
    | [ìù]{_LETTER} | è[aiouk] | \bè[^\Wst] | ê(?![a-z]) | êk | û\b  # a letter out of its place
    | [aeiou]æ\b | œ(?![uit]) | ñ(?![aeiouáéíóú]) | õ(?!e) | ã(?![oes]|\b)
    | [aeiou]ø[aeiouí] | ø[eií] | [".!?]\s?é\s | \bð | \Bþ | [^\W\d]ý[a-z]*ý
    """,
    re.VERBOSE,
)
_MAC_ELISION = re.compile(rb"[A-Za-z]\xd5[\x87-\x9f]")  # l'é and c'è, which are UTF-8 too by chance


def document_kind(data: bytes) -> str | None:
    """The name of the format, such as RTF or Word, if these bytes begin a document and not plain text."""
    start = data.removeprefix(codecs.BOM_UTF8)
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        start = start[2:].replace(b"\0", b"")
    return next((kind for kind, sign in _DOCUMENTS.items() if re.match(b"(?is)" + sign, start)), None)


def from_unicode(data: bytes) -> str | None:
    """The text, if it is UTF-8, UTF-16 or UTF-32."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    if encoding is None and _MAC_ELISION.sub(b"", data).isascii() and not data.isascii():
        return None
    with suppress(UnicodeDecodeError):
        return data.decode(encoding or "utf-8")
    return None


def is_binary(data: bytes) -> bool:
    """Whether bytes that are no Unicode are no text in an old encoding either."""
    return data.startswith((b"\x89PNG", *(mark for mark, _name in _MARKS))) or b"\0" in data


def from_old_encoding(data: bytes) -> str | None:
    """The text, if it looks like Windows-1252, or else is clearly Mac Roman. None where there is doubt."""
    doubts: dict[str, int] = {}
    readings: dict[str, str] = {}
    for encoding, alphabets in _ALPHABETS.items():
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if not _IMPOSSIBLE.search(text):
                readings[encoding] = text
                doubts[encoding] = _doubts(text, alphabets)
    best = [encoding for encoding in readings if doubts[encoding] == min(doubts.values())]
    if "cp1252" in readings:
        is_rivalled = doubts["cp1252"] > 0 and "mac_roman" in best
        return readings["cp1252"] if "cp1252" in best and not is_rivalled else None
    is_clear = "mac_roman" in best and len({readings[encoding] for encoding in best}) == 1
    return readings["mac_roman"] if is_clear else None


def _doubts(text: str, alphabets: str) -> int:
    """How many letters and signs the nearest language lacks, plus how many stand in an unlikely place."""
    used = {letter for letter in text.lower() if not letter.isascii()} - set(
        "‘’‚“”„«»‹›–—…´€£°¡¿ªº×±§•½™©®\xa0"
    )
    return min(len(used - set(alphabet)) for alphabet in alphabets.split()) + len(_UNLIKELY.findall(text))
