"""Residents who have asked to hear of a report by e-mail. A link's token is its only proof."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from agents.fix_my_city.notices import letters
from agents.fix_my_city.records import complaints, residents, views
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.tables import outbox, subscriptions
from agents.fix_my_city.settings import city_settings
from app import kit

CONFIRM_WITHIN = timedelta(days=7)
# So that nobody can use the desk to fill a stranger's mailbox.
_TO_AN_ADDRESS = kit.Limit("e-mails to that address", "5/day")
_FROM_A_CALLER = kit.Limit("requests for e-mail", "30/hour")


async def subscribe(complaint: Complaint, caller: kit.Caller, email: str) -> bool:
    """Whether the address is confirmed, as it is if this person has confirmed it before.

    Call it inside a transaction. It raises `Busy` before it has written anything.
    """
    if not city_settings().smtp_url:
        raise kit.Conflict("This desk sends no e-mail.")
    await residents.check_follows(complaint, caller.person, "get updates on")
    now, email, column = datetime.now(UTC), email.lower(), subscriptions.c
    theirs = subscriptions.select().filter_by(person=caller.person, email=email, is_confirmed=True)
    confirmed = {row.complaint_id for row in await kit.query(theirs)}
    if complaint.id in confirmed:
        return True
    if not confirmed:
        await _FROM_A_CALLER.count(caller)
        await _TO_AN_ADDRESS.count(email)
    await _end(sa.and_(column.complaint_id == complaint.id, column.person == caller.person))
    new = subscriptions.insert().values(
        token=(token := secrets.token_urlsafe(24)),
        complaint_id=complaint.id,
        person=caller.person,
        email=email,
        language=caller.language.code,
        asked_at=now,
        is_confirmed=bool(confirmed),
    )
    await kit.execute(new)
    [row] = await kit.query(subscriptions.select().filter_by(token=token))
    await (_welcome(row) if confirmed else letters.ask_to_confirm(row, complaint))
    return bool(confirmed)


async def find(token: str) -> sa.Row[Any] | None:
    column = subscriptions.c
    is_alive = sa.or_(column.is_confirmed, column.asked_at > datetime.now(UTC) - CONFIRM_WITHIN)
    rows = await kit.query(subscriptions.select().filter_by(token=token).where(is_alive))
    return rows[0] if rows else None


async def confirm(subscription: sa.Row[Any]) -> None:
    async def write() -> None:
        waiting = subscriptions.update().filter_by(token=subscription.token, is_confirmed=False)
        if await kit.execute(waiting.values(is_confirmed=True)):
            await _welcome(subscription)

    await kit.transaction(write)


async def stop(token: str) -> None:
    await _end(subscriptions.c.token == token)


async def stop_for(person: str, complaint: Complaint | None = None) -> bool:
    """About one report, or all. False if they were getting none."""
    about = [subscriptions.c.complaint_id == complaint.id] if complaint else []
    return await _end(sa.and_(subscriptions.c.person == person, *about))


async def _end(which: sa.ColumnElement[bool]) -> bool:
    """What has yet to be sent to them goes too."""

    async def write() -> bool:
        tokens = sa.select(subscriptions.c.token).where(which)
        await kit.execute(outbox.delete().where(outbox.c.token.in_(tokens)))
        return bool(await kit.execute(subscriptions.delete().where(which)))

    return await kit.transaction(write)


async def _welcome(subscription: sa.Row[Any]) -> None:
    """The reference, and where the report stands by now."""
    complaint = await complaints.with_id(subscription.complaint_id)
    shown = await views.report_for(subscription.person, complaint)
    await letters.send_news(subscription, complaint, shown.status, shown.latest_note or "")
