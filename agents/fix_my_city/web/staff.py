"""The routes behind `/admin`. Every one of them is for staff alone."""

import asyncio
from typing import Annotated

from fastapi import Form, Query, UploadFile
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, Json

from agents.fix_my_city import references
from agents.fix_my_city.draft import LONGEST_PLACE
from agents.fix_my_city.office import services
from agents.fix_my_city.records import (
    changes,
    clusters,
    complaints,
    duplicates,
    history,
    photos,
    queue,
)
from agents.fix_my_city.records.changes import MOST_AT_ONCE, Change, Seen
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.dashboard import Dashboard, Step, dashboard
from agents.fix_my_city.records.squares import Bounds
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.sheets import exporting, importing
from agents.fix_my_city.sheets.dates import DateOrder
from agents.fix_my_city.text import Text
from agents.fix_my_city.web.access import Visible, permitted, staff_router
from app import kit

routes = staff_router()
Degrees = Annotated[float, Field(ge=-1000, le=1000)]  # a map that is panned goes round the world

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


class Team(BaseModel):
    me: str
    is_administrator: bool
    staff: list[str]
    assignees: list[str]
    """Whoever has a report, though they may have left the staff."""
    services: list[services.Service]
    visible: list[str] | None
    """The codes of the services whose reports they see. Null is all."""
    overdue_days: int
    sends_mail: bool
    has_webhook: bool


class Viewport(queue.Filter):
    south: Degrees | None = None
    west: Degrees | None = None
    north: Degrees | None = None
    east: Degrees | None = None


@routes.get("/members")
async def members(clerk: kit.Staff, visible: Visible) -> Team:
    settings = city_settings()
    return Team(
        me=clerk.email,
        is_administrator=clerk.is_administrator,
        staff=[one.email for one in await kit.staff_members()],
        assignees=await queue.assignees(visible),
        services=list((await services.by_code()).values()),
        visible=None if visible is None else list(visible),
        overdue_days=settings.overdue_days,
        sends_mail=bool(settings.smtp_url),
        has_webhook=bool(settings.webhook_url),
    )


@routes.get("/dashboard")
async def figures(caller: kit.WebCaller, visible: Visible, step: Step = "day") -> Dashboard:
    return await dashboard(step, caller.timezone, visible)


@routes.get("/complaints")
async def listing(
    chosen: Annotated[queue.Listing, Query()], caller: kit.WebCaller, visible: Visible
) -> queue.Page:
    return await queue.page(chosen, caller.timezone, visible)


@routes.get("/map")
async def on_the_map(
    chosen: Annotated[Viewport, Query()], caller: kit.WebCaller, visible: Visible
) -> clusters.Clusters:
    """Without all four edges, it shows the latest reports' surroundings."""
    edges = chosen.model_dump(include=set(Bounds.model_fields))
    bounds = None if None in edges.values() else Bounds(**edges)
    return await clusters.within(bounds, await chosen.conditions(caller.timezone, visible))


@routes.get("/complaints.csv", response_class=StreamingResponse)
async def export(
    chosen: Annotated[queue.Filter, Query()], caller: kit.WebCaller, visible: Visible
) -> StreamingResponse:
    name = f"complaints-{caller.now():%Y-%m-%d}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(
        exporting.export(chosen, caller.timezone, visible), headers=headers, media_type="text/csv"
    )


@routes.post("/import")
async def import_file(
    file: UploadFile,
    clerk: kit.Staff,
    caller: kit.WebCaller,
    preview: bool = True,
    date_order: DateOrder | None = None,
    city: Annotated[Text, Query(max_length=LONGEST_PLACE)] = "",
    columns: Annotated[Json[dict[str, str]] | None, Form()] = None,
) -> importing.Outcome:
    """`columns` is a JSON object with the file's heading for each of ours; blank leaves one out."""
    if _importing.locked():
        raise kit.Busy("Another file is being read. Try again when it is done.")
    async with _importing:
        by = None if preview else clerk.email
        content = await file.read()
        return await importing.run(content, date_order, caller.timezone, by, columns or {}, city)


@routes.patch("/complaints")
async def change_many(bulk: Bulk, clerk: kit.Staff, visible: Visible) -> BulkOutcome:
    """Those that someone else changed meanwhile are skipped, and the rest are changed."""
    outcome = BulkOutcome(changed=[], skipped={})
    if bulk.change.assignee not in (None, "", *(one.email for one in await kit.staff_members())):
        raise kit.BadInput(f"{bulk.change.assignee} is not on the staff.")
    for seen in bulk.complaints:
        try:
            await permitted(seen.reference, visible)
            await changes.change(seen, bulk.change, clerk.email)
            outcome.changed.append(seen.reference)
        except (kit.BadInput, kit.Conflict, kit.Forbidden, kit.NotFound) as refusal:
            outcome.skipped[seen.reference] = str(refusal)
    return outcome


@routes.get("/complaints/{reference}")
async def detail(reference: Text, visible: Visible) -> Detail:
    return await _detail(await permitted(reference, visible), visible)


@routes.patch("/complaints/{reference}")
async def change(reference: Text, edit: Edit, clerk: kit.Staff, visible: Visible) -> Detail:
    """409 when someone else has changed it since `version`."""
    await permitted(reference, visible)
    await changes.change(Seen(reference=reference, version=edit.version), edit.change, clerk.email)
    return await _detail(await complaints.get(reference), visible)


@routes.post("/complaints/{reference}/merge")
async def merge(reference: Text, asked: Merge, clerk: kit.Staff, visible: Visible) -> Detail:
    other = await complaints.get(references.heard_reference(asked.into) or asked.into)
    for one in (reference, other.merged_into or other.reference):
        await permitted(one, visible)
    seen = Seen(reference=reference, version=asked.version)
    await changes.merge(seen, other.reference, clerk.email)
    return await _detail(await complaints.get(reference), visible)


async def _detail(complaint: Complaint, visible: services.Visible) -> Detail:
    """One that a clerk has just handed to another department shows them no more of that one's."""
    is_compared = not complaint.merged_into and (visible is None or complaint.issue_type in visible)
    alike = (
        await duplicates.likely(complaint, complaint.location, complaint.is_approximate)
        if is_compared
        else []
    )
    return Detail(
        complaint=complaint,
        history=await history.of(complaint.id),
        photos=await photos.of(complaint.id),
        duplicates=[one for one in alike if one.id != complaint.id],
    )
