"""Reads when something was noticed from the way people say it. Never a day in the future."""

import calendar
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from agents.fix_my_city.draft import Question

_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
).split()
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS, 1)} | {
    "a couple of": 2,
    "couple of": 2,
    "forty five": 45,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "an": 1,
    "a": 1,
}
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}

_COUNT = rf"(\d{{1,3}}|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})"
_SPAN = rf"({'|'.join(_DAYS_IN)})s?"
_MONTH = (
    r"(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY = r"(\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?:,? ((?:19|20)\d\d))?"
_HOUR = rf"([01]?\d|2[0-3]|{'|'.join(_NUMBER_WORDS[:12])})"
_MINUTE = r"([0-5]\d|fifteen|twenty|thirty|forty five|forty|fifty|ten)"
_CLOCK = rf"(?:(half past|quarter past|quarter to) )?{_HOUR}(?:[:. ]?{_MINUTE})?"
_PART = r"(morning|afternoon|evening|night)"
_LEAD_IN = r"(?:(?:(?:at|around|about|since|by|from|roughly|approximately|maybe) ){1,3})"
_LASTING = r"(?:for|since|from|past|last|been)(?: about| over| almost| nearly| more than)?"
_NOT_A_STREET = r"(?! (?:road|rd|street|st|avenue|market|cross|main|block|club|lane)\b)"


@dataclass
class When:
    day: date | None = None
    time: str | None = None
    doubt: str | None = None
    """Why a date that was said cannot be used."""
    rest: str = ""
    """The text with a comma in place of each phrase that was read."""


def read_when(text: str, now: datetime, asked: Question | None = None) -> When:
    """A bare "three days" or "nine" counts only as the answer to what was `asked`."""
    reader = _Reader(text, now)
    reader.read_day(asked == "incident_date")
    reader.read_time(asked == "incident_time")
    return reader.found


class _Reader:
    def __init__(self, text: str, now: datetime) -> None:
        self.found = When(rest=text)
        self._now = now
        self._today = now.date()
        self._part: str | None = None

    def read_day(self, expect_day: bool) -> None:
        if moment := self._take(rf"(half an|{_COUNT}) (hour|minute)s? (?:ago|back)"):
            count = 0.5 if moment[2] is None else _number(moment[2])
            self._set_moment(self._now - timedelta(**{f"{moment[3].lower()}s": count}))
        elif self._take(r"just now|a moment ago"):
            self._set_moment(self._now)

        # The first rule that matches decides; the later ones only take their words out.
        rules: list[tuple[str, Callable[[re.Match[str]], date | None]]] = [
            (r"(\d{4})-(\d\d?)-(\d\d?)", lambda m: self._on(m[3], m[2], m[1])),
            (r"(?!24/7)(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?", self._in_either_order),
            (r"(\d\d?)[.-](\d\d?)[.-](\d{4})", self._in_either_order),
            (rf"(?:the )?{_DAY}(?: of)? {_MONTH}{_YEAR}", lambda m: self._on(m[1], m[2], m[3])),
            (rf"{_MONTH} (?:the )?{_DAY}{_YEAR}", lambda m: self._on(m[2], m[1], m[3])),
            (r"(?:the )?day before yesterday", lambda m: self._ago(2)),
            (rf"{_COUNT} {_SPAN} (?:ago|back|before|now)", self._counted),
            (rf"(?:{_LASTING} ){'?' if expect_day else ''}{_COUNT} {_SPAN}", self._counted),
            (r"(?:a )?(?:few|some|several|many) (days|weeks|months)(?: ago| back)?", self._vague),
            (rf"(?:last |this )?(?<!every )({'|'.join(_WEEKDAYS)})", self._last_weekday),
            (r"yesterday|last(?= (?:night|evening))", lambda m: self._ago(1)),
            (rf"(?<!by )(?:today|tonight|this(?= {_PART}))", lambda m: self._today),
            (r"(?:last|past) (week|month)", lambda m: self._ago(_DAYS_IN[m[1].lower()])),
            (r"the (\d\d?)(?:st|nd|rd|th)(?! [a-z])", lambda m: self._latest_with_day(int(m[1]))),
            (rf"tomorrow|next (?:week|month|{'|'.join(_WEEKDAYS)})", lambda m: self._in_future()),
        ]  # fmt: skip
        for pattern, day_of in rules:
            match = self._take(rf"(?<!next )(?:{pattern}){_NOT_A_STREET}")
            if match and not self.found.day and not self.found.doubt:
                self.found.day = day_of(match)

    def read_time(self, expect_time: bool) -> None:
        half = r"([ap])\.? ?m\b\.?"
        ending = rf"(?= ?(?:[,.?!](?!\d)|$|(?:in the |at )?{_PART}))"
        clock = (
            self._take(rf"{_LEAD_IN}?{_CLOCK} ?{half}", boundary="")
            or self._take(rf"{_LEAD_IN}?{_CLOCK} o.? ?clock")
            or self._take(rf"{_LEAD_IN}?(?=\d\d?:\d\d|half past|quarter ){_CLOCK}")
            or self._take(rf"{_LEAD_IN}?{_CLOCK}(?= (?:in the|at) {_PART})")
            or self._take(rf"{_LEAD_IN}{'?' if expect_time else ''}{_CLOCK}{ending}")
        )
        if part := self._take(rf"(?:in the |at )?(?<!good ){_PART}s?{_NOT_A_STREET}"):
            self._part = part[1].lower()
        if clock:
            self.found.time = self._clock_time(clock[1], clock[2], clock[3], _half_in(clock[0]))
        elif named := self._take(rf"{_LEAD_IN}?(noon|midday|midnight)"):
            self.found.time = "00:00" if named[1].lower() == "midnight" else "12:00"
        elif self._take(r"all (?:the time|day(?: long)?)"):
            self.found.time = "all day"
        self.found.time = self.found.time or self._part

    def _take(self, pattern: str, boundary: str = r"\b") -> re.Match[str] | None:
        rest = self.found.rest
        match = re.search(rf"\b(?:{pattern}){boundary}", rest, re.IGNORECASE | re.ASCII)
        if match:
            self.found.rest = f"{rest[: match.start()]},{rest[match.end() :]}"
            if match[0].lower() == "tonight":
                self._part = "night"
        return match

    def _set_moment(self, moment: datetime) -> None:
        self.found.day, self.found.time = moment.date(), f"{moment:%H:%M}"

    def _ago(self, days: int) -> date:
        return self._today - timedelta(days)

    def _counted(self, match: re.Match[str]) -> date:
        return self._ago(_number(match[1]) * _DAYS_IN[match[2].lower()])

    def _last_weekday(self, match: re.Match[str]) -> date:
        days = (self._today.weekday() - _WEEKDAYS.index(match[1].lower())) % 7
        return self._ago(days or (7 if match[0].lower().startswith("last") else 0))

    def _latest_with_day(self, day: int) -> date | None:
        recent = (self._ago(days) for days in range(62))
        return next((candidate for candidate in recent if candidate.day == day), None)

    def _vague(self, match: re.Match[str]) -> date | None:
        self.found.doubt = f"A rough number of {match[1].lower()} will do."
        return None

    def _in_future(self) -> date | None:
        self.found.doubt = "That day hasn't come yet."
        return None

    def _on(self, day: str, month: str, year: str | None) -> date | None:
        found = self._calendar_day(day, month, year)
        if found is None:
            self.found.doubt = "That date isn't in the calendar."
        return self._in_future() if found and found > self._today else found

    def _calendar_day(self, day: str, month: str, year: str | None) -> date | None:
        """Without a year, the latest such day; but one just ahead is a slip, not last year's."""
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3].lower()) + 1
        with suppress(ValueError):
            if year:
                return date(int(year) + (2000 if len(year) == 2 else 0), number, int(day))
            found = date(self._today.year, number, int(day))
            return found if found <= self._ago(-14) else found.replace(year=found.year - 1)
        return None

    def _in_either_order(self, match: re.Match[str]) -> date | None:
        first, second, year = match.groups()
        readings = {
            self._calendar_day(first, second, year),
            self._calendar_day(second, first, year),
        }
        past = sorted(day for day in readings if day and day <= self._today)
        if len(past) == 2:
            options = " or ".join(f"{day.day} {calendar.month_name[day.month]}" for day in past)
            self.found.doubt = f"That could be {options}."
            return None
        return past[0] if past else self._on(first, second, year)

    def _clock_time(self, offset: str | None, hour: str, minute: str | None, half: str) -> str:
        hours, minutes = _number(hour), _number(minute) if minute else 0
        on_24_hour_clock = hours > 12 or hour.startswith("0")
        if not half and self._part:
            small_hours = self._part == "night" and hours % 12 < 5
            half = "a" if self._part == "morning" or small_hours else "p"
        if half and hours <= 12:
            hours = hours % 12 + (12 if half == "p" else 0)
        shift = {"half past": 30, "quarter past": 15, "quarter to": -15}.get((offset or "").lower())
        hours, minutes = divmod((hours * 60 + minutes + (shift or 0)) % (24 * 60), 60)
        if half or on_24_hour_clock:
            return f"{hours:02}:{minutes:02}"
        # Which half of the day was not said, so none is recorded.
        return f"about {hours or 12}:{minutes:02}" if minutes else f"about {hours} o'clock"


def _half_in(clock: str) -> str:
    half = re.search(r"([ap])\.? ?m\.?$", clock.lower())
    return half[1] if half else ""


def _number(word: str) -> int:
    return int(word) if word.isdigit() else _NUMBERS[word.lower()]
