"""All that a resident may do to a filed complaint. Reopening is the only status they can set."""

from datetime import UTC, datetime

import sqlalchemy as sa

from agents.fix_my_city.draft import Draft
from agents.fix_my_city.records import history
from agents.fix_my_city.records.complaints import UNRESOLVED, Complaint, resolution, standing_for
from agents.fix_my_city.records.history import LONGEST_NOTE, RESIDENT, Entry
from agents.fix_my_city.records.tables import complaints, entries, supporters
from app import kit

MOST_COMMENTS = 200


async def comment(complaint: Complaint, person: str, words: str) -> None:
    _check_owner(complaint, person, "comment on")
    if not words:
        raise kit.BadInput("The comment is blank.")
    if len(words) > LONGEST_NOTE:
        raise kit.BadInput(f"A comment can have up to {LONGEST_NOTE} characters.")
    earlier = sa.select(sa.func.count()).where(
        entries.c.complaint_id == complaint.id, entries.c.kind == "comment"
    )
    if (await kit.query(earlier))[0][0] >= MOST_COMMENTS:
        raise kit.BadInput(f"A report can have up to {MOST_COMMENTS} comments.")
    entry = Entry(actor=RESIDENT, kind="comment", audience="owner", note=words)
    await history.add(complaint.id, entry)
    standing = await standing_for(complaint)
    if standing is not complaint:  # staff work on that one, but its owner must not read this
        copy = entry.model_copy(update={"audience": "staff", "old": complaint.reference})
        await history.add(standing.id, copy)
    await kit.execute(_touching(standing))


async def reopen(complaint: Complaint, person: str, reason: str = "") -> bool:
    """False when it was not resolved or closed."""
    _check_owner(complaint, person, "reopen")
    standing = await standing_for(complaint)
    reopening = (
        _touching(standing)
        .where(complaints.c.status.not_in(UNRESOLVED))
        .values(status="open", version=complaints.c.version + 1)
        .values(resolution(standing.filed_at, None))
    )
    if not await kit.execute(reopening):
        return False
    entry = Entry(actor=RESIDENT, kind="status", audience="public", old=standing.status, new="open")
    await history.add(standing.id, entry)
    if reason:
        await comment(complaint, person, reason)
    return True


async def add_voice(complaint: Complaint, person: str, draft: Draft) -> None:
    """Each person counts once. Their own words and contact go to staff alone."""
    if complaint.reporter == person:
        await comment(complaint, person, (draft.description or "")[:LONGEST_NOTE])
        return
    support = kit.insert(supporters).values(complaint_id=complaint.id, person=person)
    added = await kit.execute(support.on_conflict_do_nothing())
    await kit.execute(_touching(complaint).values(voices=complaints.c.voices + added))
    entry = Entry(actor=RESIDENT, kind="voice", new=draft.user_contact, note=draft.description)
    await history.add(complaint.id, entry)


def _check_owner(complaint: Complaint, person: str, deed: str) -> None:
    if complaint.reporter != person:
        raise kit.Forbidden(f"Only the person who filed a report can {deed} it.")


def _touching(complaint: Complaint) -> sa.Update:
    return complaints.update().filter_by(id=complaint.id).values(updated_at=datetime.now(UTC))
