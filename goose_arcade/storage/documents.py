"""Telling a word processor's document from plain text."""

import codecs
import re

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


def document_kind(data: bytes) -> str | None:
    """The name of the format, such as RTF or Word, if these bytes begin a document and not plain text."""
    start = data.removeprefix(codecs.BOM_UTF8)
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        start = start[2:].replace(b"\0", b"")
    return next((kind for kind, sign in _DOCUMENTS.items() if re.match(b"(?is)" + sign, start)), None)
