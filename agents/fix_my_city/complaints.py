"""Filed complaints."""

from datetime import UTC, date, datetime
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from agents.fix_my_city.draft import LONGEST_PLACE, Draft, IssueType
from agents.fix_my_city.references import new_reference
from app import kit

MOST_LISTED = 100

table = sa.Table(
    "complaints",
    kit.metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("reference", sa.String(16), nullable=False, unique=True),
    sa.Column("reporter", sa.String(160), nullable=False),
    sa.Column("city", sa.String(LONGEST_PLACE), nullable=False),
    sa.Column("area", sa.String(LONGEST_PLACE), nullable=False),
    sa.Column("issue_type", sa.String(16), nullable=False),
    sa.Column("description", sa.Text, nullable=False),
    sa.Column("incident_date", sa.Date),
    sa.Column("incident_time", sa.String(32)),
    sa.Column("user_contact", sa.String(320)),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("filed_at", kit.Moment, nullable=False),
    sa.Index(None, "reporter", "id"),
)


class Complaint(BaseModel, from_attributes=True):
    reference: str
    city: str
    area: str
    issue_type: IssueType
    description: str
    incident_date: date | None
    incident_time: str | None
    status: Literal["open", "in_progress", "resolved", "closed"]
    filed_at: datetime


async def file(draft: Draft, reporter: str) -> str:
    """Returns the new complaint's reference."""
    while await find(reference := new_reference()):
        continue
    row = {"reporter": reporter, "status": "open", "filed_at": datetime.now(UTC)}
    await kit.execute(table.insert().values(reference=reference, **row, **draft.model_dump()))
    return reference


async def find(reference: str) -> Complaint | None:
    rows = await kit.query(table.select().filter_by(reference=reference))
    return Complaint.model_validate(rows[0]) if rows else None


async def filed_by(reporter: str) -> list[Complaint]:
    """Latest first."""
    own = table.select().filter_by(reporter=reporter).order_by(table.c.id.desc())
    return [Complaint.model_validate(row) for row in await kit.query(own.limit(MOST_LISTED))]
