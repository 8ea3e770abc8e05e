"""The routes behind the panel, the printed plan and the calendar file."""

import asyncio
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field

from agents.travel_planner import atlas
from agents.travel_planner.calendar_file import calendar_of
from agents.travel_planner.records import TRIP, keep, public_state
from agents.travel_planner.tools.listing import attraction_named
from agents.travel_planner.trip import LAST_START, LONGEST_NAME, MOST_DAYS, MOST_SAVED, Attraction
from agents.travel_planner.words import WORDS
from app import kit

AGENT = "travel_planner"

routes = APIRouter(prefix="/v1/trip", tags=["Travel planner"])


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


Line = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_one_line)]
DayNumber = Annotated[int, Field(ge=1, le=MOST_DAYS)]


class Details(BaseModel, extra="forbid"):
    """What is left out stays as it is; what is null or blank is cleared."""

    start: date | None = Field(None, lt=LAST_START)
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
        raise kit.BadInput(WORDS.reply(caller, "refused.country"))
    if not sight.name:
        raise kit.BadInput(WORDS.reply(caller, "refused.blank"))
    is_new = sight.city and not trip.known(sight.name)
    if is_new and not await asyncio.to_thread(atlas.find_in, sight.city, trip.country):
        raise kit.BadInput(WORDS.reply(caller, "refused.city", name=sight.city, place=trip.country))
    attraction = await asyncio.to_thread(attraction_named, sight.name, sight.city, trip)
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


async def _set_details(turn: kit.Turn, changes: dict[str, Any]) -> kit.Result:
    if changes.get("start") and changes["start"] < turn.caller.now().date():
        raise kit.BadInput(WORDS.reply(turn, "refused.date"))
    trip = await TRIP.load(turn.caller)
    await keep(turn.caller, trip.model_copy(update=changes))
    return {}


async def _save(turn: kit.Turn, attraction: Attraction, day: int | None) -> kit.Result:
    trip = await TRIP.load(turn.caller)
    if day and day > (trip.length or 0):
        raise kit.BadInput(WORDS.reply(turn, "refused.day", day=day))
    trip.save([attraction])
    saved = trip.known(attraction.name)
    if not saved or not trip.has(attraction):
        raise kit.BadInput(WORDS.reply(turn, "full", most=MOST_SAVED))
    saved.day = day or saved.day
    await keep(turn.caller, trip)
    return {}


async def _remove(turn: kit.Turn, name: str) -> kit.Result:
    trip = await TRIP.load(turn.caller)
    attraction = trip.known(name)
    if not attraction or not trip.has(attraction):
        raise kit.NotFound(WORDS.reply(turn, "not_listed"))
    trip.remove([attraction])
    await keep(turn.caller, trip)
    return {}
