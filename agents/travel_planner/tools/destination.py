"""The tools that settle where the trip goes, and suggest what to see there."""

import asyncio

from agents.travel_planner import atlas, ideas, wording
from agents.travel_planner.atlas import Place
from agents.travel_planner.hearing import phrases
from agents.travel_planner.hearing.choices import names_something, positions_in
from agents.travel_planner.hearing.places import look_harder, places_in, unlisted_name
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools.common import absorb, change
from agents.travel_planner.trip import LONGEST_NAME, Attraction, Idea, Trip
from app import kit

_MOST_IN_FOCUS = 4


@kit.tool
async def choose_place(turn: kit.Turn, place: str = "") -> kit.Result:
    """Go to the country or city that the traveller named."""
    trip = await TRIP.load(turn.caller)
    was_said = place and kit.plain_words(place) in kit.plain_words(turn.text)
    places, unknown = await asyncio.to_thread(_meant, turn.text, trip, place if was_said else "")
    if unknown:
        name = unknown[:LONGEST_NAME]
        return kit.say(
            f"I can't find {name} among real countries and towns. Which country is it in?"
        )
    if not places:
        return kit.say("Which country or city would you like?")
    return await change(turn, _go_to, turn=turn, places=places)


@kit.tool
async def suggest_attractions(turn: kit.Turn) -> kit.Result:
    """Suggest more things to see."""
    trip = await TRIP.load(turn.caller)
    if not trip.country:
        return kit.say(wording.WHERE_FIRST)
    try:
        found = await ideas.sights_for(trip)
    except (kit.ModelFailed, kit.Busy):
        return kit.say(wording.NO_SIGHTS)
    return await change(turn, _offer_sights, found=found)


def chosen_idea(text: str, trip: Trip) -> Idea | None:
    """As in "the second one", or "yes" to a single idea."""
    if len(trip.ideas) == 1 and kit.is_yes(text):
        return trip.ideas[0]
    positions = positions_in(text, len(trip.ideas)) or []
    is_one = len(positions) == 1 and 0 <= positions[0] < len(trip.ideas)
    return trip.ideas[positions[0]] if is_one and not names_something(text) else None


def _meant(text: str, trip: Trip, from_model: str) -> tuple[list[Place], str | None]:
    """The places, or else the name that is nowhere to be found."""
    places = places_in(text, trip.country)
    if idea := chosen_idea(text, trip):
        places = places_in(idea.country, None)
    name = unlisted_name(text) or from_model
    if name and places:  # a small town, with its country
        town = atlas.find_in(name, places[0].country)
        return [*places, town] if town and town not in places else places, None
    if name:
        found = look_harder(name, trip.country)
        return ([found], None) if found else ([], name)
    return places, None


def _go_to(trip: Trip, turn: kit.Turn, places: list[Place]) -> kit.Result:
    noted = absorb(turn, trip)
    countries = list(dict.fromkeys(place.country for place in places))
    if len(countries) > 1:
        trip.is_brainstorming, trip.ideas = True, [Idea(country=name) for name in countries]
        options = wording.listed([wording.country(name) for name in countries], "or")
        return kit.say(f"I plan one country at a time. Which first: {options}?")
    left = trip.country if trip.saved and trip.country != countries[0] else None
    is_return = countries[0] in trip.shelved
    trip.go_to(countries[0])
    finest = "city" if any(place.kind == "city" for place in places) else "region"
    focus = [place.name for place in places if place.kind == finest][:_MOST_IN_FOCUS]
    is_new = focus != trip.focus or not trip.suggestions or phrases.wants_ideas(turn.text)
    trip.focus = focus
    where = ", ".join(filter(None, (wording.listed(focus), wording.country(trip.country))))
    opening = f"{where[0].upper()}{where[1:]} it is{f': {noted}' if noted else ''}"
    if left:
        opening += f"; I've put your list for {wording.country(left)} aside"
    if is_return and not focus:
        return kit.say(f"{opening}. {wording.saved_list(trip)}")
    if is_new:
        return kit.say(f"{opening}.", then=suggest_attractions)
    return kit.say(f"{opening}. {wording.next_step(trip)}")


def _offer_sights(trip: Trip, found: list[Attraction]) -> kit.Result:
    trip.suggestions = found
    trip.remember_offering([one.name for one in found])
    return kit.say(wording.suggestions(trip))
