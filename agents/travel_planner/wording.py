"""Composes the planner's replies from `replies.yaml`."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from babel.dates import get_day_names

from agents.travel_planner import atlas
from agents.travel_planner.itinerary import Day, days_of, stops_of
from agents.travel_planner.trip import Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit

ALL_DETAILS = ("length", "start", "season", "party", "budget")

_MOST_NAMED = 5
_WEEKDAYS = ("M", "Tu", "W", "Th", "F", "Sa", "Su")  # as the guide writes them
_WEEKDAY = re.compile(rf"(?<![\w.])({'|'.join(_WEEKDAYS)})\b")


def named(turn: kit.Turn, attractions: Sequence[Attraction]) -> list[str]:
    return shortened(turn, [one.name for one in attractions])


def country(turn: kit.Turn, name: str | None) -> str:
    code = WORDS.code_for(turn)
    name = atlas.country_in(code, name) if name else ""
    has_article = 0 in WORDS.utterance(name, code).covered("with_article")
    return WORDS.reply(turn, "with_article", name=name) if has_article else name


def countries(turn: kit.Turn, trip: Trip) -> str:
    return kit.spelled([country(turn, one) for one in trip.countries], WORDS.code_for(turn))


def places(turn: kit.Turn, found: Sequence[atlas.Place]) -> str:
    """Towns of one country are followed by its name."""
    names = [country(turn, one.name) if one.kind == "country" else one.name for one in found]
    listed = kit.spelled(names, WORDS.code_for(turn))
    is_in_one = all(
        (one.kind, one.country) != ("country", one.name) and one.country == found[0].country
        for one in found
    )
    return f"{listed}, {country(turn, found[0].country)}" if is_in_one else listed


def from_the_guide(turn: kit.Turn, sight: Attraction, fact: str) -> str:
    """Hours and prices change, so they come with their date."""
    assert sight.listing
    if not (words := getattr(sight.listing, fact).rstrip(".")):
        return WORDS.reply(turn, "guide.silent", name=sight.name)
    if fact == "hours":
        names = get_day_names("wide", locale=WORDS.code_for(turn))
        words = _WEEKDAY.sub(lambda one: names[_WEEKDAYS.index(one[0])], words)
    told = WORDS.reply(turn, f"guide.{fact}", name=sight.name, words=words)
    checked, revised = sight.listing.checked, sight.listing.revised
    if fact in ("hours", "price") and (checked or revised):
        dating = WORDS.reply(
            turn, "guide.checked" if checked else "guide.revised", day=checked or revised
        )
        return f"{told} {dating}"
    return told


def details(turn: kit.Turn, trip: Trip, names: Collection[str] = ALL_DETAILS) -> str:
    """Those of the named details that are known, as a phrase."""
    values = {name: getattr(trip, name) for name in ALL_DETAILS if name in names}
    if "party" in values:
        values["party"] = _to_them(turn, trip.party)
    return ", ".join(
        WORDS.reply(turn, f"detail.{name}", value=value, count=value)
        for name, value in values.items()
        if value
    )


def suggestions(turn: kit.Turn, trip: Trip) -> str:
    key = "guide.suggestions" if any(one.listing for one in trip.suggestions) else "suggestions"
    return WORDS.reply(turn, key, names=named(turn, trip.suggestions))


def saved_list(turn: kit.Turn, trip: Trip) -> str:
    key = "list" if trip.saved else "empty"
    return WORDS.reply(turn, key, place=countries(turn, trip), names=named(turn, trip.saved))


def plan(turn: kit.Turn, trip: Trip) -> str:
    runs = groupby(day.city or country(turn, day.country) for day in days_of(trip))
    stays = [WORDS.reply(turn, "stay", count=len(list(run)), place=one) for one, run in runs]
    return WORDS.reply(turn, "plan", stays=shortened(turn, stays))


def route(turn: kit.Turn, trip: Trip) -> str:
    """The plan or, until the trip has a length, the order of its stops."""
    names = [one.city or country(turn, one.country) for one in stops_of(trip)]
    return plan(turn, trip) if trip.length else WORDS.reply(turn, "order", names=names)


def one_day(turn: kit.Turn, trip: Trip, day: Day) -> str:
    key, place = "day" if day.attractions else "empty_day", day.city or country(turn, day.country)
    words = WORDS.reply(turn, key, day=day.number, place=place, names=named(turn, day.attractions))
    if leg := day.leg:
        return f"{words} {WORDS.reply(turn, 'journey', origin=leg.origin, km=leg.kilometres)}"
    return words


def next_step(turn: kit.Turn, trip: Trip) -> str:
    if not trip.is_planning:
        names = [country(turn, idea.country) for idea in trip.ideas]
        return WORDS.reply(turn, "ideas" if names else "ask_tastes", names=names)
    if not trip.saved:
        return suggestions(turn, trip) if trip.suggestions else WORDS.reply(turn, "add_or_ask")
    return plan(turn, trip) if trip.length else WORDS.reply(turn, "plan_trip.length")


def going_on(turn: kit.Turn, trip: Trip, words: str) -> kit.Result:
    """What comes next is said only after the turn's last call."""
    return kit.say(words if turn.has_more_calls else f"{words} {next_step(turn, trip)}".strip())


def shortened(turn: kit.Turn, names: list[str]) -> list[str]:
    if len(names) <= _MOST_NAMED:
        return names
    more = WORDS.reply(turn, "more", count=len(names) - _MOST_NAMED + 1)
    return [*names[: _MOST_NAMED - 1], more]


def _to_them(turn: kit.Turn, party: str) -> str:
    swaps = WORDS.utterance(party, WORDS.code_for(turn)).lexicon.classes["said_back"]
    return " ".join(swaps.get((word.lower(),), word) for word in party.split())
