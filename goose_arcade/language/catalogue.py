"""The language in use. Catalogues are read straight from their `.po` files: nothing is compiled ahead."""

import gettext
import io
import locale
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache

from babel import negotiate_locale

from goose_arcade.resources import TRANSLATIONS

ENGLISH = "en"

_code = ENGLISH
_code_for_now = ContextVar[str | None]("language", default=None)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({ENGLISH, *(path.stem for path in TRANSLATIONS.glob("*.po"))}))


def language() -> str:
    return _code_for_now.get() or _code


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Speak one of the `languages` inside this block, on this thread alone. None changes nothing."""
    before = _code_for_now.set(code)
    try:
        yield
    finally:
        _code_for_now.reset(before)


def use_language(code: str | None) -> None:
    """Speak this language; with none, or one that has no catalogue, the system's or else English."""
    global _code
    _code = known(code or "") or known(*_system_languages()) or ENGLISH


def known(*codes: str) -> str | None:
    """The catalogue that serves the first it can of codes such as `nl`, `NL` or `nl-BE.UTF-8`."""
    by_lower = {have.lower(): have for have in languages()}
    wanted = [code.strip().replace("-", "_").split(".")[0].lower() for code in codes]
    return by_lower.get((negotiate_locale(wanted, by_lower) or "").lower())


def _(message: str, /, **fields: object) -> str:
    """Translate and fill in. The fields are never read as a template, so players' text stays text."""
    return _catalogue(language()).gettext(message).format(**fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    return _catalogue(language()).ngettext(one, many, count).format(count=count, **fields)


def pgettext(context: str, message: str) -> str:
    return _catalogue(language()).pgettext(context, message) if message else message


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    # Imported late: English starts faster without them.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (TRANSLATIONS / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _system_languages() -> list[str]:
    preferred = [code for code in os.environ.get("LANGUAGE", "").split(":") if code]
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if preferred or chosen:
        return [*preferred, chosen or ""]
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        return [_mac_locale()]
    with suppress(ValueError):
        return [locale.getlocale()[0] or ""]
    return []


@cache
def _mac_locale() -> str:
    """An app that was started with a click has no LANG. Asking starts a process, so it is done once."""
    try:
        return subprocess.check_output(["defaults", "read", "-g", "AppleLocale"], text=True, timeout=2)
    except (OSError, subprocess.SubprocessError):
        return ""
