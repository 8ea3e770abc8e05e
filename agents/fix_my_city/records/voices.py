"""How many people are behind a report. It is counted afresh after each change, never added up."""

import sqlalchemy as sa

from agents.fix_my_city.records.complaints import NOBODY
from agents.fix_my_city.records.tables import complaints, supporters
from app import kit

_LOCK = 0x766F69636573


async def take_turns() -> None:
    """Whatever joins, merges or separates reports begins its transaction with this.

    SQLite has one writer anyway. On PostgreSQL, locks on the rows of two groups could deadlock.
    """
    if not kit.is_sqlite():
        await kit.query(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))


def group_of(reference: str) -> sa.ColumnElement[bool]:
    """A report and those that were merged into it."""
    return sa.or_(complaints.c.reference == reference, complaints.c.merged_into == reference)


async def recount(*references: str | None) -> None:
    for reference in filter(None, dict.fromkeys(references)):
        column, in_group = complaints.c, group_of(reference)
        people = sa.union(
            sa.select(column.reporter).where(in_group, column.reporter != NOBODY),
            sa.select(supporters.c.person).join(complaints).where(in_group),
        )
        named = sa.select(sa.func.count()).select_from(people.subquery())
        unnamed = sa.select(sa.func.sum(column.unnamed_voices)).where(in_group)
        [counts] = await kit.query(sa.select(named.scalar_subquery(), unnamed.scalar_subquery()))
        counted = complaints.update().filter_by(reference=reference)
        await kit.execute(counted.values(voices=sum(counts)))
