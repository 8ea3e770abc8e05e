"""What both sub-agents do: note details, answer questions, and start again."""

import asyncio
import functools
from collections.abc import Callable
from typing import Any, Concatenate

from agents.travel_planner import atlas, ideas, wording
from agents.travel_planner.hearing import phrases
from agents.travel_planner.hearing.choices import positions_in
from agents.travel_planner.hearing.dates import UnclearDate
from agents.travel_planner.hearing.details import read_details
from agents.travel_planner.hearing.places import places_in
from agents.travel_planner.records import TRIP
from agents.travel_planner.trip import Trip
from app import kit


def absorb(turn: kit.Turn, trip: Trip, with_interests: bool = True) -> str:
    """Notes the details that the traveller mentioned, and words them. Raises `UnclearDate`."""
    heard = read_details(turn.text, trip, turn.caller.now().date())
    if not with_interests:  # "add the food market" says nothing of their tastes
        heard = {name: heard[name] for name in ("length", "start", "party") if name in heard}
    if "start" in heard:
        heard["season"] = ""
    elif "season" in heard and trip.start and heard["season"] != f"{trip.start:%B}":
        heard["start"] = None
    for name, value in heard.items():
        setattr(trip, name, value)
    return wording.details(trip, heard)


async def change(
    turn: kit.Turn, edit: Callable[Concatenate[Trip, ...], kit.Result], /, **arguments: Any
) -> kit.Result:
    """Applies `edit` to the trip as one effect. An unclear date is asked about instead."""

    @functools.wraps(edit)
    async def body(turn: kit.Turn) -> kit.Result:
        trip = await TRIP.load(turn.caller)
        trip.choice = None
        try:
            result = edit(trip, **arguments)
        except UnclearDate as problem:
            return kit.say(str(problem))
        await TRIP.save(turn.caller, trip)
        return result

    return await kit.commit(turn, body)


@kit.tool
async def answer_question(turn: kit.Turn) -> kit.Result:
    """Answer a question about a place."""
    if phrases.asks_what_changes(turn.text):
        return kit.say(wording.NO_QUOTES)
    trip = await TRIP.load(turn.caller)
    if known := await asyncio.to_thread(_known_fact, turn.text, trip):
        return kit.say(known)
    positions = positions_in(turn.text, len(trip.suggestions)) or []
    sights = [one.name for at, one in enumerate(trip.suggestions) if at in positions]
    words = await ideas.answer(f"{turn.text} {', '.join(sights)}".strip(), trip)
    return kit.say(f"From the model, unverified: {words}" if words else wording.NO_QUOTES)


@kit.effect
async def start_over(turn: kit.Turn) -> kit.Result:
    """Begin a new trip."""
    old = await TRIP.load(turn.caller)
    old.go_to("")
    await TRIP.save(turn.caller, Trip(is_brainstorming=True, shelved=old.shelved))
    return kit.say(f"A new trip, then. {wording.ASK_TASTES}")


@kit.tool
async def explain(turn: kit.Turn) -> kit.Result:
    """Anything else."""
    trip = await TRIP.load(turn.caller)
    is_planning = trip.country and not trip.is_brainstorming
    return kit.say(wording.WHAT_TO_SAY if is_planning else wording.WHAT_I_DO)


def _known_fact(question: str, trip: Trip) -> str | None:
    countries = [one.name for one in places_in(question, trip.country) if one.kind == "country"]
    country = countries[0] if countries else trip.country
    if not country or (not countries and " of " in question):
        return None
    for name, value in atlas.facts_about(country).items():
        if value and name in kit.plain_words(question).split()[:4]:
            return f"The {name} of {wording.country(country)} is {value}, according to GeoNames."
    return None
