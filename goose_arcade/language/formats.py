"""Lists, dates and shares, written as the language in use writes them."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

from babel import Locale
from babel.dates import format_date, format_time
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from goose_arcade.language.catalogue import _, language


@cache
def language_name(code: str) -> str:
    name = Locale.parse(code).get_display_name(code) or code
    return name[0].upper() + name[1:]


def listed(items: Sequence[object]) -> str:
    return format_list([str(item) for item in items], locale=language())


def either(items: Sequence[object]) -> str:
    return format_list([str(item) for item in items], style="or", locale=language())


def percent(share: float, decimals: int = 0) -> str:
    return format_percent(share, f"0.{'0' * decimals}%" if decimals else None, locale=language())


def decimal(number: float, decimals: int = 1) -> str:
    return format_decimal(number, f"#,##0.{'0' * decimals}" if decimals else None, locale=language())


def moment(when: datetime) -> str:
    local = when.astimezone()
    time = format_time(local, "short", locale=language())
    if local.date() == datetime.now().date():
        return _("today, {time}", time=time)
    return _("{date}, {time}", date=format_date(local, "medium", locale=language()), time=time)
