"""The tool that takes where, when, with whom and for how much, all in one breath."""

from datetime import date, timedelta
from typing import Any

from agents.travel_planner import arguments as said
from agents.travel_planner import atlas, wording
from agents.travel_planner.atlas import Place
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools.common import change
from agents.travel_planner.tools.suggesting import suggest_more
from agents.travel_planner.trip import LAST_START, LONGEST_NAME, MOST_DAYS, Idea, Stay, Trip
from agents.travel_planner.words import WORDS
from app import kit

_MOST_IN_FOCUS = 4
_FURTHEST_SHIFT_DAYS = 3650


@kit.writes
@kit.tool
async def plan_trip(
    turn: kit.Turn,
    places: said.Places | None = None,
    shift: said.Shift | None = None,
    start: said.Start | None = None,
    end: said.End | None = None,
    length: said.Length | None = None,
    extra: said.ExtraDays | None = None,
    party: said.Party = "",
    budget: said.Budget = "",
    season: said.Season = "",
    interests: said.Interests | None = None,
    ideas: said.Implied = "",
) -> kit.Result:
    """Note the trip's place or details. `ideas` is `sights` or `countries`, if some are wanted."""
    trip = await TRIP.load(turn.caller)
    found, unknown = await kit.reading("", lambda: atlas.resolve(places or [], trip.country))
    texts = {"party": party, "budget": budget, "season": season}
    texts["interests"] = ", ".join(dict.fromkeys(interests or ()))
    details: dict[str, Any] = {name: one[:LONGEST_NAME] for name, one in texts.items() if one}
    if shift and not start and trip.start and abs(shift) <= _FURTHEST_SHIFT_DAYS:
        start = trip.start + timedelta(shift)
    first = start or trip.start
    if end and first:
        length = (end - first).days + 1
    elif extra and length is None:
        length = (trip.length or 0) + extra
    details |= {
        name: one for name, one in (("start", start), ("length", length)) if one is not None
    }
    problem = "needs_a_start" if (shift or end) and not first else _problem(turn, start, length)
    return await change(
        turn, _note, places=found, unknown=unknown, details=details, ideas=ideas, problem=problem
    )


@kit.tool
async def read_details(turn: kit.Turn) -> kit.Result:
    """Say where and when the trip is, with whom, and on what budget."""
    trip = await TRIP.load(turn.caller)
    known = (wording.country(turn, trip.country), wording.details(turn, trip))
    key = "so_far" if any(known) else "where_first"
    return WORDS.say(turn, key, details=", ".join(filter(None, known)))


def _problem(turn: kit.Turn, start: date | None, length: int | None) -> str:
    if length is not None and not 1 <= length <= MOST_DAYS:
        return "bad_length"
    if start and start >= LAST_START:
        return "doubt.no_such_day"
    return "doubt.day_gone" if start and start < turn.caller.now().date() else ""


def _note(
    turn: kit.Turn,
    trip: Trip,
    places: list[Place],
    unknown: list[str],
    details: dict[str, Any],
    ideas: str,
    problem: str,
) -> kit.Result:
    if problem:
        return WORDS.say(turn, problem, most=MOST_DAYS)
    if _is_a_stay(trip, places, details.get("length")):
        return _stay(turn, trip, places[0], details)
    was_asked = trip.is_brainstorming
    trip.note(details)
    noted = wording.details(turn, trip, details)
    if ideas == "countries":  # "anywhere like Japan?" names what they are leaving
        places = [one for one in places if one.country != trip.country]
    if places:
        return go_to(turn, trip, places, noted, bool(ideas) or "interests" in details)
    words = WORDS.reply(turn, "noted", details=noted) if noted else ""
    trip.is_brainstorming |= not trip.country or (ideas == "countries" and not unknown)
    if unknown:
        return kit.say(f"{words} {WORDS.reply(turn, 'no_such_place', name=unknown[0])}".strip())
    if ideas == "sights" and not trip.country and not was_asked:
        return kit.say(f"{words} {WORDS.reply(turn, 'plan_trip.places')}".strip())
    if trip.is_planning:
        is_wanted = bool(ideas) or "interests" in details
    else:
        is_wanted = bool(trip.interests or (ideas and (was_asked or trip.country)))
    if is_wanted:
        return kit.say(words or WORDS.reply(turn, "thinking"), then=suggest_more)
    if not words:
        return kit.say(wording.next_step(turn, trip))
    return wording.going_on(turn, trip, words)


def _is_a_stay(trip: Trip, places: list[Place], length: int | None) -> bool:
    """ "Two days in Kyoto" is a part of a longer trip to Japan, and not its new length."""
    is_inside = len(places) == 1 and places[0].kind == "city" and places[0].country == trip.country
    return bool(is_inside and length and length < (trip.length or 2))


def _stay(turn: kit.Turn, trip: Trip, city: Place, details: dict[str, Any]) -> kit.Result:
    days = details.pop("length")
    trip.note(details)
    trip.stay(Stay(city=city.name, position=city.position, days=days))
    stay = WORDS.reply(turn, "stay", count=days, place=city.name)
    words = WORDS.reply(turn, "noted", details=stay)
    return kit.say(f"{words} {wording.plan(turn, trip)}" if trip.length else words)


def go_to(
    turn: kit.Turn, trip: Trip, places: list[Place], noted: str, wants_ideas: bool
) -> kit.Result:
    countries = list(dict.fromkeys(place.country for place in places))
    words = [WORDS.reply(turn, "noted", details=noted)] if noted else []
    if len(countries) > 1:
        trip.is_brainstorming, trip.ideas = True, [Idea(country=name) for name in countries]
        names = [wording.country(turn, name) for name in countries]
        return kit.say(" ".join([*words, WORDS.reply(turn, "one_country", names=names)]))
    if trip.saved and trip.country != countries[0]:
        words.append(WORDS.reply(turn, "put_aside", place=wording.country(turn, trip.country)))
    is_return = countries[0] in trip.shelved
    trip.go_to(countries[0])
    finest = "city" if any(place.kind == "city" for place in places) else "region"
    focus = [place.name for place in places if place.kind == finest][:_MOST_IN_FOCUS]
    is_new = focus != trip.focus or not trip.suggestions or wants_ideas
    trip.focus = focus
    where = ", ".join([*focus, wording.country(turn, trip.country)])
    opening = " ".join([WORDS.reply(turn, "chosen", place=where[0].upper() + where[1:]), *words])
    if is_return and not focus:
        return kit.say(f"{opening} {wording.saved_list(turn, trip)}")
    return kit.say(opening, then=suggest_more) if is_new else wording.going_on(turn, trip, opening)
