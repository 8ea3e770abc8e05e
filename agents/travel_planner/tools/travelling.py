"""What naming places does to a trip: it goes there, stops there too, or only looks."""

from agents.travel_planner import arranging, atlas, wording
from agents.travel_planner.atlas import Place
from agents.travel_planner.itinerary import stops_of
from agents.travel_planner.tools.suggesting import suggest_more
from agents.travel_planner.trip import MOST_DAYS, MOST_STOPS, Attraction, Trip
from agents.travel_planner.words import WORDS
from app import kit

ADDING = ("also", "next")

_MOST_IN_FOCUS = 4


def finest(places: list[Place]) -> list[Place]:
    """In "Cordoba, Spain", the country only says which."""
    within = {one.country for one in places if one.kind != "country"}
    towns = {one.country for one in places if one.kind == "city"}
    return [
        one
        for one in places
        if one.country not in {"country": within, "region": towns, "city": set()}[one.kind]
    ]


def is_a_stop(trip: Trip, places: list[Place], length: int | None, joining: str) -> bool:
    """ "Two days in Kyoto" is a part of a longer trip to Japan, and not its new length."""
    if not places or not trip.is_planning:
        return False
    if joining in ADDING:
        return True
    place = places[0]
    is_inside = place.country in trip.countries and (
        place.kind != "country" or trip.further_countries
    )
    is_next_door = joining != "instead" and atlas.borders(place.country, trip.countries)
    is_part = length and (
        length < (trip.length or 2) or (not trip.length and len(stops_of(trip)) > 1)
    )
    return len(places) == 1 and bool(is_part and (is_inside or is_next_door))


def stop_in(
    turn: kit.Turn, trip: Trip, places: list[Place], days: int | None, joining: str
) -> kit.Result:
    """Days that are not said to be added come out of a stay that took the whole trip."""
    if len({*(one.name for one in trip.stays), *(one.name for one in places)}) > MOST_STOPS:
        return WORDS.say(turn, "too_many_stops", most=MOST_STOPS)
    for stay in trip.stays:
        if stay.days == trip.length and not (joining in ADDING and days):
            stay.days = None
    is_new = any(one.name not in [stop.name for stop in stops_of(trip)] for one in places)
    for place in places:
        arranging.add_stop(
            trip, place, days if len(places) == 1 else None, joining == "next" or len(places) > 1
        )
    trip.focus = [one.name for one in places][:_MOST_IN_FOCUS]
    names = [
        wording.country(turn, one.name) if one.kind == "country" else one.name for one in places
    ]
    if days and len(places) == 1:
        words = [
            WORDS.reply(
                turn, "noted", details=WORDS.reply(turn, "stay", count=days, place=names[0])
            )
        ]
    else:
        words = [WORDS.reply(turn, "stops_added", names=names)] if is_new else []
    is_timed = all(one.wanted for one in stops_of(trip)) and len(trip.stays) > 1
    needed = min(arranging.promised_days(trip), MOST_DAYS)
    if days and needed > (trip.length or (0 if is_timed else MOST_DAYS)):
        trip.length = needed
        words += [WORDS.reply(turn, "now_lasts", count=needed)] * (not turn.has_more_calls)
    if turn.has_more_calls:
        return kit.say(" ".join(words))
    if not days or turn.memo.get(go_to):
        trip.focus = [] if days else trip.focus
        return kit.say(" ".join(words) or WORDS.reply(turn, "thinking"), then=suggest_more)
    return kit.say(" ".join([*words, wording.route(turn, trip)]))


def go_to(
    turn: kit.Turn,
    trip: Trip,
    places: list[Place],
    noted: str,
    wants_ideas: bool,
    days: int | None,
    joining: str,
) -> kit.Result:
    """A place inside the trip is looked at. Any other is where the trip now goes."""
    countries = list(dict.fromkeys(place.country for place in places))
    is_inside = trip.is_planning and set(countries) <= set(trip.countries)
    replaces = not is_inside or bool(days) or joining == "instead"
    if is_inside and not (replaces and any(one.kind == "country" for one in places)):
        countries = trip.countries
    words = [WORDS.reply(turn, "noted", details=noted)] if noted else []
    left = dict.fromkeys(one.country for one in trip.saved if one.country not in countries)
    words += [WORDS.reply(turn, "put_aside", place=wording.country(turn, one)) for one in left]
    is_return = any(one in trip.shelved for one in countries)
    trip.go_to(*countries)
    is_whole = len(countries) == 1 and places[0].kind == "country"
    if replaces and not (is_whole and is_inside):
        trip.stays = [
            one
            for one in trip.stays
            if one.name in {s.city for s in trip.saved}
            or one.country not in {p.country for p in places}
        ]
    if not is_whole and ((replaces and (days or not wants_ideas)) or len(places) > 1):
        if len(places) > 1:
            trip.order = [one for one in trip.order if one not in [p.name for p in places]]
        for place in places:
            arranging.add_stop(trip, place, days if len(places) == 1 and not trip.saved else None)
    focus = [] if is_whole else [one.name for one in places][:_MOST_IN_FOCUS]
    is_new = focus != trip.focus or not trip.suggestions or wants_ideas
    trip.focus = focus
    where = wording.places(turn, places)
    opening = " ".join([WORDS.reply(turn, "chosen", place=where[0].upper() + where[1:]), *words])
    if is_return and is_whole:
        return kit.say(f"{opening} {wording.saved_list(turn, trip)}")
    if turn.has_more_calls and days:  # more stops may follow, and the last one asks for ideas
        turn.memo[go_to] = places
        return kit.say(opening)
    return kit.say(opening, then=suggest_more) if is_new else wording.going_on(turn, trip, opening)


def outing_to(place: Place, trip: Trip) -> Attraction:
    """A tiny country, as a sight of the nearest stop. It blocks."""
    spot = (capital := atlas.capital_of(place.country)) and capital.position
    near = atlas.city_near(spot, trip.countries) if spot else None
    return Attraction(
        name=place.name,
        city=near.name if near else "",
        country=near.country if near else "",
        position=near.position if near else None,
        spot=spot or None,
    )
