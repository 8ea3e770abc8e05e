"""Filing a complaint, and finding one."""

import re
import uuid
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Any, Literal, TypeAlias, get_args

import sqlalchemy as sa
from pydantic import AfterValidator, BaseModel, Field, computed_field, field_validator

from agents.fix_my_city.dangers import is_dangerous
from agents.fix_my_city.draft import Draft, IssueType, Location, Status
from agents.fix_my_city.records.place_keys import place_keys
from agents.fix_my_city.records.tables import complaints, photos, supporters
from agents.fix_my_city.references import new_reference
from agents.fix_my_city.settings import city_settings
from app import kit

Priority: TypeAlias = Literal["low", "normal", "high", "urgent"]
Source: TypeAlias = Literal["resident", "open311", "import"]

PRIORITIES: tuple[Priority, ...] = get_args(Priority)
STATUSES: tuple[Status, ...] = get_args(Status)
UNRESOLVED: tuple[Status, ...] = ("open", "in_progress")
NOBODY = ""
"""The reporter of what came from a file or from another system."""
MOST_LISTED = 200

# PostgreSQL cannot store some of these, and XML can carry none.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def storable(text: str) -> str:
    return _UNPRINTABLE.sub("", text).strip()


Text: TypeAlias = Annotated[str, AfterValidator(storable)]


class Complaint(BaseModel, from_attributes=True):
    """All that staff see. `views.py` cuts it down for everyone else."""

    id: int = Field(exclude=True)
    reporter: str = Field(exclude=True)
    reference: str
    city: str
    area: str
    issue_type: IssueType
    description: str
    incident_date: date | None
    incident_time: str | None
    user_contact: str | None
    latitude: float | None
    longitude: float | None
    status: Status
    priority: Priority
    assignee: str | None
    voices: int
    merged_into: str | None
    source: Source
    version: int
    filed_at: datetime
    updated_at: datetime
    resolved_at: datetime | None

    @field_validator("priority", mode="before")
    @classmethod
    def _by_name(cls, rank: int | str) -> str:
        return PRIORITIES[rank] if isinstance(rank, int) else rank

    @computed_field  # type: ignore[prop-decorator]
    @property
    def is_overdue(self) -> bool:
        return self.status in UNRESOLVED and self.filed_at < overdue_before()


def overdue_before() -> datetime:
    return datetime.now(UTC) - timedelta(city_settings().overdue_days)


def new_row(draft: Draft, location: Location | None, filed_at: datetime) -> dict[str, Any]:
    """The columns of an open complaint, but for its reference and who filed it."""
    city, area = draft.city or "", draft.area or ""
    is_urgent = is_dangerous(draft.description or "")
    return {
        **draft.model_dump(),
        **place_keys(city, area),
        "city": city,
        "area": area,
        "latitude": location and location.latitude,
        "longitude": location and location.longitude,
        "status": "open",
        "priority": PRIORITIES.index("urgent" if is_urgent else "normal"),
        "filed_at": filed_at,
        "updated_at": filed_at,
    }


def resolution(filed_at: datetime, resolved_at: datetime | None) -> dict[str, Any]:
    """The duration is stored, because the two databases do not subtract times alike."""
    hours = (resolved_at - filed_at) / timedelta(hours=1) if resolved_at else None
    return {"resolved_at": resolved_at, "hours_to_resolve": hours}


async def file(
    draft: Draft, reporter: str, location: Location | None = None, source: Source = "resident"
) -> Complaint:
    row = new_row(draft, location, datetime.now(UTC)) | {"reporter": reporter, "source": source}
    while True:  # until a reference is free, which the first nearly always is
        reference = new_reference()
        insert = kit.insert(complaints).values(reference=reference, **row)
        if await kit.execute(insert.on_conflict_do_nothing(index_elements=["reference"])):
            return await get(reference)


async def load(statement: sa.Executable) -> list[Complaint]:
    return [Complaint.model_validate(row) for row in await kit.query(statement)]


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


async def followed_by(person: str) -> list[Complaint]:
    """Those that they filed or added their voice to, latest first."""
    filed = sa.select(complaints.c.id).filter_by(reporter=person)
    supported = sa.select(supporters.c.complaint_id).filter_by(person=person)
    theirs = complaints.select().where(complaints.c.id.in_(sa.union(filed, supported)))
    return await load(theirs.order_by(complaints.c.id.desc()).limit(MOST_LISTED))


async def move_to_account(old_person: str, new_person: str) -> None:
    """Signing in keeps what was filed before."""
    already = sa.select(supporters.c.complaint_id).filter_by(person=new_person)
    before = supporters.c.person == old_person
    for statement in (
        complaints.update().filter_by(reporter=old_person).values(reporter=new_person),
        photos.update().filter_by(person=old_person).values(person=new_person),
        supporters.delete().where(before, supporters.c.complaint_id.in_(already)),
        supporters.update().where(before).values(person=new_person),
    ):
        await kit.execute(statement)


async def forget(person: str) -> None:
    """Their reports stay with the city, with nothing that leads back to them."""
    theirs = complaints.update().filter_by(reporter=person)
    await kit.execute(theirs.values(user_contact=None))
    await kit.execute(photos.delete().filter_by(person=person, complaint_id=None))
    await move_to_account(person, f"deleted:{uuid.uuid4().hex}")
