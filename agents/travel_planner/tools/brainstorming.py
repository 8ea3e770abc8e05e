"""The tools of `travel_brainstormer`."""

from agents.travel_planner import ideas, wording
from agents.travel_planner.hearing import phrases
from agents.travel_planner.hearing.places import continent_in
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools.common import absorb, change
from agents.travel_planner.trip import LONGEST_NAME, Idea, Trip
from app import kit


@kit.tool
async def note_tastes(turn: kit.Turn) -> kit.Result:
    """Note what the traveller enjoys, their season or their budget."""

    def note_tastes(trip: Trip) -> kit.Result:
        was_asked, before = trip.is_brainstorming, trip.interests
        noted, text = absorb(turn, trip), turn.text
        trip.is_brainstorming = True
        is_a_request = phrases.wants_ideas(text) or phrases.is_undecided(text) or kit.is_no(text)
        is_open = phrases.leaves_it_open(text) and (was_asked or "surprise" in text.lower())
        is_plain_answer = was_asked and not (noted or is_a_request or is_open or kit.is_yes(text))
        if continent := continent_in(text):
            trip.interests = ", ".join(filter(None, (trip.interests, continent)))[-LONGEST_NAME:]
        elif is_plain_answer and trip.interests == before and not phrases.wants_a_trip(text):
            trip.interests = text[:LONGEST_NAME]
        if trip.interests != before or noted:
            trip.offered = []
        if trip.interests or is_open or (was_asked and is_a_request):
            return kit.say(f"Noted: {noted}." if noted else "Let me think.", then=suggest_countries)
        if noted:
            return kit.say(
                f"Noted: {noted}. What do you enjoy, or is there a place you have in mind?"
            )
        return kit.say(wording.ASK_TASTES)

    return await change(turn, note_tastes)


@kit.tool
async def suggest_countries(turn: kit.Turn) -> kit.Result:
    """Suggest countries."""
    try:
        found = await ideas.countries_for(await TRIP.load(turn.caller))
    except (kit.ModelFailed, kit.Busy):
        return kit.say(wording.NO_COUNTRIES)
    return await change(turn, _offer_countries, found=found)


def _offer_countries(trip: Trip, found: list[Idea]) -> kit.Result:
    trip.is_brainstorming, trip.ideas = True, found
    trip.remember_offering([idea.country for idea in found])
    return kit.say(wording.ideas(trip))
