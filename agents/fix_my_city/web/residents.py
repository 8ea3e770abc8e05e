"""The routes behind the draft's panel, "My reports" and the tracking page."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response, UploadFile
from pydantic import BaseModel, Field

from agents.fix_my_city import references
from agents.fix_my_city.draft import LONGEST_CONTACT, LONGEST_PLACE, Location
from agents.fix_my_city.notices import subscriptions
from agents.fix_my_city.office import services
from agents.fix_my_city.records import complaints, photos, residents, views
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.history import LONGEST_NOTE
from agents.fix_my_city.records.views import OwnReport, Report
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.text import Text
from agents.fix_my_city.tools import panel
from agents.fix_my_city.tools.desk import public_state
from app import kit

AGENT = "fix_my_city"
UPLOADS = kit.Limit("photos", "20/minute")

routes = APIRouter(prefix="/v1/complaints", tags=["Fix my city"])
Reference = Annotated[str, Path(max_length=200, description="Typed or spelled out in any way")]

_decoding = asyncio.Semaphore(2)  # a large picture takes hundreds of megabytes while it is open


class Words(BaseModel):
    text: Text = Field("", max_length=LONGEST_NOTE)


class Address(BaseModel):
    email: Text = Field(max_length=LONGEST_CONTACT)


class Offered(BaseModel):
    code: str
    name: str | None
    """Null for those that every city has, whose names the page translates."""


@routes.get("/services")
async def offered_services() -> list[Offered]:
    return [
        Offered(code=one.code, name=one.own_name) for one in (await services.offered()).values()
    ]


@routes.get("/centre")
async def town_centre(
    city: Annotated[Text, Query(max_length=LONGEST_PLACE)] = "",
) -> Location | None:
    """Where a map of that town starts, or of the default city."""
    centre = kit.town_centre(city) or kit.town_centre(city_settings().default_city or "")
    return Location(latitude=centre[0], longitude=centre[1]) if centre else None


@routes.patch("/draft")
async def correct_draft(
    typed: panel.Typed, caller: kit.WebCaller, act: kit.WebAction
) -> dict[str, Any]:
    await act(AGENT, panel.type_in, typed=typed)
    return await public_state(caller)


@routes.post("/draft/photo")
async def add_photo(file: UploadFile, caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    await UPLOADS.count(caller)
    async with _decoding:
        jpeg = await asyncio.to_thread(photos.cleaned, await file.read())
    await act(AGENT, panel.set_photo, jpeg=jpeg)
    return await public_state(caller)


@routes.delete("/draft/photo")
async def remove_photo(caller: kit.WebCaller, act: kit.WebAction) -> dict[str, Any]:
    await act(AGENT, panel.set_photo, jpeg=None)
    return await public_state(caller)


@routes.get("/photos/{photo_id}", response_class=Response)
async def photo(photo_id: Text, caller: kit.WebCaller, request: Request) -> Response:
    visible = await services.visible_to(request.state.account) if caller.is_staff else ()
    headers = {"Cache-Control": "private, no-store", "X-Content-Type-Options": "nosniff"}
    return Response(
        await photos.read(photo_id, caller.person, visible),
        media_type="image/jpeg",
        headers=headers,
    )


@routes.get("/mine")
async def my_reports(caller: kit.WebCaller) -> list[OwnReport | Report]:
    followed = await complaints.followed_by(caller.person)
    return [await views.report_for(caller.person, one) for one in followed]


@routes.get("/{reference}")
async def track(reference: Reference, caller: kit.WebCaller) -> OwnReport | Report:
    """Anyone gets the type, place, status and public notes; the owner also gets their own words."""
    return await views.report_for(caller.person, await _looked_up(reference, caller))


@routes.post("/{reference}/comments")
async def comment(
    reference: Reference, words: Words, caller: kit.WebCaller, act: kit.WebAction
) -> OwnReport | Report:
    found = await _looked_up(reference, caller)
    await act(AGENT, _comment, reference=found.reference, words=words.text)
    return await views.report_for(caller.person, found)


@routes.post("/{reference}/reopen")
async def reopen(
    reference: Reference, words: Words, caller: kit.WebCaller, act: kit.WebAction
) -> OwnReport | Report:
    found = await _looked_up(reference, caller)
    await act(AGENT, _reopen, reference=found.reference, reason=words.text)
    return await views.report_for(caller.person, await complaints.get(found.reference))


@routes.put("/{reference}/updates")
async def ask_for_updates(
    reference: Reference, address: Address, caller: kit.WebCaller, act: kit.WebAction
) -> OwnReport | Report:
    """The address gets a link to confirm it. 409 when the desk sends no e-mail."""
    found = await _looked_up(reference, caller)
    await act(AGENT, _subscribe, reference=found.reference, typed=address.email)
    return await views.report_for(caller.person, found)


@routes.delete("/{reference}/updates")
async def stop_updates(reference: Reference, caller: kit.WebCaller) -> OwnReport | Report:
    found = await _looked_up(reference, caller)
    await subscriptions.stop_for(caller.person, found)
    return await views.report_for(caller.person, found)


async def _subscribe(turn: kit.Turn, reference: str, typed: str) -> kit.Result:
    email = panel.email_in(turn, typed)
    await subscriptions.subscribe(await complaints.get(reference), turn.caller, email)
    return {}


async def _looked_up(typed: str, caller: kit.Caller) -> Complaint:
    reference = references.heard_reference(typed) or ""
    if complaint := await views.look_up(reference, caller):
        return complaint
    if references.is_valid(reference):
        raise kit.NotFound(f"There is no report with the reference {reference}.")
    raise kit.NotFound("That isn't a valid reference. Check its eight digits.")


async def _comment(turn: kit.Turn, reference: str, words: str) -> kit.Result:
    await residents.comment(await complaints.get(reference), turn.caller.person, words)
    return {}


async def _reopen(turn: kit.Turn, reference: str, reason: str) -> kit.Result:
    if not await residents.reopen(await complaints.get(reference), turn.caller.person, reason):
        raise kit.Conflict("That report is still open.")
    return {}
