"""The tools that save and remove attractions."""

import asyncio
import re

from agents.travel_planner import atlas, wording
from agents.travel_planner.hearing import phrases
from agents.travel_planner.hearing.choices import Picked, names_something, pick
from agents.travel_planner.hearing.places import places_in
from agents.travel_planner.records import TRIP
from agents.travel_planner.tools.common import absorb, change
from agents.travel_planner.trip import LONGEST_NAME, MOST_SAVED, Attraction, Choice, Trip
from app import kit

FULL = f"The list is full, at {MOST_SAVED} attractions."


@kit.tool
async def save_attractions(turn: kit.Turn, names: str = "") -> kit.Result:
    """Save attractions to the list."""
    trip = await TRIP.load(turn.caller)
    if not trip.country:
        return kit.say(wording.WHERE_FIRST)
    said = phrases.to_save(turn.text)
    picked = pick(turn.text if said is None and not names else said or names, trip.suggestions)
    if said and not picked.attractions and names_something(said):
        picked = Picked(await asyncio.to_thread(_their_own, said, trip))
    if not picked.attractions:
        count = len(trip.suggestions) or "no"
        return kit.say(f"I have {count} suggestions at present. Which attraction shall I save?")
    if picked.is_unclear or (said is None and names):
        return await change(turn, _ask, choice=Choice(action="save", among=picked.attractions))
    return await change(turn, _save, turn=turn, attractions=picked.attractions)


@kit.tool
async def remove_attractions(turn: kit.Turn, names: str = "") -> kit.Result:
    """Remove attractions from the list."""
    trip = await TRIP.load(turn.caller)
    said = phrases.to_remove(turn.text)
    picked = pick(names if said is None else said, trip.saved)
    if not picked.attractions:
        return kit.say(
            f"{'That is not on your list. ' * bool(trip.saved)}{wording.saved_list(trip)}"
        )
    if picked.is_unclear or said is None:  # a model's guess is confirmed first
        return await change(turn, _ask, choice=Choice(action="remove", among=picked.attractions))
    return await change(turn, _remove, turn=turn, attractions=picked.attractions)


@kit.tool
async def settle_choice(turn: kit.Turn) -> kit.Result:
    """Take the answer to "which one?"."""
    choice = (await TRIP.load(turn.caller)).choice
    chosen = answer_to(choice, turn.text) if choice else None
    if not choice or not chosen:
        return await change(turn, _leave)
    edit = _save if choice.action == "save" else _remove
    return await change(turn, edit, turn=turn, attractions=chosen)


@kit.tool
async def read_list(turn: kit.Turn) -> kit.Result:
    """Say what is on the list."""
    return kit.say(wording.saved_list(await TRIP.load(turn.caller)))


def answer_to(choice: Choice, text: str) -> list[Attraction]:
    if kit.is_yes(text):
        return choice.among if len(choice.among) == 1 or choice.action == "save" else []
    said = (phrases.to_save if choice.action == "save" else phrases.to_remove)(text)
    picked = pick(said or text, choice.among)
    return [] if picked.is_unclear or kit.is_no(text) else picked.attractions


def own_attraction(name: str, city_name: str, trip: Trip) -> Attraction:
    """One that the traveller named. Raises `BadInput` for a city that the country lacks. Blocks."""
    assert trip.country
    city = atlas.find_in(city_name, trip.country) if city_name else None
    if city_name and not city:
        raise kit.BadInput(f"I can't find {city_name} in {wording.country(trip.country)}.")
    if not city:
        in_name = [one.name for one in places_in(name, trip.country) if one.kind == "city"]
        likely = in_name or (trip.focus if len(trip.focus) == 1 else [])
        city = atlas.find_in(likely[0], trip.country) if likely else None
    return Attraction(
        name=name, city=city.name if city else "", position=city.position if city else None
    )


def _their_own(said: str, trip: Trip) -> list[Attraction]:
    sights, has_city, city = said.rpartition(" in ")
    if not has_city or not (trip.country and atlas.find_in(city, trip.country)):
        sights, city = said, ""
    # "and the" starts another sight; a bare "and" may be part of a name.
    names = [
        re.sub(r"^(?:the|an?) ", "", one.strip()) for one in re.split(r",| and (?=the )", sights)
    ]
    return [
        own_attraction(name[0].upper() + name[1:LONGEST_NAME], city, trip)
        for name in names[:MOST_SAVED]
        if names_something(name)
    ]


def _ask(trip: Trip, choice: Choice) -> kit.Result:
    trip.choice = choice
    named = wording.named(choice.among, "or")
    asks = "Shall I {} {}?" if len(choice.among) == 1 else "Which shall I {}: {}?"
    return kit.say(asks.format(choice.action, named), needs_yes=True)


def _leave(trip: Trip) -> kit.Result:
    return kit.say(wording.UNCHANGED)


def _save(trip: Trip, turn: kit.Turn, attractions: list[Attraction]) -> kit.Result:
    absorb(turn, trip, with_interests=False)
    if added := trip.save(attractions):
        is_all = all(map(trip.has, attractions))
        return kit.say(
            f"Saved {wording.named(added)}. {wording.next_step(trip) if is_all else FULL}"
        )
    return kit.say("You have that already." if all(map(trip.has, attractions)) else FULL)


def _remove(trip: Trip, turn: kit.Turn, attractions: list[Attraction]) -> kit.Result:
    absorb(turn, trip, with_interests=False)
    trip.remove(attractions)
    return kit.say(f"Removed {wording.named(attractions)}. {wording.saved_list(trip)}")
