"""A conversation's trip, and what the page and the API are shown of it."""

from typing import Any

from agents.travel_planner.itinerary import days_of
from agents.travel_planner.trip import Attraction, Trip
from app import kit


class _Revised(kit.Stored[Trip]):
    async def save(self, caller: kit.Caller, value: Trip) -> None:
        value.revision = (await self.load(caller)).revision + 1
        await super().save(caller, value)


TRIP = _Revised("travel_planner.trip", Trip)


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
