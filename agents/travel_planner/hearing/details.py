"""Reads a trip's dates, length, party, budget, season and interests from the traveller's words."""

import re
from datetime import date
from typing import Any

from agents.travel_planner.hearing.dates import MONTHS, UnclearDate, take_dates
from agents.travel_planner.hearing.numbers import with_digits
from agents.travel_planner.trip import LONGEST_NAME, MOST_DAYS, Trip

_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30}
_LENGTH = re.compile(
    r"\b(?<!per )(?P<count>\d{1,6}|an?|another|a couple of)[ -](?P<change>(?:more|extra|fewer"
    r"|less) )?(?P<unit>day|night|week|fortnight|month)s?\b(?! ago|[ -]by[ -]day| trip from"
    r"| plan\b(?<=a day plan))(?P<after> (?:more|longer|less|shorter|fewer))?"
)
_WHO = (
    r"(?:wife|husband|partner|girlfriend|boyfriend|spouse|family|friends?|kids?|children|child"
    r"|sons?|daughters?|parents|mother|father|mum|mom|dad|sisters?|brothers?|colleagues|baby"
    r"|toddlers?|adults?|people|persons|travell?ers|teenagers?|seniors)"
)
_SOME = rf"(?:(?:my|our|a|the|some|\d+) )*{_WHO}"
_PARTY = re.compile(
    rf"\b(?:(?:family|group|party) of \d+|\d+ of us|(?:with|me and) {_SOME}(?:(?:,| and"
    rf"|, and) {_SOME})*|\d+ {_WHO}(?:(?:,| and|, and) {_SOME})*|my {_WHO} and (?:i|me)|solo|alone"
    r"|by myself|on my own|just me|honeymoon|(?:as |we're |we are )a couple"
    r"|(?:we're|we are) \d+(?! days))\b"
)
_CURRENCY = r"(?:dollars?|euros?|pounds?|rupees?|yen|bucks|usd|eur|gbp|inr)"
_AMOUNT = r"\d(?:[\d,.]*\d)?(?: ?(?:k|hundred|thousand|lakhs?|million)\b)*"
_RATE = r"(?: (?:a|per) (?:day|night|week|person|head)| each)?"
_BUDGET = [
    re.compile(form)
    for form in (
        rf"((?:[$€£₹¥]|\brs\.? ?){_AMOUNT}{_RATE}|\b{_AMOUNT} ?(?:{_CURRENCY}|lakhs?)\b{_RATE})",
        rf"\bbudget (?:is |of |to |about |around |roughly |under )*({_AMOUNT}{_RATE})",
        r"\b(cheap|affordable|inexpensive|luxury|mid[ -]?range|shoestring|backpacking)",
        r"\b(low|tight|small|limited|modest|moderate|medium|big|high|large|generous) budget",
        r"\bbudget is (?:\w+ )?(low|tight|small|limited|modest|moderate|medium|big|high|flexible)",
    )
]
_SEASON = re.compile(
    r"\b(?:spring|summer|autumn|winter|monsoon|christmas|easter|(?<=the )fall|(?<=this )fall"
    rf"|(?<=in )may|(?<=next )may|^may$|{'|'.join(month for month in MONTHS if month != 'may')})\b"
)
_PASTIMES = re.compile(
    r"\b(?:beach(?:es)?|mountains?|hiking|trekking|history|historical|culture|art|museums|food|wine"
    r"|nature|wildlife|safari|adventure|diving|snorkell?ing|surfing|skiing|snow|nightlife|shopping"
    r"|architecture|temples|castles|islands|relax(?:ing|ation)?|romantic|warm|sunny|tropical|music"
    r"|photography|parks|gardens|markets|outdoors?)\b"
)
_LIKING = re.compile(
    r"\b(?:(?:i|we)(?: both| really| also)? (?:like|love|enjoy|prefer)|interested in|(?:'m|'re|am"
    r"|are) into) (?!to (?:go|visit|travel)\b|it\b|th(?:at|ose|em|e)\b)(.+?)(?:[.;!?]"
    r"|,? (?:and )?(?:i|we|my|our|in|on|with|but)\b|$)"
)
_DISLIKING = re.compile(r"\b(?:don't|do not|hate|not|no|dislike)\b[^.,;]*")


def read_details(text: str, trip: Trip, today: date) -> dict[str, Any]:
    """New values for the trip's fields. Raises `UnclearDate`."""
    dates, rest = take_dates(with_digits(text), today)
    details: dict[str, Any] = {}
    if budget := next(filter(None, (form.search(rest) for form in _BUDGET)), None):
        details["budget"], rest = budget[1], rest.replace(budget[0], "")
    elif "on a budget" in rest:
        details["budget"] = "low"
    is_asked = trip.saved and not trip.length
    if is_asked and (count := re.fullmatch(r"(?:about |maybe |just )?(\d{1,6})\W*", rest)):
        details["length"] = int(count[1])
    if (length := read_length(rest, trip.length)) is not None:
        details["length"] = length
    if (
        len(dates) == 1
        and trip.start
        and re.search(r"\b(?:until|till|return\w*|back on|end\w*)\b", rest)
    ):
        dates = [trip.start, dates[0]]
    if dates:
        details["start"] = dates[0]
    if len(dates) > 1:
        details["length"] = (dates[-1] - dates[0]).days + 1
    if not 1 <= details.get("length", 1) <= MOST_DAYS:
        raise UnclearDate(f"A plan can have 1 to {MOST_DAYS} days. How long is the trip?")
    if party := _PARTY.search(rest):
        details["party"] = re.sub(r"^(?:as|we're|we are) ", "", party[0])
    if season := _SEASON.search(rest):
        details["season"] = season[0].title() if season[0] in MONTHS else season[0]
    if interests := _interests(_DISLIKING.sub("", rest)):
        details["interests"] = interests
    return {
        name: one[:LONGEST_NAME] if isinstance(one, str) else one for name, one in details.items()
    }


def has_details(text: str, trip: Trip, today: date) -> bool:
    try:
        return bool(read_details(text, trip, today))
    except UnclearDate:
        return True


def read_length(text: str, so_far: int | None) -> int | None:
    text = with_digits(text)
    found = [one for one in _LENGTH.finditer(text) if not text[: one.start()].endswith("not ")]
    if not found:
        return (3 if "long weekend" in text else 2) if "weekend" in text else None
    said = found[0] if "instead of" in text else found[-1]
    count = int(said["count"]) if said["count"].isdigit() else 1 + ("couple" in said["count"])
    days = count * _DAYS_IN[said["unit"]]
    around = f"{text[: said.start()].rstrip().rpartition(' ')[2]} {said[0]}"
    if so_far and re.search(
        r"\b(?:fewer|less|shorter|remove|drop|cut)\b|shorten", f"{around} {text[:7]}"
    ):
        return days if around.startswith("to ") else so_far - days
    if so_far and re.search(r"\b(?:more|extra|longer|another|add|by)\b", around):
        return so_far + days
    return days + (said["unit"] == "night")


def _interests(text: str) -> str:
    if liking := _LIKING.search(text):
        return liking[1].strip(" ,")
    return ", ".join(dict.fromkeys(_PASTIMES.findall(text)))
