"""Composes the planner's replies from `replies.yaml`."""

from collections.abc import Collection, Sequence

from agents.travel_planner import atlas
from agents.travel_planner.itinerary import Day, days_of
from agents.travel_planner.trip import Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit

ALL_DETAILS = ("length", "start", "season", "party", "budget")

_MOST_NAMED = 5


def named(turn: kit.Turn, attractions: Sequence[Attraction]) -> list[str]:
    return _shortened(turn, [one.name for one in attractions])


def country(turn: kit.Turn, name: str | None) -> str:
    code = WORDS.code_for(turn)
    name = atlas.country_in(code, name) if name else ""
    has_article = 0 in WORDS.utterance(name, code).covered("with_article")
    return WORDS.reply(turn, "with_article", name=name) if has_article else name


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
    return WORDS.reply(turn, "suggestions", names=named(turn, trip.suggestions))


def saved_list(turn: kit.Turn, trip: Trip) -> str:
    key = "list" if trip.saved else "empty"
    return WORDS.reply(turn, key, place=country(turn, trip.country), names=named(turn, trip.saved))


def plan(turn: kit.Turn, trip: Trip) -> str:
    places = [day.city or country(turn, trip.country) for day in days_of(trip)]
    stays = [
        WORDS.reply(turn, "stay", count=places.count(one), place=one)
        for one in dict.fromkeys(places)
    ]
    return WORDS.reply(turn, "plan", stays=_shortened(turn, stays))


def one_day(turn: kit.Turn, trip: Trip, day: Day) -> str:
    key, place = "day" if day.attractions else "free_day", day.city or country(turn, trip.country)
    return WORDS.reply(turn, key, day=day.number, place=place, names=named(turn, day.attractions))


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


def _shortened(turn: kit.Turn, names: list[str]) -> list[str]:
    if len(names) <= _MOST_NAMED:
        return names
    more = WORDS.reply(turn, "more", count=len(names) - _MOST_NAMED + 1)
    return [*names[: _MOST_NAMED - 1], more]


def _to_them(turn: kit.Turn, party: str) -> str:
    swaps = WORDS.utterance(party, WORDS.code_for(turn)).lexicon.classes["said_back"]
    return " ".join(swaps.get((word.lower(),), word) for word in party.split())
