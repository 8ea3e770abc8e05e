"""The tools for the trip's details and its days."""

from agents.travel_planner import wording
from agents.travel_planner.hearing import phrases
from agents.travel_planner.hearing.choices import pick
from agents.travel_planner.itinerary import days_needed, days_of
from agents.travel_planner.tools.common import absorb, change
from agents.travel_planner.tools.destination import suggest_attractions
from agents.travel_planner.trip import Choice, Trip
from app import kit


@kit.tool
async def note_details(turn: kit.Turn) -> kit.Result:
    """Note the dates, number of days, party, budget or interests."""
    return await change(turn, _note_details, turn=turn)


@kit.tool
async def plan_days(turn: kit.Turn) -> kit.Result:
    """Make or read the day-by-day plan."""
    return await change(turn, _plan_days, turn=turn)


@kit.tool
async def move_attraction(turn: kit.Turn) -> kit.Result:
    """Move an attraction to another day."""
    return await change(turn, _move, text=turn.text)


def _note_details(trip: Trip, turn: kit.Turn) -> kit.Result:
    before = trip.interests
    noted = absorb(turn, trip)
    if trip.interests != before or phrases.wants_ideas(turn.text):
        return kit.say(f"Noted: {noted}." if noted else "Let me look.", then=suggest_attractions)
    return kit.say(f"Noted: {noted}. {wording.next_step(trip)}" if noted else wording.WHAT_TO_SAY)


def _plan_days(trip: Trip, turn: kit.Turn) -> kit.Result:
    absorb(turn, trip, with_interests=False)
    if not trip.country:
        return kit.say(wording.WHERE_FIRST)
    if not trip.saved and trip.suggestions:
        trip.choice = Choice(action="save", among=trip.suggestions)
        offer = "Your list is empty. Shall I save all the suggestions, and plan those?"
        return kit.say(offer, needs_yes=True)
    if not trip.saved:
        return kit.say("Your list is empty, so first some ideas.", then=suggest_attractions)
    trip.length = trip.length or days_needed(trip.saved)
    number = phrases.day_asked_about(turn.text)
    if day := next((day for day in days_of(trip) if day.number == number), None):
        return kit.say(wording.one_day(day))
    return kit.say(f"{wording.plan(trip)}{'' if trip.start else ' When does the trip start?'}")


def _move(trip: Trip, text: str) -> kit.Result:
    length = trip.length or days_needed(trip.saved)
    named, number = phrases.to_move(text, length) or ("", 0)
    picked = pick(named, trip.saved)
    if not picked.attractions or picked.is_unclear:
        return kit.say(f"Tell me which one to move, and to which day. {wording.saved_list(trip)}")
    if not 1 <= number <= length:
        return kit.say(f"The plan ends with day {length}. Say how many days you want first.")
    trip.length = length
    for attraction in picked.attractions:
        attraction.day = number
    return kit.say(f"Moved. {wording.one_day(days_of(trip)[number - 1])}")
