"""Reads when a trip starts and ends."""

import re
from datetime import date, timedelta

MONTHS = (
    "january february march april may june july august september october november december"
).split()
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTH = rf"(?:{'|'.join(MONTHS)}|sept|{'|'.join(month[:3] for month in MONTHS)})\b\.?"
_DAY = r"\d{1,2}(?:th)?\b(?![ -](?:days?|nights?|weeks?|people|adults?|of us))"
_YEAR = r"(?:,? (?P<year>20\d\d)\b(?! ?(?:dollars|euros|pounds|rupees)))?"
_UNTIL = r" ?(?:to|until|till|through|and|-|\u2013) ?(?:the )?"
_FORMS = [
    re.compile(rf"\b{form}")
    for form in (
        r"(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)\b",
        r"(?P<one>\d{1,2})[/.-](?P<other>\d{1,2})[/.-](?P<year>20\d\d)\b",
        rf"(?:(?P<first>{_DAY}){_UNTIL})?(?P<day>{_DAY}) (?:of )?(?P<month>{_MONTH}){_YEAR}",
        rf"(?P<month>{_MONTH}) (?:the )?(?P<first>{_DAY}){_UNTIL}(?P<day>{_DAY}){_YEAR}",
        rf"(?P<month>{_MONTH}) (?:the )?(?P<day>{_DAY}){_YEAR}",
    )
]
_RELATIVE = re.compile(
    r"\b(?<!since )(?<!last )(?:(?P<named>day after tomorrow|tomorrow|(?<=ing )today"
    rf"|(?<=from )today|{'|'.join(_WEEKDAYS)}|(?:this|next) weekend)"
    r"|in (?P<count>\d{1,3}) (?P<unit>day|week)s?(?:'? time| from now))\b"
)
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "day after tomorrow": 2}


class UnclearDate(ValueError):
    """The message is fit to be said."""


def take_dates(text: str, today: date) -> tuple[list[date], str]:
    """The first and last day as far as given, and the other words. Numbers must be digits."""
    found: list[re.Match[str]] = []
    for form in _FORMS:
        for match in form.finditer(text):
            found.append(match)
            text = text.replace(match[0], " " * len(match[0]), 1)
    found.sort(key=lambda match: match.start())
    year = next((int(match["year"]) for match in found if match["year"]), None)
    dates: list[date] = []
    for match in found[:2]:
        parts = match.groupdict()
        day, month = _day_and_month(parts)
        for number in filter(None, (parts.get("first"), day)):
            given_year = int(parts["year"]) if parts["year"] else year if len(found) == 1 else None
            dates.append(_date(number, month, given_year, dates[-1] if dates else today))
    if not dates and (relative := _RELATIVE.search(text)):
        return [_relative(relative, today)], text.replace(
            relative[0], "weekend" * ("weekend" in relative[0])
        )
    if dates and dates[0] < today:
        raise UnclearDate("That date has already passed. When does the trip start?")
    if dates and dates[-1] < dates[0]:
        raise UnclearDate("That would end before it starts. What are the dates?")
    return dates, text


def _day_and_month(parts: dict[str, str]) -> tuple[str, int]:
    if "one" not in parts:
        month = parts["month"]
        names = [name[:3] for name in MONTHS]
        return parts["day"], int(month) if month.isdigit() else names.index(month[:3]) + 1
    small, large = sorted((int(parts["one"]), int(parts["other"])))
    if small != large and large <= len(MONTHS):
        raise UnclearDate("That date can be read two ways. Please say it with the month's name.")
    return str(large), small


def _date(day: str, month: int, year: int | None, earliest: date) -> date:
    """Without a year, the next such day."""
    number = int(day.removesuffix("th"))
    has_passed = (month, number) < (earliest.month, earliest.day)
    try:
        return date(year or earliest.year + has_passed, month, number)
    except ValueError:
        raise UnclearDate("There is no such date. When does the trip start?") from None


def _relative(found: re.Match[str], today: date) -> date:
    named = found["named"]
    if not named:
        return today + timedelta(int(found["count"]) * (7 if found["unit"] == "week" else 1))
    if named in _DAYS_AHEAD:
        return today + timedelta(_DAYS_AHEAD[named])
    weekday = _WEEKDAYS.index("saturday" if "weekend" in named else named)
    ahead = (weekday - today.weekday() - 1) % 7 + 1
    return today + timedelta(ahead + 7 * (named == "next weekend"))
