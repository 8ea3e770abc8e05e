"""What is stored: a conversation's viva, and a person's past vivas."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from agents.viva_examiner.decks import contents, reviews, shelf
from agents.viva_examiner.public import report_of, state_of
from agents.viva_examiner.questions.material import Material
from agents.viva_examiner.viva import Viva
from app import kit

MOST_LISTED = 200

VIVA = kit.Stored("viva_examiner.viva", Viva)
# Where an upload was kept before there were decks.
_MATERIAL = kit.Stored("viva_examiner.material", Material)

vivas = sa.Table(
    "vivas",
    kit.metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("person", sa.String(160), nullable=False),
    sa.Column("taken_at", kit.Moment, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("answered", sa.Integer, nullable=False),
    sa.Column("average", sa.Float, nullable=False),
    sa.Column("report", sa.JSON, nullable=False),
    sa.Index("ix_vivas_person_taken_at", "person", "taken_at"),
)


async def public_state(caller: kit.Caller) -> dict[str, Any]:
    return state_of(await VIVA.load(caller))


async def load(caller: kit.Caller) -> Viva:
    """For a turn. An upload that is still the conversation's alone becomes a deck first."""

    async def adopt() -> Viva:
        viva = await VIVA.load(caller)
        if material := await _MATERIAL.load(caller):
            viva.deck = (await contents.keep(caller.person, viva.upload, material)).id
            await _MATERIAL.save(caller, Material())
            await VIVA.save(caller, viva)
        return viva

    viva = await VIVA.load(caller)
    return await kit.transaction(adopt) if viva.upload and not viva.deck else viva


async def save(caller: kit.Caller, viva: Viva) -> None:
    """A viva is among the past ones from its first mark, so leaving it half done loses nothing."""
    for answer in viva.answers:
        if not answer.is_scheduled:
            await reviews.review(caller, viva, answer)
    await VIVA.save(caller, viva)
    if not viva.answers:
        await kit.execute(vivas.delete().filter_by(id=viva.id))
        return
    marks = {"answered": len(viva.answers), "average": viva.average, "report": report_of(viva)}
    await kit.execute(
        kit.insert(vivas)
        .values(id=viva.id, person=caller.person, taken_at=datetime.now(UTC), title=viva.title)
        .values(marks)
        .on_conflict_do_update(index_elements=["id"], set_=marks)
    )


async def past_vivas(person: str) -> list[dict[str, Any]]:
    """Newest first."""
    listed = sa.select(
        vivas.c.id, vivas.c.taken_at, vivas.c.title, vivas.c.answered, vivas.c.average
    )
    newest = listed.filter_by(person=person).order_by(vivas.c.taken_at.desc()).limit(MOST_LISTED)
    return [row._asdict() for row in await kit.query(newest)]


async def report(person: str, viva_id: str) -> dict[str, Any]:
    for row in await kit.query(vivas.select().filter_by(id=viva_id, person=person)):
        return {**row.report, "taken_at": row.taken_at}
    raise kit.NotFound("You have no viva with that id.")


async def move_to_account(old_person: str, new_person: str) -> None:
    await kit.execute(vivas.update().filter_by(person=old_person).values(person=new_person))
    await shelf.move(old_person, new_person)


async def delete(person: str, viva_id: str) -> None:
    if not await kit.execute(vivas.delete().filter_by(id=viva_id, person=person)):
        raise kit.NotFound("You have no viva with that id.")


async def forget(person: str) -> None:
    await kit.execute(vivas.delete().filter_by(person=person))
    await shelf.forget(person)
