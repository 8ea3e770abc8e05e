"""The tool that takes where, when, with whom and for how much, all in one breath."""

from datetime import date, timedelta
from typing import Any

from agents.travel_planner import arguments as said
from agents.travel_planner import arranging, atlas, wording
from agents.travel_planner.atlas import Place
from agents.travel_planner.itinerary import days_of
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools import listing, travelling
from agents.travel_planner.tools.common import change
from agents.travel_planner.tools.suggesting import suggest_more
from agents.travel_planner.trip import LAST_START, LONGEST_NAME, MOST_DAYS, Trip
from agents.travel_planner.words import WORDS
from app import kit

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
    joining: said.Joining = "",
    ideas: said.Implied = "",
) -> kit.Result:
    """Note the trip's place or details. `ideas` is `sights` or `countries`, if some are wanted."""
    trip = await TRIP.load(turn.caller)
    found, unknown = await kit.reading("", lambda: atlas.resolve(places or [], trip.countries))
    if (
        found
        and joining != "instead"
        and all(atlas.is_an_outing(one, trip.countries) for one in found)
    ):
        return await listing.save(turn, [one.name for one in found], None, "")
    texts = {"party": party, "budget": budget, "season": season}
    texts["interests"] = ", ".join(dict.fromkeys(interests or ()))
    details: dict[str, Any] = {name: one[:LONGEST_NAME] for name, one in texts.items() if one}
    if shift and not start and trip.start and abs(shift) <= _FURTHEST_SHIFT_DAYS:
        start = trip.start + timedelta(shift)
    first, longer = start or trip.start, None
    if end and first:
        length = (end - first).days + 1
    elif (
        extra and extra > 0 and found and trip.is_planning and length is None
    ):  # two more days in Rome
        length, joining = extra + _days_in(trip, found[0]), "also"
        longer = min((trip.length or 0) + extra, MOST_DAYS)
    elif extra and length is None:
        length = (trip.length or 0) + extra
    details |= {
        name: one for name, one in (("start", start), ("length", length)) if one is not None
    }
    problem = "needs_a_start" if (shift or end) and not first else _problem(turn, start, length)
    return await change(
        turn,
        _note,
        places=travelling.finest(found),
        unknown=unknown,
        details=details,
        ideas=ideas,
        joining=joining,
        longer=longer,
        problem=problem,
    )


@kit.tool
async def read_details(turn: kit.Turn) -> kit.Result:
    """Say where and when the trip is, with whom, and on what budget."""
    trip = await TRIP.load(turn.caller)
    known = (wording.countries(turn, trip), wording.details(turn, trip))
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
    joining: str,
    longer: int | None,
    problem: str,
) -> kit.Result:
    if problem:
        return WORDS.say(turn, problem, most=MOST_DAYS)
    days, just_named = details.get("length"), turn.memo.get(travelling.go_to)
    if just_named and places and days:  # the next leg of one sentence
        is_within = just_named[0].kind == "country" and just_named[0].country == places[0].country
        joining = joining if is_within else "next"
        if not is_within and not trip.stays:
            arranging.add_stop(trip, just_named[0], trip.length)
    if not ideas and travelling.is_a_stop(trip, places, days, joining):
        trip.note({name: one for name, one in details.items() if name != "length"})
        trip.length = longer or trip.length
        return travelling.stop_in(turn, trip, places, days, joining)
    was_asked = trip.is_brainstorming
    if ideas or "interests" in details:  # the best for a new wish may have been offered before
        trip.seen = []
    trip.note(details)
    noted = wording.details(turn, trip, details)
    if ideas == "countries":  # "anywhere like Japan?" names what they are leaving
        places = [one for one in places if one.country not in trip.countries]
    if places:
        wants_ideas = bool(ideas) or "interests" in details
        if wants_ideas and joining in travelling.ADDING:
            for place in places:
                trip.enter(place.country)
        return travelling.go_to(turn, trip, places, noted, wants_ideas, days, joining)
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


def _days_in(trip: Trip, place: Place) -> int:
    return sum(place.name in (one.base.name, one.base.country) for one in days_of(trip))
