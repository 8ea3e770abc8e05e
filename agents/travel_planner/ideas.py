"""What the model is asked for, and what is kept of its answers once the atlas has checked them."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, StringConstraints

from agents.travel_planner import atlas
from agents.travel_planner.changeable import is_changeable, lasting_sentences
from agents.travel_planner.trip import LONGEST_NAME, Attraction, Idea, Trip
from app import kit

T = TypeVar("T")

_COUNTRIES_OFFERED = 3
_SIGHTS_OFFERED = 4
_LONGEST_REASON = 200
_WARMTHS = (0.2, 0.8)
_RECENT = 12
_COUNTRIES = (
    'Suggest three countries for this traveller. Reply as JSON: "countries", each with its "name" '
    'and a "reason" of at most six words.'
)
_SIGHTS = (
    'Suggest four real, well-known sights for this traveller. Reply as JSON: "sights", each with '
    'its "name", its "city", and its "kind" in one word.'
)
_ANSWER = (
    "Answer the traveller in one or two short, plain sentences. Give no prices, opening hours or "
    "visa rules."
)

_Words = Annotated[str, StringConstraints(strip_whitespace=True)]


def _asking_for(count: int) -> Any:
    """The embedded model is held to the count; from an endpoint, fewer will do."""
    return Field(json_schema_extra={"minItems": count, "maxItems": count})


class _Country(BaseModel):
    name: _Words
    reason: _Words


class _Countries(BaseModel):
    countries: list[_Country] = _asking_for(_COUNTRIES_OFFERED)


class _Sight(BaseModel):
    name: _Words
    city: _Words
    kind: _Words


class _Sights(BaseModel):
    sights: list[_Sight] = _asking_for(_SIGHTS_OFFERED)


async def countries_for(trip: Trip) -> list[Idea]:
    async def attempt(warmth: float) -> list[Idea]:
        answer = await kit.ask_for(_Countries, _COUNTRIES, _brief(trip), 200, warmth)
        return await asyncio.to_thread(_real_countries, answer.countries, trip)

    return (await _twice(attempt))[:_COUNTRIES_OFFERED]


async def sights_for(trip: Trip) -> list[Attraction]:
    async def attempt(warmth: float) -> list[Attraction]:
        brief = f"Place: {_destination(trip)}\n{_brief(trip)}"
        answer = await kit.ask_for(_Sights, _SIGHTS, brief, 300, warmth)
        return await asyncio.to_thread(_placed_sights, answer.sights[:_RECENT], trip)

    return (await _twice(attempt))[:_SIGHTS_OFFERED]


async def answer(question: str, trip: Trip) -> str:
    """Blank if all that it said was prices, hours or entry rules."""
    place = f"Place: {_destination(trip)}\n" if trip.country else ""
    words = await kit.ask(_ANSWER, f"{place}{question}", most_tokens=70)
    return " ".join(lasting_sentences(words)[:2])


async def _twice(attempt: Callable[[float], Awaitable[list[T]]]) -> list[T]:
    """An answer of which nothing survives the checks is as malformed as any other."""
    for warmth in _WARMTHS:
        if found := await attempt(warmth):
            return found
    raise kit.ModelFailed("The language model suggested nothing new that exists.")


def _destination(trip: Trip) -> str:
    towns = [one for one in trip.focus if one not in trip.countries]
    countries = [one for one in trip.focus if one in trip.countries and not towns] or trip.countries
    return ", ".join(filter(None, (" and ".join(towns), " and ".join(countries))))


def _brief(trip: Trip) -> str:
    known = {
        "Likes": trip.interests or "anything",
        "When": f"{trip.start:%B}" if trip.start else trip.season,
        "Budget": trip.budget,
        "Travelling": trip.party,
        "Wants something other than": "; ".join(trip.offered[-_RECENT:]),
    }
    return "\n".join(f"{name}: {value}" for name, value in known.items() if value)


def _real_countries(suggested: list[_Country], trip: Trip) -> list[Idea]:
    ideas: dict[str, Idea] = {}
    for one in suggested:
        place = atlas.find(one.name.rpartition(",")[2].strip())
        if place and place.kind != "city" and place.country not in (*trip.offered, *trip.countries):
            is_fit = len(one.reason) <= _LONGEST_REASON and not is_changeable(one.reason)
            ideas.setdefault(place.country, Idea(country=place.country, reason=one.reason * is_fit))
    return list(ideas.values())


def _placed_sights(suggested: list[_Sight], trip: Trip) -> list[Attraction]:
    """A sight in another country is dropped, and a city that does not exist is left blank."""
    assert trip.country
    seen = {atlas.key(name) for name in (*trip.offered, *(one.name for one in trip.saved))} | {""}
    sights = []
    for one in suggested:
        name, city_name = " ".join(one.name.split()), one.city.partition(",")[0][:LONGEST_NAME]
        if atlas.key(name) in seen or len(name) > LONGEST_NAME or is_changeable(name):
            continue
        seen.add(atlas.key(name))
        city = atlas.find_within(city_name, trip.countries)
        if not city and (abroad := atlas.find(city_name)) and abroad.country not in trip.countries:
            continue
        sights.append(
            Attraction(
                name=name,
                city=city.name if city else "",
                country=city.country if city else trip.country,
                position=city.position if city else None,
                kind="" if is_changeable(one.kind) else one.kind.lower()[:30],
                is_from_model=True,
            )
        )
    return sights
