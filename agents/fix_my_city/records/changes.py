"""What staff do to complaints. A change names the version that its clerk was looking at."""

from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, Field

from agents.fix_my_city.draft import LONGEST_CONTACT, LONGEST_PLACE, Code, Location, Status
from agents.fix_my_city.notices import events
from agents.fix_my_city.office import services
from agents.fix_my_city.records import history, places, search, standing, voices
from agents.fix_my_city.records.complaints import (
    PRIORITIES,
    UNRESOLVED,
    Complaint,
    Priority,
    get,
    located,
    resolution,
    standing_for,
)
from agents.fix_my_city.records.history import LONGEST_NOTE, Entry
from agents.fix_my_city.records.place_keys import place_keys
from agents.fix_my_city.records.tables import complaints
from agents.fix_my_city.text import Text
from app import kit

MOST_AT_ONCE = 200


class Change(BaseModel, extra="forbid"):
    """What is left out stays as it is. An empty `assignee` is nobody."""

    status: Status | None = None
    priority: Priority | None = None
    assignee: Text | None = Field(None, max_length=LONGEST_CONTACT)
    issue_type: Code | None = None
    city: Text | None = Field(None, min_length=1, max_length=LONGEST_PLACE)
    area: Text | None = Field(None, min_length=1, max_length=LONGEST_PLACE)
    location: Location | None = None
    note: Text = Field("", max_length=LONGEST_NOTE)
    note_is_public: bool = False


class Seen(BaseModel):
    reference: Text
    version: int


async def change(seen: Seen, wanted: Change, clerk: str) -> None:
    """A note alone overwrites nothing, so it is taken whatever the version."""

    async def write() -> None:
        await voices.take_turns()
        complaint = await get(seen.reference)
        if fields := await _fields_to_set(complaint, wanted):
            await _set(complaint, seen.version, fields, clerk)
        if "merged_into" in fields:
            await voices.recount(complaint.reference, complaint.merged_into)
        if wanted.note:
            note = Entry(actor=clerk, kind="note", note=wanted.note)
            note.audience = "public" if wanted.note_is_public else "staff"
            await history.add(complaint.id, note)
            await kit.execute(standing.touching(complaint))
        changed = await get(seen.reference)
        await events.changed(changed, "status" in fields, wanted.note * wanted.note_is_public)
        is_handed_on = changed.department != complaint.department and changed.status in UNRESOLVED
        if changed.priority == "urgent" and ("priority" in fields or is_handed_on):
            await events.urgent(changed, changed.description)

    await kit.transaction(write)


async def merge(seen: Seen, into: str, clerk: str) -> None:
    """Closes a duplicate. Its reference then follows the other report, which gains its people.

    An open problem stays open, and as urgent as it was.
    """

    async def write() -> None:
        await voices.take_turns()
        duplicate, kept = await get(seen.reference), await standing_for(await get(into))
        if duplicate.merged_into:
            raise kit.Conflict(f"{seen.reference} is already merged into {duplicate.merged_into}.")
        if duplicate.id == kept.id:
            raise kit.BadInput("A report cannot be merged into itself.")
        fields = {"merged_into": kept.reference, "status": "closed"}
        await _set(duplicate, seen.version, fields, clerk)
        words = duplicate.description
        entry = Entry(actor=clerk, kind="absorbed", new=duplicate.reference, note=words)
        await history.add(kept.id, entry)
        await search.add_words(kept.id, words, duplicate.user_contact)
        await kit.execute(standing.touching(kept))
        if duplicate.status in UNRESOLVED:
            await standing.reopen(kept, clerk)
            await standing.raise_to(duplicate.priority, kept, clerk, words)
        await events.merged(await get(duplicate.reference))
        followers = complaints.update().filter_by(merged_into=duplicate.reference)
        await kit.execute(followers.values(merged_into=kept.reference))
        await voices.recount(duplicate.reference, kept.reference)

    await kit.transaction(write)


async def _fields_to_set(complaint: Complaint, wanted: Change) -> dict[str, Any]:
    asked = {name: value for name, value in wanted if value is not None and "note" not in name}
    fields: dict[str, Any] = {
        name: value or None
        for name, value in asked.items()
        if (value or None) != getattr(complaint, name) and (value or name == "assignee")
    }
    if complaint.merged_into and "status" in fields:
        fields["merged_into"] = None  # a status of its own undoes the merge
    if "issue_type" in fields:
        await services.check_offered(fields["issue_type"])
    assignee = fields.get("assignee", complaint.assignee)
    if assignee and fields.keys() & {"assignee", "issue_type"}:
        service = (await services.by_code())[fields.get("issue_type", complaint.issue_type)]
        if not any(
            one.email == assignee and service.is_seen_by(one) for one in await kit.staff_members()
        ):
            if "assignee" in fields:
                raise kit.BadInput(f"{assignee} is not on the staff of {service.department}.")
            fields["assignee"] = None  # it has gone to a department that is not theirs
    return fields


async def _set(complaint: Complaint, version: int, fields: dict[str, Any], clerk: str) -> None:
    now = datetime.now(UTC)
    columns: dict[str, Any] = fields | {"updated_at": now, "version": complaint.version + 1}
    city, area = fields.get("city", complaint.city), fields.get("area", complaint.area)
    columns |= place_keys(city, area)
    if "location" in fields:
        columns |= located(columns.pop("location"))
    elif fields.keys() & {"city", "area"} and (complaint.is_approximate or not complaint.location):
        columns |= located(await places.find(city, area), is_approximate=True)
    if "priority" in fields:
        columns["priority"] = PRIORITIES.index(fields["priority"])
    is_merging = bool(fields.get("merged_into"))
    if fields.get("status") in UNRESOLVED or is_merging:
        columns |= resolution(complaint.filed_at, None)
    elif fields.get("status") == "resolved":
        columns |= resolution(complaint.filed_at, complaint.resolved_at or now)

    unchanged = complaints.update().filter_by(id=complaint.id, version=complaint.version)
    if version != complaint.version or not await kit.execute(unchanged.values(columns)):
        edits = [entry for entry in await history.of(complaint.id) if entry.old or entry.new]
        who = edits[-1].actor if edits else "someone else"
        raise kit.Conflict(
            f"{complaint.reference} was changed by {who} meanwhile, so yours was not saved."
        )
    entries = [
        Entry(
            actor=clerk,
            kind=name,
            old=_written(getattr(complaint, name)),
            new=_written(value),
            at=now,
        )
        for name, value in fields.items()
    ]
    for entry in entries:
        # To its owner a merged report is not closed: it has the other's status.
        if entry.kind == "status" and not is_merging:
            entry.audience = "public"
    await history.add(complaint.id, *entries)


def _written(value: str | Location | None) -> str | None:
    return f"{value.latitude:.5f}, {value.longitude:.5f}" if isinstance(value, Location) else value
