"""What the page and the API are shown of a trip."""

from typing import Any

from agents.travel_planner.guide.settings import guide_settings
from agents.travel_planner.itinerary import FAR_KM, Day, days_of, stops_of
from agents.travel_planner.money import costs_of
from agents.travel_planner.records import TRIP
from agents.travel_planner.trip import Attraction, Trip
from app import kit

_DETAILS = {"interests", "season", "budget", "party", "start", "length"}


def guide_for(trip: Trip) -> str:
    """`off`, `unasked`, `asked`, `allowed` or `declined`. A traveller may always decline."""
    setting = guide_settings().travel_guide
    if setting == "off":
        return setting
    return "allowed" if setting == "on" and trip.guide != "declined" else trip.guide


async def public_state(caller: kit.Caller) -> dict[str, Any]:
    trip = await TRIP.load(caller)
    days, costs = days_of(trip), costs_of(trip)
    details = trip.model_dump(mode="json", include=_DETAILS)
    stops = [
        {
            "city": one.city or None,
            "country": one.country,
            "position": one.position,
            "days": sum(day.base.name == one.name for day in days) or one.wanted,
        }
        for one in stops_of(trip)
        if trip.country
    ]
    return {
        "country": trip.country,
        "countries": trip.countries,
        "attractions": [one.name for one in trip.saved],
        "stops": stops,
        "days": [_day(one) for one in days],
        **{name: one or None for name, one in details.items()},
        "saved": [_shown(one) for one in trip.saved],
        "suggestions": [_shown(one) for one in trip.suggestions],
        "ideas": [idea.model_dump() for idea in trip.ideas],
        "costs": {
            "totals": [one._asdict() for one in costs.totals],
            "priced": costs.priced,
            "unknown": costs.unknown,
        },
        "guide": guide_for(trip),
    }


def _day(day: Day) -> dict[str, Any]:
    leg = day.leg
    return {
        "day": day.number,
        "date": day.on and day.on.isoformat(),
        "city": day.city or None,
        "country": day.country,
        "attractions": [one.name for one in day.attractions],
        "is_kept_free": day.is_kept_free,
        "journey": leg
        and {"from": leg.origin, "km": leg.kilometres, "is_long": leg.kilometres >= FAR_KM},
    }


def _shown(attraction: Attraction) -> dict[str, Any]:
    listing = attraction.listing
    known = {"position": attraction.spot, "listing": listing and listing.model_dump(mode="json")}
    return {
        "name": attraction.name,
        "city": attraction.city or None,
        "kind": attraction.kind or None,
        "unverified": attraction.is_from_model,
        **{name: one for name, one in known.items() if one},
    }
