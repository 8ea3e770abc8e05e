"""The tools for the trip's days."""

from datetime import date

from agents.travel_planner import arranging, atlas, wording
from agents.travel_planner.arguments import DayOfTrip, Places
from agents.travel_planner.itinerary import days_needed, days_of, stops_of
from agents.travel_planner.kinds.days import LAST_DAY
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools.common import change
from agents.travel_planner.tools.suggesting import suggest_more
from agents.travel_planner.trip import MOST_DAYS, MOST_STOPS, Choice, Trip
from agents.travel_planner.words import WORDS
from app import kit


@kit.tool
async def plan_days(turn: kit.Turn, day: DayOfTrip | None = None) -> kit.Result:
    """Make or read the day-by-day plan, or one day of it."""
    return await change(turn, _plan_days, is_theirs=False, day=day)


@kit.writes
@kit.tool
async def swap_days(turn: kit.Turn, one: DayOfTrip, other: DayOfTrip) -> kit.Result:
    """Exchange two days of the plan."""
    return await change(turn, _rearrange, days=(one, other), is_a_swap=True)


@kit.writes
@kit.tool
async def move_day(turn: kit.Turn, day: DayOfTrip, to: DayOfTrip) -> kit.Result:
    """Move a whole day to another place in the plan."""
    return await change(turn, _rearrange, days=(day, to), is_a_swap=False)


@kit.writes
@kit.tool
async def free_day(turn: kit.Turn, day: DayOfTrip) -> kit.Result:
    """Keep a day free. Its sights go to other days."""
    return await change(turn, _free, day=day)


@kit.writes
@kit.tool
async def order_stops(
    turn: kit.Turn, places: Places | None = None, position: arranging.Whereabouts | None = None
) -> kit.Result:
    """Change the order of the cities or countries."""
    trip = await TRIP.load(turn.caller)
    found, _ = await kit.reading("", lambda: atlas.resolve(places or [], trip.countries))
    if not found and position != "reversed":
        return kit.asking(
            WORDS.reply(turn, "order_stops.places"),
            kit.Call(order_stops, position=position),
            "places",
        )
    return await change(turn, _order, places=found, position=position)


def put_on_day(turn: kit.Turn, trip: Trip, names: list[str], day: int | date) -> str:
    if not trip.length and isinstance(day, int):
        trip.length = max(days_needed(trip), day if day <= MOST_DAYS else 0)
    if not (number := number_of(day, trip)):
        return no_such_day(turn, trip, day)
    arranging.pin(trip, names, number)
    return wording.one_day(turn, trip, days_of(trip)[number - 1])


def number_of(day: int | date, trip: Trip) -> int | None:
    if isinstance(day, date):
        number = (day - trip.start).days + 1 if trip.start else 0
    else:
        number = (trip.length or 0) if day == LAST_DAY else day
    return number if 1 <= number <= (trip.length or 0) else None


def no_such_day(turn: kit.Turn, trip: Trip, day: int | date) -> str:
    if isinstance(day, date) and not trip.start:
        return WORDS.reply(turn, "needs_a_start")
    return WORDS.reply(turn, "no_day" if trip.length else "plan_trip.length", last=trip.length)


def _plan_days(turn: kit.Turn, trip: Trip, day: int | date | None) -> kit.Result:
    if not trip.country:
        trip.is_brainstorming = True
        return WORDS.say(turn, "where_first")
    is_empty = not trip.saved and not (trip.length and len(trip.stays) > 1)
    if is_empty and trip.suggestions:
        trip.choice = Choice(action="save", among=trip.suggestions)
        return WORDS.say(turn, "save_all_first")
    if is_empty:
        return kit.say(WORDS.reply(turn, "empty"), then=suggest_more)
    trip.length = trip.length or days_needed(trip)
    if day is None:
        asking = "" if trip.start else WORDS.reply(turn, "plan_trip.start")
        return kit.say(f"{wording.plan(turn, trip)} {asking}".strip())
    if not (number := number_of(day, trip)):
        return kit.say(no_such_day(turn, trip, day))
    return kit.say(wording.one_day(turn, trip, days_of(trip)[number - 1]))


def _rearrange(
    turn: kit.Turn, trip: Trip, days: tuple[int | date, int | date], is_a_swap: bool
) -> kit.Result:
    one, other = (number_of(day, trip) for day in days)
    if not (one and other):
        return kit.say(no_such_day(turn, trip, days[1] if one else days[0]))
    (arranging.swap if is_a_swap else arranging.move)(trip, one, other)
    after, told = days_of(trip), (one, other) if is_a_swap else (other,)
    return kit.say(" ".join(wording.one_day(turn, trip, after[at - 1]) for at in told))


def _free(turn: kit.Turn, trip: Trip, day: int | date) -> kit.Result:
    if not (number := number_of(day, trip)):
        return kit.say(no_such_day(turn, trip, day))
    if not arranging.can_be_free(trip, number):
        return WORDS.say(turn, "no_day_left")
    moved = days_of(trip)[number - 1].attractions
    arranging.keep_free(trip, number)
    after = days_of(trip)
    words = [WORDS.reply(turn, "kept_free", day=number)]
    for one in after:
        if sights := [sight for sight in one.attractions if sight in moved]:
            words.append(
                WORDS.reply(turn, "moved_to", names=wording.named(turn, sights), day=one.number)
            )
    return kit.say(" ".join(words))


def _order(
    turn: kit.Turn, trip: Trip, places: list[atlas.Place], position: arranging.Whereabouts | None
) -> kit.Result:
    """A place that the trip lacks becomes a stop."""
    if not trip.country and not places:
        return WORDS.say(turn, "where_first")
    if len(trip.stays) + len(places) > MOST_STOPS:
        return WORDS.say(turn, "too_many_stops", most=MOST_STOPS)
    for place in places:
        if not any(place.name in (one.name, one.country) for one in stops_of(trip)):
            arranging.add_stop(trip, place)
    trip.is_brainstorming, trip.ideas = False, []
    arranging.reorder(trip, [one.name for one in places], position)
    return kit.say(wording.route(turn, trip))
