"""The routes behind the panel, the printed plan and the files."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import AfterValidator, BaseModel, Field

from agents.travel_planner import arranging, atlas
from agents.travel_planner.calendar_file import calendar_of
from agents.travel_planner.gpx_file import gpx_of
from agents.travel_planner.itinerary import stops_of
from agents.travel_planner.records import TRIP, keep, snapshot, take_back
from agents.travel_planner.state import guide_for, public_state
from agents.travel_planner.tools.listing import attractions_named
from agents.travel_planner.trip import (
    LAST_START,
    LONGEST_NAME,
    MOST_DAYS,
    MOST_SAVED,
    MOST_STOPS,
    Attraction,
    Trip,
)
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


class DayChange(BaseModel, extra="forbid"):
    swap_with: DayNumber | None = None
    move_to: DayNumber | None = None
    is_kept_free: bool | None = None


class Order(BaseModel, extra="forbid"):
    stops: list[Line] = Field(min_length=1, max_length=MOST_STOPS + MOST_SAVED)


class Consent(BaseModel, extra="forbid"):
    is_allowed: bool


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
    if is_new and not await asyncio.to_thread(atlas.find_within, sight.city, trip.countries):
        raise kit.BadInput(
            WORDS.reply(caller, "refused.city", name=sight.city, place=trip.countries)
        )
    [attraction] = await attractions_named([sight.name], sight.city, trip)
    await act(AGENT, _save, attraction=attraction, day=sight.day)
    return await public_state(caller)


@routes.delete("/attractions")
async def remove_attraction(
    name: Line, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    await act(AGENT, _remove, name=name)
    return await public_state(caller)


@routes.patch("/days/{day}")
async def change_day(
    day: int, change: DayChange, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    """Keeps a day free, swaps it with another, or moves it."""
    await act(AGENT, _change_day, day=day, change=change)
    return await public_state(caller)


@routes.put("/stops")
async def order_stops(order: Order, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    """Puts those cities or countries in that order."""
    await act(AGENT, _order, names=order.stops)
    return await public_state(caller)


@routes.put("/guide")
async def allow_guide(
    consent: Consent, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    """Whether this conversation's places may be looked up in Wikivoyage."""
    await act(AGENT, _allow, is_allowed=consent.is_allowed)
    return await public_state(caller)


@routes.post("/undo")
async def undo(caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    await act(AGENT, _undo)
    return await public_state(caller)


@routes.get("/plan.gpx", response_class=Response)
async def gpx(caller: kit.WebCaller) -> Response:
    content = await asyncio.to_thread(gpx_of, await TRIP.load(caller), caller)
    headers = {"Content-Disposition": 'attachment; filename="trip.gpx"'}
    return Response(content, media_type="application/gpx+xml", headers=headers)


@routes.get("/calendar.ics", response_class=Response)
async def calendar(caller: kit.WebCaller) -> Response:
    content = await asyncio.to_thread(calendar_of, await TRIP.load(caller))
    headers = {"Content-Disposition": 'attachment; filename="trip.ics"'}
    return Response(content, media_type="text/calendar", headers=headers)


@asynccontextmanager
async def _editing(turn: kit.Turn) -> AsyncIterator[Trip]:
    """A refusal inside leaves the trip as it was."""
    before = snapshot(trip := await TRIP.load(turn.caller))
    yield trip
    await keep(turn, before, trip)


def _check_days(turn: kit.Turn, trip: Trip, *days: int | None) -> None:
    for day in days:
        if day is not None and not 1 <= day <= (trip.length or 0):
            raise kit.BadInput(WORDS.reply(turn, "refused.day", day=day))


async def _set_details(turn: kit.Turn, changes: dict[str, Any]) -> kit.Result:
    if changes.get("start") and changes["start"] < turn.caller.now().date():
        raise kit.BadInput(WORDS.reply(turn, "refused.date"))
    async with _editing(turn) as trip:
        trip.set(changes)
    return {}


async def _save(turn: kit.Turn, attraction: Attraction, day: int | None) -> kit.Result:
    async with _editing(turn) as trip:
        _check_days(turn, trip, day)
        trip.save([attraction])
        if not trip.has(attraction):
            raise kit.BadInput(WORDS.reply(turn, "full", most=MOST_SAVED))
        if day:
            arranging.pin(trip, [attraction.name], day)
    return {}


async def _remove(turn: kit.Turn, name: str) -> kit.Result:
    async with _editing(turn) as trip:
        if not (gone := trip.on_the_list([name])):
            raise kit.NotFound(WORDS.reply(turn, "not_listed"))
        trip.remove(gone)
    return {}


async def _change_day(turn: kit.Turn, day: int, change: DayChange) -> kit.Result:
    async with _editing(turn) as trip:
        _check_days(turn, trip, day, change.swap_with, change.move_to)
        if change.is_kept_free:
            if not arranging.can_be_free(trip, day):
                raise kit.BadInput(WORDS.reply(turn, "no_day_left"))
            arranging.keep_free(trip, day)
        elif change.is_kept_free is not None:
            trip.free_days = [one for one in trip.free_days if one != day]
        if change.swap_with:
            arranging.swap(trip, day, change.swap_with)
        if change.move_to:
            arranging.move(trip, change.swap_with or day, change.move_to)
    return {}


async def _order(turn: kit.Turn, names: list[str]) -> kit.Result:
    async with _editing(turn) as trip:
        known = {name for one in stops_of(trip) for name in (one.name, one.country) if name}
        if unknown := [one for one in names if one not in known]:
            raise kit.BadInput(WORDS.reply(turn, "refused.stop", name=unknown[0]))
        arranging.reorder(trip, names, None)
    return {}


async def _allow(turn: kit.Turn, is_allowed: bool) -> kit.Result:
    trip = await TRIP.load(turn.caller)
    if is_allowed and guide_for(trip) == "off":
        raise kit.Forbidden(WORDS.reply(turn, "guide.off"))
    trip.guide = "allowed" if is_allowed else "declined"
    await TRIP.save(turn.caller, trip)
    return {}


async def _undo(turn: kit.Turn) -> kit.Result:
    if not await take_back(turn.caller):
        raise kit.Conflict(WORDS.reply(turn, "nothing_to_undo"))
    return {}
