"""Days as people say them, looking either forward (a booking) or back (a report)."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from app.language.utterance import Found, Utterance, without_overlaps

_WRITTEN = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)|(\d\d?)([/.-])(\d\d?)(?:\5(\d{4}|\d\d))?")
# Without a year, a day this little on the wrong side of today is a slip, not another year's.
_SLIP_DAYS = 14
_MOST_DAYS = 36_500


class Doubt(Exception):
    """Its arguments are a reply's key and its placeholders."""


def days_in(said: Utterance, now: datetime, is_past: bool, is_asked: bool = False) -> list[Found]:
    """A bare "three days" or "the 9th one" counts only when a day `is_asked` for."""
    calendar = _Calendar(now, is_past)
    rules: list[tuple[str, Callable[..., date]]] = [
        ("weekday? the? day=ordinal|number of? month year=number?", calendar.on),
        ("weekday? month the? day=ordinal|number year=number?", calendar.on),
        ("the? day=ordinal of? which unit=month_word", calendar.in_month),
        ("weekday the day=ordinal", calendar.with_day),
        ("weekday of? which unit=week_word", calendar.in_week),
        ("which unit=week_word on? weekday", calendar.in_week),
        ("count=number|indefinite unit=span from_ weekday", calendar.from_weekday),
        ("count=number|indefinite unit=span ago today?", calendar.back),
        ("ago_before count=number|indefinite unit=span", calendar.back),
        ("count=number|indefinite unit=span later", calendar.ahead),
        ("in_ count=number|indefinite unit=span", calendar.ahead),
        ("which? weekday", calendar.on_weekday),
        ("relative_day", lambda relative_day: calendar.today + timedelta(int(relative_day))),
        (
            "either_day",
            lambda either_day: calendar.ahead(int(either_day) * (-1 if is_past else 1), "1"),
        ),
        ("holiday", calendar.on_holiday),
        ("the? which unit=span", lambda which, unit, **_: calendar.ahead(int(which), unit)),
    ]
    if is_past:
        lasting = f"lasting{'?' * is_asked} about? count=number|indefinite unit=span lasting_after?"
        rules += [
            (lasting, calendar.back),
            ("count=number|indefinite unit=span lasting_after", calendar.back),
            ("count=number unit=span_since", calendar.back),
            ("vague unit=span ago?", calendar.vague),
            ("count=number|indefinite indefinite? short_span ago", calendar.moments_ago),
            ("just_now", lambda just_now: calendar.today),
        ]
    found = [*_written(said, calendar)]
    for pattern, rule in rules:
        found += filter(
            None,
            (
                _read(_without_a_stray_year(said, one), rule, calendar)
                for one in said.matches(pattern)
            ),
        )
    for one in said.matches("the day=ordinal"):
        is_alone = one.end == len(said) or said.pauses_before(one.end) or one.end in said.idle
        if is_alone and (day := _read(one, calendar.with_day, calendar)):
            found.append(day)
    names_a_street = said.marks["kind_of_place"]
    return [
        one
        for one in without_overlaps(found)
        if (one.end not in names_a_street or said.pauses_before(one.end))
        and one.start - 1 not in said.marks["every"]
    ]


def _without_a_stray_year(said: Utterance, one: Found) -> Found:
    """In "March 3, 10 people", the last number is not a year."""
    if 1900 <= one.value.get("year", 2000) <= 2100:
        return one
    end = max(at for at in said.marks["number"] if at < one.end)
    return replace(one, end=end, value={**one.value, "year": None})


def _read(one: Found, rule: Callable[..., date], calendar: "_Calendar") -> Found | None:
    try:
        day = rule(**one.value)
        if day != calendar.today and (day > calendar.today) == calendar.is_past:
            raise Doubt("day_to_come" if calendar.is_past else "day_gone", {})
    except Doubt as doubt:
        return replace(one, doubt=doubt.args[0], value=doubt.args[1])
    except (LookupError, OverflowError):
        return None
    return replace(one, value=day)


