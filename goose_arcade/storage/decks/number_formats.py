"""Numbers as their spreadsheet shows them. For 50%, $2.50 and 3/4, python-calamine gives 0.5, 2.5, 0.75."""

import html
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import partial
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from babel.numbers import format_decimal

from goose_arcade.language.catalogue import language

_STYLES = "xl/styles.xml"
_BUILT_IN = {
    "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%", "12": "# ?/?",
    "13": "# ??/??",
}  # fmt: skip
_ODS_NUMBER = re.compile(rb"<table:table-cell [^<>]*+(?=>\s*<text:p[ >])")
_ODS_VALUE = re.compile(rb' office:value="[^"]*"')
_XLSX_NUMBER = re.compile(
    rb'<c(?P<place> r="\w+")? s="(?P<style>\d{1,5})"(?: t="n")?>(?:<f[^<]*+(?:</f>)?)?'
    rb"<v>(?P<value>-?\d{1,15}(?:\.\d{1,20})?(?:[eE]-\d{1,3})?)</v></c>"
)
_WORDS = r"""(?:"[^"]*"|[\\_*].|\[[^\]]*\]|[^\w"\\*\[#?;@])*+"""
_CODE = re.compile(
    rf"(?P<before>{_WORDS})"
    r"(?:(?P<whole>[#0].{1,3}?)?(?P<parts>\?{1,4})/(?P<of>\?+|[1-9]\d{0,3})|(?P<digits>[#,]*[#0]0*(?:\.[0#]{1,12})?))"
    rf"(?P<after>{_WORDS})(?:;.*)?"
)


def with_numbers_as_shown(book: ZipFile) -> bytes:
    """A copy of an xlsx or ods in which those numbers are text."""
    codes = _codes(book.read(_STYLES)) if _STYLES in book.namelist() else {}
    with ZipFile(copy := BytesIO(), "w") as written:
        for name in dict.fromkeys(book.namelist()):
            part = _ODS_NUMBER.sub(_ods_text, book.read(name))
            written.writestr(name, _XLSX_NUMBER.sub(partial(_xlsx_text, codes), part))
    return copy.getvalue()


def _shown(value: Decimal, code: str) -> str | None:
    """None for a date or a rare format, and for a whole number with nothing beside it."""
    if not (found := _CODE.fullmatch(code)):
        return None
    before, after = _unquoted(found["before"]), _unquoted(found["after"])
    if value == int(value) and not (before + after).strip():
        return None
    size = abs(value) * (100 if "%" in re.sub(r'"[^"]*"|\\.', "", code) else 1)
    if found["digits"]:
        with localcontext(rounding=ROUND_HALF_UP):
            number = format_decimal(size, found["digits"], locale=language())
    else:
        of = Fraction(size).limit_denominator(10 ** len(found["parts"]) - 1).denominator
        of = int(found["of"]) if found["of"].isdigit() else of
        whole, parts = divmod(round(size * of), of) if found["whole"] else (0, round(size * of))
        number = f"{whole or ''} {parts}/{of}".strip() if parts else str(whole)
    return "-" * (value < 0) + (before + number + after).strip()


def _unquoted(words: str) -> str:
    """Without quotes, padding or colours. A currency is written as in `[$€-407]`."""
    marked = r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    return re.sub(marked, r"\1\2\3", words)


def _codes(styles: bytes) -> dict[int, str]:
    """The number format of each style."""
    root = ElementTree.fromstring(styles)
    own = {one.get("numFmtId"): one.get("formatCode", "") for one in root.iterfind("{*}numFmts/*")}
    used = (one.get("numFmtId", "") for one in root.iterfind("{*}cellXfs/*"))
    return {style: own.get(id) or _BUILT_IN.get(id, "") for style, id in enumerate(used)}


def _xlsx_text(codes: dict[int, str], cell: re.Match[bytes]) -> bytes:
    if text := _shown(Decimal(cell["value"].decode()), codes.get(int(cell["style"]), "")):
        return b'<c%s t="str"><v>%s</v></c>' % (cell["place"] or b"", html.escape(text).encode())
    return cell[0]


def _ods_text(cell: re.Match[bytes]) -> bytes:
    """Its cells hold what they show, too."""
    return re.sub(rb'-type="(float|percentage|currency)"', b'-type="string"', _ODS_VALUE.sub(b"", cell[0]))
