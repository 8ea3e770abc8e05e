"""The tools for the trip's days."""

from datetime import date

from agents.travel_planner import wording
from agents.travel_planner.arguments import DayOfTrip
from agents.travel_planner.itinerary import days_needed, days_of
from agents.travel_planner.kinds.days import LAST_DAY
from agents.travel_planner.tools.common import change
from agents.travel_planner.tools.suggesting import suggest_more
from agents.travel_planner.trip import MOST_DAYS, Choice, Trip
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
    return await change(turn, _swap, days=(one, other))


def put_on_day(turn: kit.Turn, trip: Trip, names: list[str], day: int | date) -> str:
    if not trip.length and isinstance(day, int):
        trip.length = max(days_needed(trip.saved), day if day <= MOST_DAYS else 0)
    if not (number := _number_of(day, trip)):
        return _no_such_day(turn, trip, day)
    for one in trip.on_the_list(names):
        one.day = number
    return wording.one_day(turn, trip, days_of(trip)[number - 1])


def _number_of(day: int | date, trip: Trip) -> int | None:
    if isinstance(day, date):
        number = (day - trip.start).days + 1 if trip.start else 0
    else:
        number = (trip.length or 0) if day == LAST_DAY else day
    return number if 1 <= number <= (trip.length or 0) else None


def _no_such_day(turn: kit.Turn, trip: Trip, day: int | date) -> str:
    if isinstance(day, date) and not trip.start:
        return WORDS.reply(turn, "needs_a_start")
    return WORDS.reply(turn, "no_day" if trip.length else "plan_trip.length", last=trip.length)


def _plan_days(turn: kit.Turn, trip: Trip, day: int | date | None) -> kit.Result:
    if not trip.country:
        trip.is_brainstorming = True
        return WORDS.say(turn, "where_first")
    if not trip.saved and trip.suggestions:
        trip.choice = Choice(action="save", among=trip.suggestions)
        return WORDS.say(turn, "save_all_first")
    if not trip.saved:
        return kit.say(WORDS.reply(turn, "empty"), then=suggest_more)
    trip.length = trip.length or days_needed(trip.saved)
    if day is None:
        asking = "" if trip.start else WORDS.reply(turn, "plan_trip.start")
        return kit.say(f"{wording.plan(turn, trip)} {asking}".strip())
    if not (number := _number_of(day, trip)):
        return kit.say(_no_such_day(turn, trip, day))
    return kit.say(wording.one_day(turn, trip, days_of(trip)[number - 1]))


def _swap(turn: kit.Turn, trip: Trip, days: tuple[int | date, int | date]) -> kit.Result:
    one, other = (_number_of(day, trip) for day in days)
    if not (one and other):
        return kit.say(_no_such_day(turn, trip, days[1] if one else days[0]))
    before = days_of(trip)
    for source, target in ((one, other), (other, one)):
        for sight in before[source - 1].attractions:
            sight.day = target
    after = days_of(trip)
    return kit.say(" ".join(wording.one_day(turn, trip, after[at - 1]) for at in (one, other)))
