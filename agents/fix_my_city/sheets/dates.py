"""Dates and times as spreadsheets write them. Day and month are never guessed."""

import re
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from functools import cache
from typing import Literal, TypeAlias

from babel.dates import get_month_names

DateOrder: TypeAlias = Literal["day_first", "month_first"]

_MONTHS_IN = "en de fr es it pt nl hi mr kn ml ta te".split()
_CLOCK = re.compile(
    r"(?:^|[T ,]+(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)?"
    r" ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$",
    re.IGNORECASE,
)
_EITHER_ORDER = re.compile(r"(\d\d?)[/.-] ?(\d\d?)[/.-] ?(\d{4}|\d\d)\b")
_YEAR_FIRST = re.compile(r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)|(\d{4})(\d\d)(\d\d)")
_DAY_COUNT = re.compile(r"\d{5}(?:[.,]\d+)?")  # what a spreadsheet keeps for a date
_DAY_ZERO = datetime(1899, 12, 30)


def order_in(cells: Iterable[str]) -> DateOrder | None:
    """What dates such as 25/03/2025 show about the rest of their file, if they agree."""
    pairs = [(int(m[1]), int(m[2])) for cell in cells if (m := _EITHER_ORDER.match(cell))]
    day_first = any(second <= 12 < first <= 31 for first, second in pairs)
    month_first = any(first <= 12 < second <= 31 for first, second in pairs)
    return None if day_first == month_first else "day_first" if day_first else "month_first"


def is_ambiguous(cell: str) -> bool:
    found = _EITHER_ORDER.match(cell)
    return bool(
        found and int(found[1]) != int(found[2]) and max(int(found[1]), int(found[2])) <= 12
    )


def read_moment(cell: str, order: DateOrder | None) -> datetime:
    """With a zone only if the cell names one. The `ValueError` says what is wrong."""
    if _DAY_COUNT.fullmatch(cell):
        return _DAY_ZERO + timedelta(seconds=round(float(cell.replace(",", ".")) * 86_400))
    if order is None and is_ambiguous(cell):
        raise ValueError(
            "could have the day or the month first; say which, or write it as 2025-03-31"
        )
    clock = _CLOCK.search(cell)
    try:
        day = datetime(*_year_month_day(cell[: clock.start()] if clock else cell, order))
        return datetime.combine(day, _time(clock)) if clock else day
    except (ValueError, OverflowError):
        raise ValueError("is not a date such as 2025-03-31") from None


def read_clock(cell: str) -> str | None:
    """`HH:MM`, if the cell is a time and nothing else."""
    clock = _CLOCK.fullmatch(cell)
    return f"{_time(clock):%H:%M}" if clock else None


def _year_month_day(text: str, order: DateOrder | None) -> tuple[int, int, int]:
    if found := _YEAR_FIRST.fullmatch(text):
        year, month, day = (int(part) for part in found.groups() if part)
    elif found := _EITHER_ORDER.fullmatch(text):
        day, month, year = map(int, found.groups())
        if order == "month_first" or (order is None and month > 12):
            day, month = month, day
    else:
        month = _month_in(re.findall(r"[^\d\s.,/-]{2,}", text.lower()))
        day, year = map(int, re.findall(r"\d+", text))
        if day > 31:
            day, year = year, day
    year += 2000 if year < 100 else 0
    if year < 1900:
        raise ValueError
    return year, month, day


def _month_in(words: list[str]) -> int:
    """By the first language in which just one month is named, in full or by its beginning."""
    for code in _MONTHS_IN:
        named = [
            number
            for number, name in _months(code)
            if any(word == name or (len(word) > 2 and name.startswith(word)) for word in words)
        ]
        if len(named) == 1:
            return named[0]
    raise ValueError


@cache
def _months(code: str) -> list[tuple[int, str]]:
    return [(number, name.lower()) for number, name in get_month_names(locale=code).items()]


def _time(clock: re.Match[str]) -> time:
    hour, minute, second, half, zone = clock.groups("")
    hours = int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)
    offset = "Z" if zone.isalpha() else zone
    return time.fromisoformat(f"{hours:02}:{minute}:{second or '00'}{offset}")
