"""What becomes of someone's reports when they sign in, or delete their account."""

import uuid
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from agents.fix_my_city.records import search, voices
from agents.fix_my_city.records.complaints import of_person
from agents.fix_my_city.records.tables import (
    calls,
    complaints,
    entries,
    outbox,
    photos,
    subscriptions,
    supporters,
)
from app import kit


async def move_to_account(old_person: str, new_person: str) -> None:
    """Signing in keeps what was filed before. The two may turn out to have one report in common."""
    await voices.take_turns()
    theirs = await _followed(old_person)
    already = sa.select(supporters.c.complaint_id).filter_by(person=new_person)
    their_words = entries.update().where(entries.c.complaint_id.in_([row.id for row in theirs]))
    for statement in (
        complaints.update().filter_by(reporter=old_person).values(reporter=new_person),
        their_words.filter_by(supporter=old_person).values(supporter=new_person),
        supporters.delete()
        .filter_by(person=old_person)
        .where(supporters.c.complaint_id.in_(already)),
        *(
            table.update().filter_by(person=old_person).values(person=new_person)
            for table in (supporters, photos, subscriptions, calls)
        ),
    ):
        await kit.execute(statement)
    await voices.recount(*(one for row in theirs for one in (row.reference, row.merged_into)))


async def forget(person: str) -> None:
    """Their reports stay with the city, with nothing that leads back to them."""
    await voices.take_turns()
    for row in await _followed(person):
        joined = entries.select().filter_by(complaint_id=row.id, kind="voice", supporter=person)
        contacts = [entry.new for entry in await kit.query(joined)]
        contacts += [row.user_contact] if row.reporter == person else []
        await search.remove_contacts([row.reference, row.merged_into], contacts)
        unsigned = entries.update().filter_by(complaint_id=row.id, kind="voice", supporter=person)
        await kit.execute(unsigned.values(new=None))
    tokens = sa.select(subscriptions.c.token).filter_by(person=person)
    for statement in (
        complaints.update().filter_by(reporter=person).values(user_contact=None),
        photos.delete().filter_by(person=person, complaint_id=None),
        outbox.delete().where(outbox.c.token.in_(tokens)),
        subscriptions.delete().filter_by(person=person),
        calls.delete().filter_by(person=person),
    ):
        await kit.execute(statement)
    await move_to_account(person, f"deleted:{uuid.uuid4().hex}")


async def _followed(person: str) -> Sequence[sa.Row[Any]]:
    return await kit.query(complaints.select().where(of_person(person)))
