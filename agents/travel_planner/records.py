"""A conversation's trip, and what the page and the API are shown of it."""

from typing import Any

from pydantic import BaseModel

from agents.travel_planner.itinerary import days_of
from agents.travel_planner.trip import Attraction, Trip
from app import kit

_MOST_UNDONE = 8


class _Revised(kit.Stored[Trip]):
    async def save(self, caller: kit.Caller, value: Trip) -> None:
        value.revision = (await self.load(caller)).revision + 1
        await super().save(caller, value)


class _Earlier(BaseModel):
    trips: list[Trip] = []


TRIP = _Revised("travel_planner.trip", Trip)
_EARLIER = kit.Stored("travel_planner.earlier", _Earlier)


async def keep(caller: kit.Caller, trip: Trip) -> None:
    """Saves a change that the traveller made, so that it can be taken back."""
    before = (await TRIP.load(caller)).model_copy(update={"choice": None})
    trips = [*(await _EARLIER.load(caller)).trips, before]
    await _EARLIER.save(caller, _Earlier(trips=trips[-_MOST_UNDONE:]))
    await TRIP.save(caller, trip)


async def take_back(caller: kit.Caller) -> Trip | None:
    earlier = await _EARLIER.load(caller)
    if not earlier.trips:
        return None
    await TRIP.save(caller, trip := earlier.trips.pop())
    await _EARLIER.save(caller, earlier)
    return trip


async def public_state(caller: kit.Caller) -> dict[str, Any]:
    trip = await TRIP.load(caller)
    details = {"interests", "season", "budget", "party", "start", "length"}
    days = [
        {
            "day": day.number,
            "date": day.on and day.on.isoformat(),
            "city": day.city or None,
            "attractions": [one.name for one in day.attractions],
        }
        for day in days_of(trip)
    ]
    return {
        "country": trip.country,
        "attractions": [one.name for one in trip.saved],
        "days": days,
        **{
            name: one or None for name, one in trip.model_dump(mode="json", include=details).items()
        },
        "saved": [_shown(one) for one in trip.saved],
        "suggestions": [_shown(one) for one in trip.suggestions],
        "ideas": [idea.model_dump() for idea in trip.ideas],
    }


def _shown(attraction: Attraction) -> dict[str, Any]:
    return {
        "name": attraction.name,
        "city": attraction.city or None,
        "kind": attraction.kind or None,
        "unverified": attraction.is_from_model,
    }
