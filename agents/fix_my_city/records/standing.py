"""Changes that follow from something else: a report is opened again, or turns out to be urgent."""

from datetime import UTC, datetime

import sqlalchemy as sa

from agents.fix_my_city.notices import events
from agents.fix_my_city.records import history
from agents.fix_my_city.records.complaints import (
    PRIORITIES,
    UNRESOLVED,
    Complaint,
    Priority,
    get,
    resolution,
)
from agents.fix_my_city.records.history import Entry
from agents.fix_my_city.records.tables import complaints
from app import kit


async def reopen(complaint: Complaint, actor: str) -> bool:
    """False when it was not resolved or closed."""
    finished = _changing(complaint).where(complaints.c.status.not_in(UNRESOLVED))
    if not await kit.execute(
        finished.values(status="open", **resolution(complaint.filed_at, None))
    ):
        return False
    entry = Entry(actor=actor, kind="status", audience="public", old=complaint.status, new="open")
    await history.add(complaint.id, entry)
    await events.changed(await get(complaint.reference), has_new_status=True)
    return True


async def raise_to(priority: Priority, complaint: Complaint, actor: str, words: str) -> None:
    """Never lowers it. `words` are why, for the staff who are told."""
    rank = PRIORITIES.index(priority)
    lower = _changing(complaint).where(complaints.c.priority < rank)
    if await kit.execute(lower.values(priority=rank)):
        entry = Entry(actor=actor, kind="priority", old=complaint.priority, new=priority)
        await history.add(complaint.id, entry)
        if priority == "urgent":
            await events.urgent(await get(complaint.reference), words)


def touching(complaint: Complaint) -> sa.Update:
    return complaints.update().filter_by(id=complaint.id).values(updated_at=datetime.now(UTC))


def _changing(complaint: Complaint) -> sa.Update:
    return touching(complaint).values(version=complaints.c.version + 1)
