"""The tools that ask the model for countries and sights."""

from agents.travel_planner import ideas, wording
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools.common import change
from agents.travel_planner.trip import Attraction, Idea, Trip
from agents.travel_planner.words import WORDS
from app import kit


@kit.tool
async def suggest_more(turn: kit.Turn) -> kit.Result:
    """Suggest sights or, while no country is chosen, countries."""
    trip = await TRIP.load(turn.caller)
    try:
        if trip.is_planning:
            return await change(turn, _offer_sights, False, found=await ideas.sights_for(trip))
        return await change(turn, _offer_countries, False, found=await ideas.countries_for(trip))
    except (kit.ModelFailed, kit.Busy):
        return WORDS.say(turn, "no_sights" if trip.is_planning else "no_countries")


def _offer_countries(turn: kit.Turn, trip: Trip, found: list[Idea]) -> kit.Result:
    trip.is_brainstorming, trip.ideas = True, found
    trip.remember_offering([idea.country for idea in found])
    return kit.say(wording.next_step(turn, trip))


def _offer_sights(turn: kit.Turn, trip: Trip, found: list[Attraction]) -> kit.Result:
    trip.suggestions = found
    trip.remember_offering([one.name for one in found])
    return kit.say(wording.suggestions(turn, trip))
