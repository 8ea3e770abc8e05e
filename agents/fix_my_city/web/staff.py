"""The routes behind `/admin`. Every one of them is for staff alone."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from agents.fix_my_city import references
from agents.fix_my_city.draft import Location
from agents.fix_my_city.records import changes, complaints, duplicates, history, photos, queue
from agents.fix_my_city.records.changes import MOST_AT_ONCE, Change, Seen
from agents.fix_my_city.records.complaints import Complaint, Text
from agents.fix_my_city.records.dashboard import Dashboard, Step, dashboard
from agents.fix_my_city.sheets import exporting, importing
from agents.fix_my_city.sheets.dates import DateOrder
from app import kit


def _staff_only(_clerk: kit.Staff) -> None:
    """On the router, so that a new route cannot forget it."""


routes = APIRouter(
    prefix="/v1/staff", tags=["Fix my city: staff"], dependencies=[Depends(_staff_only)]
)

_importing = asyncio.Lock()


class Detail(BaseModel):
    complaint: Complaint
    history: list[history.Entry]
    photos: list[str]
    duplicates: list[Complaint]


class Edit(BaseModel):
    version: int
    change: Change


class Merge(BaseModel):
    version: int
    into: Text = Field(max_length=200)


class Bulk(BaseModel):
    complaints: list[Seen] = Field(min_length=1, max_length=MOST_AT_ONCE)
    change: Change


class BulkOutcome(BaseModel):
    changed: list[str]
    skipped: dict[str, str]
    """Why, by reference."""


@routes.get("/members")
async def members(clerk: kit.Staff) -> dict[str, str | list[str]]:
    return {"me": clerk.email, "staff": await changes.staff_emails()}


@routes.get("/dashboard")
async def figures(caller: kit.WebCaller, step: Step = "day") -> Dashboard:
    return await dashboard(step, caller.timezone)


@routes.get("/complaints")
async def listing(chosen: Annotated[queue.Listing, Query()], caller: kit.WebCaller) -> queue.Page:
    return await queue.page(chosen, caller.timezone)


@routes.get("/complaints.csv", response_class=StreamingResponse)
async def export(
    chosen: Annotated[queue.Filter, Query()], caller: kit.WebCaller
) -> StreamingResponse:
    name = f"complaints-{caller.now():%Y-%m-%d}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(
        exporting.export(chosen, caller.timezone), headers=headers, media_type="text/csv"
    )


@routes.post("/import")
async def import_file(
    file: UploadFile,
    clerk: kit.Staff,
    caller: kit.WebCaller,
    preview: bool = True,
    date_order: DateOrder | None = None,
) -> importing.Outcome:
    if _importing.locked():
        raise kit.Busy("Another file is being read. Try again when it is done.")
    async with _importing:
        by = None if preview else clerk.email
        return await importing.run(await file.read(), date_order, caller.timezone, by)


@routes.patch("/complaints")
async def change_many(bulk: Bulk, clerk: kit.Staff) -> BulkOutcome:
    """Those that someone else changed meanwhile are skipped, and the rest are changed."""
    outcome = BulkOutcome(changed=[], skipped={})
    for seen in bulk.complaints:
        try:
            await changes.change(seen, bulk.change, clerk.email)
            outcome.changed.append(seen.reference)
        except (kit.Conflict, kit.NotFound) as refusal:
            outcome.skipped[seen.reference] = str(refusal)
    return outcome


@routes.get("/complaints/{reference}")
async def detail(reference: Text) -> Detail:
    complaint = await complaints.get(reference)
    location = None
    if complaint.latitude is not None and complaint.longitude is not None:
        location = Location(latitude=complaint.latitude, longitude=complaint.longitude)
    alike = [] if complaint.merged_into else await duplicates.likely(complaint, location)
    return Detail(
        complaint=complaint,
        history=await history.of(complaint.id),
        photos=await photos.of(complaint.id),
        duplicates=[one for one in alike if one.id != complaint.id],
    )


@routes.patch("/complaints/{reference}")
async def change(reference: Text, edit: Edit, clerk: kit.Staff) -> Detail:
    """409 when someone else has changed it since `version`."""
    await changes.change(Seen(reference=reference, version=edit.version), edit.change, clerk.email)
    return await detail(reference)


@routes.post("/complaints/{reference}/merge")
async def merge(reference: Text, asked: Merge, clerk: kit.Staff) -> Detail:
    into = references.heard_reference(asked.into) or asked.into
    await changes.merge(Seen(reference=reference, version=asked.version), into, clerk.email)
    return await detail(reference)
