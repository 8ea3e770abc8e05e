"""What staff do to complaints. A change names the version that its clerk was looking at."""

from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel, Field

from agents.fix_my_city.draft import LONGEST_CONTACT, LONGEST_PLACE, IssueType, Status
from agents.fix_my_city.records import history
from agents.fix_my_city.records.complaints import (
    PRIORITIES,
    UNRESOLVED,
    Complaint,
    Priority,
    Text,
    get,
    resolution,
    standing_for,
)
from agents.fix_my_city.records.history import LONGEST_NOTE, Entry
from agents.fix_my_city.records.place_keys import place_keys
from agents.fix_my_city.records.tables import complaints
from app import kit

MOST_AT_ONCE = 200


class Change(BaseModel, extra="forbid"):
    """What is left out stays as it is. An empty `assignee` is nobody."""

    status: Status | None = None
    priority: Priority | None = None
    assignee: Text | None = Field(None, max_length=LONGEST_CONTACT)
    issue_type: IssueType | None = None
    city: Text | None = Field(None, min_length=1, max_length=LONGEST_PLACE)
    area: Text | None = Field(None, min_length=1, max_length=LONGEST_PLACE)
    note: Text = Field("", max_length=LONGEST_NOTE)
    note_is_public: bool = False


class Seen(BaseModel):
    reference: Text
    version: int


async def change(seen: Seen, wanted: Change, clerk: str) -> None:
    """A note alone overwrites nothing, so it is taken whatever the version."""
    if wanted.assignee and wanted.assignee not in await staff_emails():
        raise kit.BadInput(f"{wanted.assignee} is not on the staff.")

    async def write() -> None:
        complaint = await get(seen.reference)
        asked = wanted.model_dump(exclude_none=True, exclude={"note", "note_is_public"})
        fields = {
            name: value or None
            for name, value in asked.items()
            if (value or None) != getattr(complaint, name) and (value or name == "assignee")
        }
        if complaint.merged_into and "status" in fields:
            fields["merged_into"] = None  # a status of its own undoes the merge
        if fields:
            await _set(complaint, seen.version, fields, clerk)
        if "merged_into" in fields:
            await _add_voices(await standing_for(complaint), -complaint.voices)
        if wanted.note:
            note = Entry(actor=clerk, kind="note", note=wanted.note)
            note.audience = "public" if wanted.note_is_public else "staff"
            await history.add(complaint.id, note)
            touch = complaints.update().filter_by(id=complaint.id).values(updated_at=note.at)
            await kit.execute(touch)

    await kit.transaction(write)


async def merge(seen: Seen, into: str, clerk: str) -> None:
    """Closes a duplicate. Its reference then follows the other report, which gains its voices."""

    async def write() -> None:
        # Locked in one order, so that two clerks cannot merge two reports into each other.
        both = complaints.select().where(complaints.c.reference.in_((seen.reference, into)))
        await kit.query(both.order_by(complaints.c.id).with_for_update())
        duplicate, kept = await get(seen.reference), await standing_for(await get(into))
        if duplicate.merged_into:
            raise kit.Conflict(f"{seen.reference} is already merged into {duplicate.merged_into}.")
        if duplicate.id == kept.id:
            raise kit.BadInput("A report cannot be merged into itself.")
        fields = {"merged_into": kept.reference, "status": "closed"}
        await _set(duplicate, seen.version, fields, clerk)
        followers = complaints.update().filter_by(merged_into=duplicate.reference)
        await kit.execute(followers.values(merged_into=kept.reference))
        await _add_voices(kept, duplicate.voices)
        await history.add(kept.id, Entry(actor=clerk, kind="absorbed", new=duplicate.reference))

    await kit.transaction(write)


async def staff_emails() -> list[str]:
    return [member.email for member in await kit.staff_members()]


async def _set(complaint: Complaint, version: int, fields: dict[str, Any], clerk: str) -> None:
    now = datetime.now(UTC)
    columns = fields | {"updated_at": now, "version": complaint.version + 1}
    columns |= place_keys(fields.get("city", complaint.city), fields.get("area", complaint.area))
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
        Entry(actor=clerk, kind=name, old=getattr(complaint, name), new=value, at=now)
        for name, value in fields.items()
    ]
    for entry in entries:
        # To its owner a merged report is not closed: it has the other's status.
        if entry.kind == "status" and not is_merging:
            entry.audience = "public"
    await history.add(complaint.id, *entries)


async def _add_voices(complaint: Complaint, voices: int) -> None:
    counted = complaints.update().filter_by(id=complaint.id)
    await kit.execute(
        counted.values(voices=complaints.c.voices + voices, updated_at=datetime.now(UTC))
    )
