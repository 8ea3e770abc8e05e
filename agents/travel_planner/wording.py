"""What the planner says."""

from collections.abc import Collection, Sequence
from datetime import date

from agents.travel_planner.itinerary import Day, days_of
from agents.travel_planner.trip import Attraction, Trip

WHAT_I_DO = (
    "I help you choose a country, collect things to see, and plan your days. Name a place, or tell "
    "me what you enjoy."
)
WHAT_TO_SAY = "You can say add the first two, remove one by name, more ideas, or make it four days."
ASK_TASTES = "What do you enjoy, when would you go, and on what budget? Or just name a place."
WHERE_FIRST = "First, where would you like to go? Name a place, or tell me what you enjoy."
NO_QUOTES = (
    "Prices, opening hours and visa rules change, and I can't check them, so I don't quote them. "
    "Please ask the place itself, or the country's embassy."
)
NO_BOOKING = "I can't book or search for anything, but I can plan what to see each day."
NO_COUNTRIES = (
    "I couldn't get usable ideas from the language model. Say try again, or name a place."
)
NO_SIGHTS = (
    "I couldn't get usable suggestions from the language model. Say try again, or add a sight "
    "by name."
)
UNCHANGED = "All right, nothing has changed."
ALL_DETAILS = ("length", "start", "season", "party", "budget")

_MOST_NAMED = 5
_WITH_THE = (
    "United ",
    "Netherlands",
    "Philippines",
    "Maldives",
    "Bahamas",
    "Seychelles",
    "Dominican",
)


def listed(names: Sequence[str], joint: str = "and") -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if len(names) > 1 else "".join(names)


def named(attractions: Sequence[Attraction], joint: str = "and") -> str:
    return listed([one.name for one in attractions], joint)


def country(name: str | None) -> str:
    return f"the {name}" if name and name.startswith(_WITH_THE) else name or ""


def details(trip: Trip, names: Collection[str]) -> str:
    """Those of the named details that are known, as a phrase."""
    phrases = {
        "length": trip.length and _days(trip.length),
        "start": trip.start and f"from {_date(trip.start)}",
        "season": trip.season and f"in {trip.season}",
        "party": trip.party and _to_them(trip.party),
        "budget": trip.budget and f"budget {trip.budget}",
    }
    return ", ".join(words for name, words in phrases.items() if words and name in names)


def ideas(trip: Trip) -> str:
    countries = listed([country(idea.country) for idea in trip.ideas], "or")
    return f"The model's ideas, unverified, are {countries}. Which appeals, or shall I find others?"


def suggestions(trip: Trip) -> str:
    return f"The model suggests {named(trip.suggestions)}, all unverified. Which shall I save?"


def saved_list(trip: Trip) -> str:
    if not trip.saved:
        return "Your list is empty."
    return f"Your list for {country(trip.country)} has {named(trip.saved)}."


def plan(trip: Trip) -> str:
    stays: dict[str, int] = {}
    for day in days_of(trip):
        place = day.city or country(trip.country)
        stays[place] = stays.get(place, 0) + 1
    route = listed([f"{_days(count)} in {place}" for place, count in stays.items()])
    return f"The plan has {route}; the panel shows each day."


def one_day(day: Day) -> str:
    where = f" in {day.city}" if day.city else ""
    what = f"has {named(day.attractions)}" if day.attractions else "is free"
    return f"Day {day.number}{where} {what}."


def next_step(trip: Trip) -> str:
    if trip.is_brainstorming or not trip.country:
        return ideas(trip) if trip.ideas else ASK_TASTES
    if not trip.saved:
        return (
            "Which suggestions shall I save?"
            if trip.suggestions
            else "Shall I suggest some sights?"
        )
    return plan(trip) if trip.length else "How many days do you have?"


def _days(count: int) -> str:
    return "1 day" if count == 1 else f"{count} days"


def _date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _to_them(party: str) -> str:
    swaps = {
        "my": "your",
        "our": "your",
        "me": "you",
        "i": "you",
        "us": "you",
        "myself": "yourself",
    }
    return " ".join(swaps.get(word, word) for word in party.split())
