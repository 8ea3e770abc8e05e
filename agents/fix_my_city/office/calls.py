"""Residents who have asked for a person to call them back."""

from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from pydantic import BaseModel

from agents.fix_my_city.notices import events
from agents.fix_my_city.records.tables import calls
from app import kit

MOST_LISTED = 500
_KEPT_WHEN_DONE = timedelta(days=30)


class Call(BaseModel, from_attributes=True):
    id: int
    contact: str
    language: str
    about: str | None
    reference: str | None
    asked_at: datetime
    done_at: datetime | None
    done_by: str | None


async def request(
    caller: kit.Caller, contact: str, about: str | None, reference: str | None
) -> None:
    """Whoever asks again keeps their place, with the new details."""
    details = {
        "contact": contact,
        "language": caller.language.code,
        "about": about,
        "reference": reference,
    }
    waiting = calls.update().filter_by(person=caller.person, done_at=None)
    if not await kit.execute(waiting.values({k: v for k, v in details.items() if v})):
        new = {"person": caller.person, "asked_at": datetime.now(UTC)}
        await kit.execute(calls.insert().values(details | new))
    await events.call_requested(details)


async def listed() -> list[Call]:
    """Those that wait, oldest first, and then the latest that were made."""
    order = (calls.c.done_at.desc().nulls_first(), calls.c.id)
    rows = await kit.query(calls.select().order_by(*order).limit(MOST_LISTED))
    return [Call.model_validate(row) for row in rows]


async def count_waiting() -> int:
    waiting = sa.select(sa.func.count()).where(calls.c.done_at.is_(None))
    return int((await kit.query(waiting))[0][0])


async def finish(call_id: int, clerk: str) -> None:
    now = datetime.now(UTC)
    await kit.execute(calls.delete().where(calls.c.done_at < now - _KEPT_WHEN_DONE))
    waiting = calls.update().filter_by(id=call_id, done_at=None)
    if not await kit.execute(waiting.values(done_at=now, done_by=clerk)):
        raise kit.Conflict("Someone else has made that call meanwhile.")
