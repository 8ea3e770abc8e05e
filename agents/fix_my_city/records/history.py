"""Who changed what on a complaint, and who may read it."""

from datetime import UTC, datetime
from typing import Literal, TypeAlias

import sqlalchemy as sa
from pydantic import BaseModel, Field

from agents.fix_my_city.records.tables import entries
from app import kit

Audience: TypeAlias = Literal["public", "owner", "staff"]

RESIDENT = "resident"
LONGEST_NOTE = 4000
MOST_SHOWN = 2000


class Entry(BaseModel, from_attributes=True):
    actor: str
    """A clerk's e-mail address, `resident`, or `open311`."""
    kind: str
    """The field that changed, or `note`, `comment`, `voice`, `absorbed` or `imported`."""
    audience: Audience = "staff"
    old: str | None = None
    new: str | None = None
    note: str | None = None
    supporter: str | None = Field(default=None, exclude=True)
    """Whose words they are, if not the reporter's."""
    at: datetime = Field(default_factory=lambda: datetime.now(UTC))


async def add(complaint_id: int, *added: Entry) -> None:
    rows = [{"complaint_id": complaint_id, **dict(entry)} for entry in added]
    await kit.execute(entries.insert().values(rows))


async def of(complaint_id: int, *audiences: Audience) -> list[Entry]:
    """Oldest first. Without `audiences`, everything."""
    chosen = entries.select().filter_by(complaint_id=complaint_id)
    if audiences:
        chosen = chosen.where(entries.c.audience.in_(audiences))
    rows = await kit.query(chosen.order_by(entries.c.id.desc()).limit(MOST_SHOWN))
    return [Entry.model_validate(row) for row in reversed(rows)]


async def public_notes(complaint_ids: list[int]) -> dict[int, str]:
    """The latest of each complaint that has one."""
    latest = (
        sa.select(sa.func.max(entries.c.id))
        .filter_by(kind="note", audience="public")
        .where(entries.c.complaint_id.in_(complaint_ids))
        .group_by(entries.c.complaint_id)
    )
    rows = await kit.query(entries.select().where(entries.c.id.in_(latest)))
    return {row.complaint_id: row.note for row in rows}
