"""The routes behind the panel, the printed plan and the calendar file."""

import asyncio
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field

from agents.travel_planner.calendar_file import calendar_of
from agents.travel_planner.records import TRIP, public_state
from agents.travel_planner.tools.listing import FULL, own_attraction
from agents.travel_planner.trip import LONGEST_NAME, MOST_DAYS, Attraction, Trip
from app import kit

AGENT = "travel_planner"

routes = APIRouter(prefix="/v1/trip", tags=["Travel planner"])


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


Line = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_one_line)]
DayNumber = Annotated[int, Field(ge=1, le=MOST_DAYS)]


class Details(BaseModel, extra="forbid"):
    """What is left out stays as it is; what is null or blank is cleared."""

    start: date | None = Field(None, lt=date(2100, 1, 1))
    length: DayNumber | None = None
    party: Line = ""
    budget: Line = ""


class Sight(BaseModel, extra="forbid"):
    name: Line
    city: Line = ""
    day: DayNumber | None = None


@routes.get("")
async def trip(caller: kit.WebCaller) -> dict[str, Any]:
    return await public_state(caller)


@routes.patch("")
async def set_details(
    details: Details, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    await act(AGENT, _set_details, changes=details.model_dump(exclude_unset=True))
    return await public_state(caller)


@routes.put("/attractions")
async def save_attraction(
    sight: Sight, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    """Saves a suggestion or a sight of your own. With `day`, it is put on that day."""
    trip = await TRIP.load(caller)
    if not trip.country:
        raise kit.BadInput("Choose a country first.")
    if not sight.name:
        raise kit.BadInput("The attraction's name is blank.")
    attraction = _known(trip, sight.name) or await asyncio.to_thread(
        own_attraction, sight.name, sight.city, trip
    )
    await act(AGENT, _save, attraction=attraction, day=sight.day)
    return await public_state(caller)


@routes.delete("/attractions")
async def remove_attraction(
    name: Line, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    await act(AGENT, _remove, name=name)
    return await public_state(caller)


@routes.get("/calendar.ics", response_class=Response)
async def calendar(caller: kit.WebCaller) -> Response:
    content = await asyncio.to_thread(calendar_of, await TRIP.load(caller))
    headers = {"Content-Disposition": 'attachment; filename="trip.ics"'}
    return Response(content, media_type="text/calendar", headers=headers)


def _known(trip: Trip, name: str) -> Attraction | None:
    known = (*trip.saved, *trip.suggestions)
    return next((one for one in known if one.name.casefold() == name.casefold()), None)


async def _set_details(turn: kit.Turn, changes: dict[str, Any]) -> kit.Result:
    if changes.get("start") and changes["start"] < turn.caller.now().date():
        raise kit.BadInput("That date has already passed.")
    trip = await TRIP.load(turn.caller)
    await TRIP.save(turn.caller, trip.model_copy(update=changes))
    return {}


async def _save(turn: kit.Turn, attraction: Attraction, day: int | None) -> kit.Result:
    trip = await TRIP.load(turn.caller)
    if day and day > (trip.length or 0):
        raise kit.BadInput(f"The plan has no day {day}.")
    trip.save([attraction])
    saved = _known(trip, attraction.name)
    if not saved or not trip.has(attraction):
        raise kit.BadInput(FULL)
    saved.day = day or saved.day
    await TRIP.save(turn.caller, trip)
    return {}


async def _remove(turn: kit.Turn, name: str) -> kit.Result:
    trip = await TRIP.load(turn.caller)
    attraction = _known(trip, name)
    if not attraction or not trip.has(attraction):
        raise kit.NotFound("That is not on your list.")
    trip.remove([attraction])
    await TRIP.save(turn.caller, trip)
    return {}
