"""Messages wait here, written in the transaction of the change that they tell of.

A row goes only once it has been delivered, so each arrives at least once, whatever is killed.
"""

import uuid
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, TypeAlias

import sqlalchemy as sa
from pydantic import BaseModel

from agents.fix_my_city.office.services import Visible
from agents.fix_my_city.records.tables import complaints, outbox
from agents.fix_my_city.text import one_line
from app import kit

Channel: TypeAlias = Literal["mail", "webhook"]
Send: TypeAlias = Callable[[str, dict[str, Any]], Awaitable[None]]

MOST_LISTED = 200
# Longer than any attempt, so that no other server takes a message while one is sending it.
LEASE = timedelta(seconds=90)
_FIRST_WAIT_S, _LONGEST_WAIT_S = 5, 900
_LONGEST_ERROR = 300


class Undelivered(Exception):
    def __init__(self, cause: str, is_final: bool = False) -> None:
        super().__init__(cause)
        self.is_final = is_final


class Failure(BaseModel, from_attributes=True):
    id: int
    channel: Channel
    address: str
    reference: str
    written_at: datetime
    due_at: datetime | None
    """When it is tried again. Null when it was refused, and waits for staff."""
    attempts: int
    error: str


async def add(
    channel: Channel,
    reference: str,
    content: dict[str, Any],
    address: str = "",
    token: str | None = None,
) -> None:
    now = datetime.now(UTC)
    # The id stays the same through every attempt, so that a repeat can be known for one.
    content = {"id": uuid.uuid4().hex, "at": now.isoformat(timespec="seconds"), **content}
    about = {"channel": channel, "reference": reference, "address": address, "token": token}
    await kit.execute(
        outbox.insert().values(**about, content=content, written_at=now, due_at=now, attempts=0)
    )


async def send_the_next(channel: Channel, send: Send) -> bool:
    """Whether one was delivered."""
    if not (message := await _claim(channel)):
        return False
    try:
        await send(message.address, message.content)
    except Undelivered as failure:
        wait = timedelta(seconds=min(_FIRST_WAIT_S * 2**message.attempts, _LONGEST_WAIT_S))
        failed = {
            "attempts": message.attempts + 1,
            "error": one_line(str(failure))[:_LONGEST_ERROR],
            "due_at": None if failure.is_final else datetime.now(UTC) + wait,
        }
        await kit.execute(outbox.update().filter_by(id=message.id).values(failed))
        return False
    await kit.execute(outbox.delete().filter_by(id=message.id))
    return True


async def failures(visible: Visible) -> list[Failure]:
    failed = outbox.select().where(*_failed(visible)).order_by(outbox.c.id.desc())
    return [Failure.model_validate(row) for row in await kit.query(failed.limit(MOST_LISTED))]


async def count_failures(visible: Visible) -> int:
    return int((await kit.query(sa.select(sa.func.count()).where(*_failed(visible))))[0][0])


async def retry(visible: Visible) -> None:
    await kit.execute(outbox.update().where(*_failed(visible)).values(due_at=datetime.now(UTC)))


async def discard(message_id: int, visible: Visible) -> None:
    await kit.execute(outbox.delete().filter_by(id=message_id).where(*_failed(visible)))


def _failed(visible: Visible) -> list[sa.ColumnElement[bool]]:
    if visible is None:
        return [outbox.c.error.is_not(None)]
    column = complaints.c
    is_theirs = sa.exists().where(
        column.reference == outbox.c.reference, column.issue_type.in_(visible)
    )
    return [outbox.c.error.is_not(None), is_theirs]


async def _claim(channel: Channel) -> sa.Row[Any] | None:
    """Messages about one report to one address keep their order."""
    now, earlier = datetime.now(UTC), outbox.alias()
    is_behind = sa.exists().where(
        *(earlier.c[name] == outbox.c[name] for name in ("reference", "address")),
        earlier.c.id < outbox.c.id,
        earlier.c.due_at.is_not(None),
    )
    due = outbox.select().filter_by(channel=channel).where(outbox.c.due_at <= now, ~is_behind)
    for row in await kit.query(due.order_by(outbox.c.due_at).limit(1)):
        unclaimed = outbox.update().filter_by(id=row.id, due_at=row.due_at)
        if await kit.execute(unclaimed.values(due_at=now + LEASE)):
            return row
    return None
