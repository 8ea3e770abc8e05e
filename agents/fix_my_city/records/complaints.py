"""A complaint as it is stored, and finding one."""

from datetime import UTC, date, datetime, timedelta
from typing import Any, Literal, TypeAlias, get_args

import sqlalchemy as sa
from pydantic import BaseModel, Field, computed_field, field_validator

from agents.fix_my_city.dangers import names_a_danger
from agents.fix_my_city.draft import Code, Draft, Location, Status
from agents.fix_my_city.office import services
from agents.fix_my_city.records.place_keys import place_keys
from agents.fix_my_city.records.search import phone_forms
from agents.fix_my_city.records.squares import square_at
from agents.fix_my_city.records.tables import complaints, supporters
from agents.fix_my_city.references import new_reference
from agents.fix_my_city.text import storable
from app import kit

Priority: TypeAlias = Literal["low", "normal", "high", "urgent"]
Source: TypeAlias = Literal["resident", "open311", "import"]

PRIORITIES: tuple[Priority, ...] = get_args(Priority)
STATUSES: tuple[Status, ...] = get_args(Status)
UNRESOLVED: tuple[Status, ...] = ("open", "in_progress")
NOBODY = ""
"""The reporter of what came from a file or from another system."""
MOST_LISTED = 200


class Complaint(BaseModel):
    """All that staff see. `views.py` cuts it down for everyone else."""

    id: int = Field(exclude=True)
    reporter: str = Field(exclude=True)
    reference: str
    city: str
    area: str
    issue_type: Code
    type_name: str | None
    department: str
    description: str
    answers: dict[str, str] | None
    language: str
    incident_date: date | None
    incident_time: str | None
    user_contact: str | None
    latitude: float | None
    longitude: float | None
    is_approximate: bool
    """The geocoder placed it, by the name of its street."""
    status: Status
    priority: Priority
    assignee: str | None
    voices: int
    merged_into: str | None
    source: Source
    version: int
    filed_at: datetime
    due_at: datetime
    updated_at: datetime
    resolved_at: datetime | None

    @field_validator("priority", mode="before")
    @classmethod
    def _by_name(cls, rank: int | str) -> str:
        return PRIORITIES[rank] if isinstance(rank, int) else rank

    @computed_field  # type: ignore[prop-decorator]
    @property
    def is_overdue(self) -> bool:
        return self.status in UNRESOLVED and self.due_at < datetime.now(UTC)

    @property
    def location(self) -> Location | None:
        if self.latitude is None or self.longitude is None:
            return None
        return Location(latitude=self.latitude, longitude=self.longitude)


def new_row(draft: Draft, location: Location | None, filed_at: datetime) -> dict[str, Any]:
    """The columns of an open complaint, but for its reference and who filed it."""
    city, area = draft.city or "", draft.area or ""
    is_urgent = names_a_danger(draft.description or "")
    return {
        **draft.model_dump(exclude={"type_name"}),
        **place_keys(city, area),
        **located(location),
        "city": city,
        "area": area,
        "more_words": phone_forms(draft.user_contact),
        "status": "open",
        "priority": PRIORITIES.index("urgent" if is_urgent else "normal"),
        "filed_at": filed_at,
        "updated_at": filed_at,
    }


def located(location: Location | None, is_approximate: bool = False) -> dict[str, Any]:
    return {
        "latitude": location and location.latitude,
        "longitude": location and location.longitude,
        "square": location and square_at(location.latitude, location.longitude),
        "is_approximate": bool(location and is_approximate),
    }


def resolution(filed_at: datetime, resolved_at: datetime | None) -> dict[str, Any]:
    """The duration is stored, because the two databases do not subtract times alike."""
    hours = (resolved_at - filed_at) / timedelta(hours=1) if resolved_at else None
    return {"resolved_at": resolved_at, "hours_to_resolve": hours}


async def insert(row: dict[str, Any]) -> Complaint:
    while True:  # until a reference is free, which the first nearly always is
        reference = new_reference()
        statement = kit.insert(complaints).values(reference=reference, **row)
        if await kit.execute(statement.on_conflict_do_nothing(index_elements=["reference"])):
            return await get(reference)


async def load(statement: sa.Executable) -> list[Complaint]:
    rows = await kit.query(statement)
    known = await services.by_code() if rows else {}
    return [
        Complaint(
            **row._asdict(),
            type_name=(service := known[row.issue_type]).own_name,
            department=service.department,
            due_at=row.filed_at + service.deadline,
        )
        for row in rows
    ]


async def find(reference: str) -> Complaint | None:
    found = await load(complaints.select().filter_by(reference=reference))
    return found[0] if found else None


async def get(reference: str) -> Complaint:
    if complaint := await find(storable(reference)):
        return complaint
    raise kit.NotFound(f"There is no report with the reference {reference[:16]}.")


async def with_id(complaint_id: int) -> Complaint:
    return (await load(complaints.select().filter_by(id=complaint_id)))[0]


async def standing_for(complaint: Complaint) -> Complaint:
    """The complaint whose status counts: this one, or the one that it was merged into."""
    return await get(complaint.merged_into) if complaint.merged_into else complaint


def of_person(person: str) -> sa.ColumnElement[bool]:
    """Those that they filed or added their voice to."""
    filed = sa.select(complaints.c.id).filter_by(reporter=person)
    supported = sa.select(supporters.c.complaint_id).filter_by(person=person)
    return complaints.c.id.in_(sa.union(filed, supported))


async def followed_by(person: str) -> list[Complaint]:
    """Latest first."""
    theirs = complaints.select().where(of_person(person))
    return await load(theirs.order_by(complaints.c.id.desc()).limit(MOST_LISTED))


async def is_followed_by(complaint: Complaint, person: str) -> bool:
    support = supporters.select().filter_by(complaint_id=complaint.id, person=person)
    return complaint.reporter == person or bool(await kit.query(support))