def _written(said: Utterance, calendar: "_Calendar") -> Iterator[Found]:
    for at, key in enumerate(said.keys):
        parts = _WRITTEN.fullmatch(key) if len(key) <= 10 and key != "24/7" else None
        if parts and parts[1]:
            values = {"year": int(parts[1]), "month": parts[2], "day": int(parts[3])}
            yield from filter(None, [_read(Found(at, at + 1, values), calendar.on, calendar)])
        elif parts and (parts[7] or parts[5] == "/"):
            year = parts[7] and int(parts[7]) + 2000 * (len(parts[7]) == 2)
            values = {"first": int(parts[4]), "second": int(parts[6]), "year": year}
            values["is_day_first"] = said.lexicon.code != "en"
            yield from filter(None, [_read(Found(at, at + 1, values), calendar.either, calendar)])


def shifted(day: date, count: float, unit: str) -> date:
    """`unit` is a value of the class `span`: a number of days, `month` or `year`."""
    if unit.isdigit():
        return day + timedelta(round(count * int(unit)))
    months = count * (12 if unit == "year" else 1)
    return day + relativedelta(months=int(months), days=round(30 * (months - int(months))))


class _Calendar:
    """Each method takes what its pattern matched. `LookupError` means that it is no date."""

    def __init__(self, now: datetime, is_past: bool) -> None:
        self.today, self.is_past = now.date(), is_past
        self._now = now
        self._sign = -1 if is_past else 1

    def on(self, day: float, month: str, year: int | None = None, **_: Any) -> date:
        if day != int(day) or not 1 <= day <= 31:
            raise LookupError
        with suppress(ValueError, TypeError):
            if year:
                return date(year, int(month), int(day))
            return self._nearest(lambda year: date(year, int(month), int(day)))
        raise Doubt("no_such_day", {})

    def either(self, first: int, second: int, year: int | None, is_day_first: bool) -> date:
        readings = set()
        for day, month in [(first, second), (second, first)][: 1 if is_day_first else 2]:
            with suppress(Doubt, LookupError):
                readings.add(self.on(day, str(month), year))
        possible = [one for one in readings if (one - self.today).days * self._sign >= 0]
        if len(possible) == 2:
            raise Doubt("either_day", {"first": min(possible), "second": max(possible)})
        return next(iter(possible or readings), None) or self.on(first, str(second), year)

    def with_day(self, day: int, **_: Any) -> date:
        near = (self.today + timedelta(self._sign * days) for days in range(62))
        return [one for one in near if one.day == day][0]  # noqa: RUF015

    def in_month(self, day: int, which: str, **_: Any) -> date:
        month = self.today + relativedelta(months=int(which))
        return self.on(day, str(month.month), month.year)

    def in_week(self, weekday: str, which: str, **_: Any) -> date:
        return self.today + timedelta(7 * int(which) + int(weekday) - self.today.weekday())

    def on_weekday(self, weekday: str, which: str = "0") -> date:
        """ "Next Tuesday" is the first one after today, and "last Tuesday" the first before."""
        sign = int(which) or self._sign
        days = (sign * (int(weekday) - self.today.weekday())) % 7
        return self.today + timedelta(sign * (days or 7 * abs(int(which))))

    def from_weekday(self, count: Any, unit: str, weekday: str, **_: Any) -> date:
        return shifted(self.on_weekday(weekday), float(count), unit)

    def ahead(self, count: Any, unit: str, **_: Any) -> date:
        if abs(float(count)) > _MOST_DAYS / (int(unit) if unit.isdigit() else 365):
            raise LookupError
        return shifted(self.today, float(count), unit)

    def back(self, count: Any, unit: str, **_: Any) -> date:
        return self.ahead(-float(count), unit)

    def moments_ago(self, count: Any, short_span: str, **_: Any) -> date:
        return (self._now - timedelta(seconds=float(count) * int(short_span))).date()

    def vague(self, **_: Any) -> date:
        raise Doubt("vague_day", {})

    def on_holiday(self, holiday: str) -> date:
        if holiday == "easter":
            return self._nearest(easter)
        return self._nearest(lambda year: date.fromisoformat(f"{year}-{holiday}"))

    def _nearest(self, in_year: Callable[[int], date]) -> date:
        days = []
        for year in range(self.today.year - 4, self.today.year + 5):
            with suppress(ValueError):  # 29 February
                days.append(in_year(year))
        fitting = [one for one in days if (one - self.today).days * self._sign >= -_SLIP_DAYS]
        return min(fitting, key=lambda one: (one - self.today).days * self._sign)
