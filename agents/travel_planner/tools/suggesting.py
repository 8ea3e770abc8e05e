"""The tools that offer countries and sights: from the guide if it may be used, else the model."""

import asyncio

from agents.travel_planner import atlas, ideas, wording
from agents.travel_planner.atlas import Place
from agents.travel_planner.guide.api import Unreachable
from agents.travel_planner.guide.library import library
from agents.travel_planner.guide.ranking import best_for
from agents.travel_planner.records import TRIP
from agents.travel_planner.state import guide_for
from agents.travel_planner.tools.common import change
from agents.travel_planner.trip import Attraction, Idea, Trip
from agents.travel_planner.words import WORDS
from app import kit

_SIGHTS_OFFERED = 4
_MOST_PLACES = 4


@kit.tool
async def suggest_more(turn: kit.Turn) -> kit.Result:
    """Suggest sights or, while no country is chosen, countries."""
    trip = await TRIP.load(turn.caller)
    if trip.is_planning:
        return await _suggest_sights(turn, trip)
    try:
        return await change(turn, _offer_countries, False, found=await ideas.countries_for(trip))
    except (kit.ModelFailed, kit.Busy):
        return WORDS.say(turn, "no_countries")


async def asking_to_look(turn: kit.Turn, **_: object) -> str | None:
    """Only a yes to these words, or the panel's button, lets a name leave the server."""
    is_settled = guide_for(await TRIP.load(turn.caller)) in ("off", "allowed")
    return None if is_settled else WORDS.reply(turn, "guide.offer")


@kit.final(asking_to_look)
@kit.tool
async def use_guide(turn: kit.Turn) -> kit.Result:
    """Take sights from Wikivoyage."""
    return await change(turn, _allow, False)


@kit.writes
@kit.tool
async def stop_guide(turn: kit.Turn) -> kit.Result:
    """Stop using Wikivoyage."""
    return await change(turn, _decline, False)


def _allow(turn: kit.Turn, trip: Trip) -> kit.Result:
    if guide_for(trip) == "off":
        return WORDS.say(turn, "guide.off")
    trip.guide = "allowed"
    if not trip.is_planning:
        return WORDS.say(turn, "where_first")
    return kit.say(WORDS.reply(turn, "thinking"), then=suggest_more)


def _decline(turn: kit.Turn, trip: Trip) -> kit.Result:
    trip.guide = "declined"
    return WORDS.say(turn, "guide.stopped")


async def _suggest_sights(turn: kit.Turn, trip: Trip) -> kit.Result:
    lack = ""
    if guide_for(trip) == "allowed":
        found, lack = await _from_the_guide(turn, trip)
        if found or lack == "guide.exhausted":
            return await change(turn, _offer_sights, False, found=found, lack=lack)
    try:
        found = await ideas.sights_for(trip)
    except (kit.ModelFailed, kit.Busy):
        found = []
    return await change(turn, _offer_sights, False, found=found, lack=lack)


async def _from_the_guide(turn: kit.Turn, trip: Trip) -> tuple[list[Attraction], str]:
    """Or, with none, the reply that says why."""
    chapters, lack = [], "guide.nothing"
    for place in await asyncio.to_thread(_places_of, trip):
        try:
            chapters += await library().chapters(place)
        except Unreachable:
            lack = "guide.unreachable"
    if not chapters:
        return [], lack
    found = await best_for(trip, chapters, _SIGHTS_OFFERED)
    return found, "" if found else "guide.exhausted"


def _places_of(trip: Trip) -> list[Place]:
    names = trip.focus or [one.city for one in trip.stays if one.city]
    if not trip.focus:
        names += [
            one
            for one in trip.countries
            if not any(s.city and s.country == one for s in trip.stays)
        ]
    found = (atlas.find_within(one, trip.countries) or atlas.area(one) for one in names)
    return [one for one in found if one][:_MOST_PLACES]


def _offer_countries(turn: kit.Turn, trip: Trip, found: list[Idea]) -> kit.Result:
    trip.is_brainstorming, trip.ideas = True, found
    trip.remember_offering([idea.country for idea in found])
    return kit.say(wording.next_step(turn, trip))


def _offer_sights(turn: kit.Turn, trip: Trip, found: list[Attraction], lack: str) -> kit.Result:
    """The guide is offered once, after what the model had to say."""
    guide = guide_for(trip)
    words = [WORDS.reply(turn, lack)] if lack else []
    if found:
        trip.offer(found)
    if guide == "unasked":
        trip.guide = "asked"
        key = "model_suggests" if found else "model_failed"
        words = [
            WORDS.reply(turn, key, names=wording.named(turn, found)),
            WORDS.reply(turn, "guide.offer"),
        ]
        return kit.asking(" ".join(words), kit.Call(use_guide))
    if found:
        words += [] if guide == "allowed" else [WORDS.reply(turn, "guide.without")]
        words.append(wording.suggestions(turn, trip))
    elif lack != "guide.exhausted":
        words.append(WORDS.reply(turn, "no_sights"))
    return kit.say(" ".join(words))
