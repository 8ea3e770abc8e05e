"""Times of day as people say them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from app.language.utterance import Found, Utterance, without_overlaps

_WRITTEN = re.compile(r"([01]?\d|2[0-3])[:.]([0-5]\d)(?::\d\d)?")
_RUN_TOGETHER = re.compile(r"(1[0-2]|0?\d)([0-5]\d)")  # "630 pm", as recognisers write it
_MINUTES_IN_A_DAY = 24 * 60


@dataclass(frozen=True)
class Clock:
    minutes: int
    """Since midnight; since noon or midnight if not `is_exact`."""
    is_exact: bool = True
    """Whether the half of the day is known."""

    def __str__(self) -> str:
        return "{:02}:{:02}".format(*divmod(self.minutes, 60))


def times_in(said: Utterance, now: datetime, is_asked: bool = False) -> list[Found]:
    """A bare "nine" counts only when a time `is_asked` for."""
    part = next((mark.value for at, mark in parts_of_day(said)), "")
    found = [
        Found(*_with_trimmings(said, at, mark.end), Clock(int(mark.value)))
        for at, mark in said.marks["named_time"].items()
    ]
    for one in _readings(said):
        hour, minutes, is_plain = one.value
        half = said.marks["meridiem"].get(one.end)
        start, end = _with_trimmings(said, one.start, one.end)
        is_last = end == len(said) or said.pauses_before(end) or end in said.idle
        is_last = is_last or any(
            end in said.marks[name] for name in ("relative_day", "weekday", "which")
        )
        is_cued = start < one.start and one.start - 1 not in said.marks["say"]
        if is_plain or end > one.end or (is_last and (is_asked or is_cued)):
            clock = _clock(hour, minutes, half.value if half else "", part, said.keys[one.start])
            found.append(Found(start, end, clock))
    for pattern, sign in (
        ("count=number|indefinite indefinite? short_span ago", -1),
        ("ago_before count=number|indefinite short_span", -1),
        ("in_ count=number|indefinite indefinite? short_span", 1),
    ):
        for one in said.matches(pattern):
            seconds = min(float(one.value["count"]) * int(one.value["short_span"]), 1e7)
            found.append(replace(one, value=now + timedelta(seconds=sign * seconds)))
    found += [replace(one, value=now) for one in said.matches("just_now")]
    found += [replace(one, value=now) for one in said.matches("now") if is_asked]
    return [
        replace(one, value=Clock(60 * one.value.hour + one.value.minute))
        if isinstance(one.value, datetime)
        else one
        for one in without_overlaps(found)
    ]


def parts_of_day(said: Utterance) -> list[tuple[int, Any]]:
    """Not those of "good morning" or "Morning Lane"."""
    return [
        (at, mark)
        for at, mark in said.marks["part_of_day"].items()
        if at not in said.covered("greeting") and mark.end not in said.marks["kind_of_place"]
    ]


def _readings(said: Utterance) -> Iterator[Found]:
    """Each value is the hour, the minutes past it, and whether the words can only be a time."""
    for at, key in enumerate(said.keys):
        has_meridiem = at + 1 in said.marks["meridiem"]
        if parts := _WRITTEN.fullmatch(key) or (has_meridiem and _RUN_TOGETHER.fullmatch(key)):
            yield Found(at, at + 1, (int(parts[1]), int(parts[2]), ":" in key))
    for pattern, sign in (("past", 1), ("to_hour", -1)):
        for one in said.matches(f"minutes=number minute_word? {pattern} hour=number"):
            minutes = one.value["minutes"]
            is_plain = sign > 0 or minutes < 1 or "minute_word" in one.value
            minutes = round(60 * minutes) if minutes < 1 else minutes
            if _is_hour(one.value["hour"]) and minutes <= 30 and (is_plain or minutes % 5 == 0):
                yield replace(one, value=(one.value["hour"], sign * int(minutes), is_plain))
    for one in said.matches("hour_shift hour=number"):
        if _is_hour(one.value["hour"]):
            yield replace(one, value=(one.value["hour"], int(one.value["hour_shift"]), True))
    for one in said.matches("hour=number digit? minutes=number"):
        hour, minutes = one.value["hour"], one.value["minutes"]
        is_minutes = isinstance(minutes, int) and ("digit" in one.value or 10 <= minutes < 60)
        if _is_hour(hour) and is_minutes and minutes < 60 and not said.pauses_before(one.start + 1):
            yield replace(one, value=(hour, minutes, False))
    for one in said.matches("number"):
        if _is_hour(one.value["number"]):
            yield replace(one, value=(one.value["number"], 0, False))


def _with_trimmings(said: Utterance, start: int, end: int) -> tuple[int, int]:
    """With "at about" before it, and "o'clock in the evening" after."""
    for _ in range(3):
        start -= start - 1 in said.covered("at_time", "about", "say") and not said.pauses_before(
            start
        )
    for name in ("oclock", "meridiem", "part_of_day"):
        end = said.marks[name].get(end, (end,))[0]
    return start, end


def _is_hour(number: float) -> bool:
    return isinstance(number, int) and 0 <= number <= 23


def _clock(hour: int, minutes: int, half: str, part: str, written: str) -> Clock:
    if not half and part not in ("", "all day"):
        half = "am" if part == "morning" or (part == "night" and hour % 12 < 5) else "pm"
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    is_exact = bool(half) or hour > 12 or written.startswith("0")
    return Clock((60 * hour + minutes) % (_MINUTES_IN_A_DAY // (1 if is_exact else 2)), is_exact)
