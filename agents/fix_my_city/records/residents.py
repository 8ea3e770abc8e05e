"""All that a resident may do to a filed complaint. Reopening is the only status they can set.

Call these inside a transaction.
"""

from collections.abc import Mapping

import sqlalchemy as sa

from agents.fix_my_city.dangers import is_dangerous
from agents.fix_my_city.draft import Draft
from agents.fix_my_city.records import complaints, history, search, standing, voices
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.history import LONGEST_NOTE, RESIDENT, Entry
from agents.fix_my_city.records.tables import entries, supporters
from app import kit

MOST_COMMENTS = 200


async def comment(complaint: Complaint, person: str, words: str) -> None:
    """Only its writer and staff can read it."""
    await check_follows(complaint, person, "comment on")
    if not words:
        raise kit.BadInput("The comment is blank.")
    if len(words) > LONGEST_NOTE:
        raise kit.BadInput(f"A comment can have up to {LONGEST_NOTE} characters.")
    supporter = None if complaint.reporter == person else person
    earlier = sa.select(sa.func.count()).select_from(entries)
    earlier = earlier.filter_by(complaint_id=complaint.id, kind="comment", supporter=supporter)
    if (await kit.query(earlier))[0][0] >= MOST_COMMENTS:
        raise kit.BadInput(f"A report can have up to {MOST_COMMENTS} comments.")
    entry = Entry(actor=RESIDENT, kind="comment", audience="owner", note=words, supporter=supporter)
    kept = await _kept_for(complaint)
    await history.add(complaint.id, entry)
    if kept.id != complaint.id:  # staff work on that one, but its owner must not read this
        copy = entry.model_copy(update={"audience": "staff", "old": complaint.reference})
        await history.add(kept.id, copy)
    await _take_note(kept, words)


async def reopen(complaint: Complaint, person: str, reason: str = "") -> bool:
    """False when it was not resolved or closed."""
    await check_follows(complaint, person, "reopen")
    if not await standing.reopen(await _kept_for(complaint), RESIDENT):
        return False
    if reason:
        await comment(complaint, person, reason)
    return True


async def add_voice(
    complaint: Complaint, person: str, draft: Draft, answers: Mapping[str, str | None] = {}
) -> None:
    """Each person counts once. Their own words and contact go to staff alone."""
    given = (f"{question} {answer}" for question, answer in answers.items() if answer)
    words = "\n".join([draft.description or "", *given])
    if complaint.reporter == person:
        await comment(complaint, person, words[:LONGEST_NOTE])
        return
    kept = await _kept_for(complaint)
    support = kit.insert(supporters).values(complaint_id=complaint.id, person=person)
    await kit.execute(support.on_conflict_do_nothing())
    await voices.recount(complaint.reference, kept.reference)
    entry = Entry(
        actor=RESIDENT, kind="voice", new=draft.user_contact, note=words, supporter=person
    )
    await history.add(kept.id, entry)
    await _take_note(kept, words, draft.user_contact)


async def check_follows(complaint: Complaint, person: str, deed: str) -> None:
    if not await complaints.is_followed_by(complaint, person):
        raise kit.Forbidden(f"Only someone who filed a report or joined it can {deed} it.")


async def _kept_for(complaint: Complaint) -> Complaint:
    """As it stands now, which no merge can change until this transaction ends."""
    await voices.take_turns()
    return await complaints.standing_for(await complaints.with_id(complaint.id))


async def _take_note(complaint: Complaint, words: str, contact: str | None = None) -> None:
    await kit.execute(standing.touching(complaint))
    await search.add_words(complaint.id, words, contact)
    if await is_dangerous(words, complaint.language):  # staff look only at open reports
        await standing.reopen(complaint, RESIDENT)
        await standing.raise_to("urgent", complaint, RESIDENT, words)
