"""The routes behind the draft's panel, "My reports" and the tracking page."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response, UploadFile
from pydantic import BaseModel, Field

from agents.fix_my_city import references
from agents.fix_my_city.records import complaints, photos, residents, views
from agents.fix_my_city.records.complaints import Complaint, Text
from agents.fix_my_city.records.history import LONGEST_NOTE
from agents.fix_my_city.records.views import OwnReport, Report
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
async def photo(photo_id: Text, caller: kit.WebCaller) -> Response:
    headers = {"Cache-Control": "private, no-store", "X-Content-Type-Options": "nosniff"}
    return Response(await photos.read(photo_id, caller), media_type="image/jpeg", headers=headers)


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
