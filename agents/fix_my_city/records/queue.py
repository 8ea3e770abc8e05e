"""The staff's queue: filtered, sorted and paged."""

from collections.abc import AsyncIterator, Iterable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated, Any, Literal, TypeAlias

import sqlalchemy as sa
from pydantic import BaseModel, Field

from agents.fix_my_city.draft import LONGEST_CONTACT, LONGEST_PLACE, Code, Status
from agents.fix_my_city.office import services
from agents.fix_my_city.office.services import Service, Visible
from agents.fix_my_city.records import search
from agents.fix_my_city.records.complaints import (
    PRIORITIES,
    STATUSES,
    UNRESOLVED,
    Complaint,
    Priority,
    load,
)
from agents.fix_my_city.records.place_keys import area_key
from agents.fix_my_city.records.tables import complaints
from agents.fix_my_city.text import Text
from app import kit

Day: TypeAlias = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2999, 1, 1))]
Square: TypeAlias = Annotated[int, Field(ge=0, lt=2**48)]
Sort: TypeAlias = Literal[
    "filed", "updated", "priority", "voices", "type", "area", "assignee", "status"
]

UNASSIGNED = "nobody"
_IDS_AT_A_TIME = 500
_MOST_ASSIGNEES = 500
_SORTED_BY: dict[Sort, sa.ColumnElement[Any]] = {
    "filed": complaints.c.filed_at,
    "updated": complaints.c.updated_at,
    "priority": complaints.c.priority,
    "voices": complaints.c.voices,
    "type": complaints.c.issue_type,
    "area": complaints.c.area_key,
    "assignee": sa.func.coalesce(complaints.c.assignee, ""),
    "status": sa.case({one: rank for rank, one in enumerate(STATUSES)}, value=complaints.c.status),
}


class Filter(BaseModel):
    q: Text = Field("", max_length=500)
    status: list[Status] = Field(default_factory=list)
    issue_type: Code | None = None
    department: Text = Field("", max_length=LONGEST_PLACE)
    priority: Priority | None = None
    city: Text = Field("", max_length=LONGEST_PLACE)
    area: Text = Field("", max_length=LONGEST_PLACE)
    exact_place: bool = False
    """Whether `city` and `area` are the whole of the place, as in the dashboard's bars."""
    first_square: Square | None = None
    last_square: Square | None = None
    """Those of a cluster on the map."""
    assignee: Text = Field("", max_length=LONGEST_CONTACT)
    """An e-mail address, or `nobody`."""
    since: Day | None = None
    until: Day | None = None
    """The first and last day of filing, in the clerk's time zone."""
    resolved_since: Day | None = None
    overdue: bool = False

    async def conditions(
        self, zone: tzinfo | None, visible: Visible
    ) -> list[sa.ColumnElement[bool]]:
        column = complaints.c
        wanted = [*only(visible), *self._place()]
        if self.department:
            name, known = self.department.casefold(), (await services.by_code()).values()
            wanted += only([one.code for one in known if one.department.casefold() == name])
        if self.q:
            wanted.append(search.matching(self.q))
        if self.status:
            wanted.append(column.status.in_(self.status))
        if self.issue_type:
            wanted.append(column.issue_type == self.issue_type)
        if self.priority:
            wanted.append(column.priority == PRIORITIES.index(self.priority))
        if self.assignee:
            nobody = self.assignee == UNASSIGNED
            wanted.append(column.assignee == (None if nobody else self.assignee.lower()))
        if self.since:
            wanted.append(column.filed_at >= start_of(self.since, zone))
        if self.until:
            wanted.append(column.filed_at < start_of(self.until + timedelta(1), zone))
        if self.resolved_since:
            wanted.append(column.resolved_at >= start_of(self.resolved_since, zone))
        if self.overdue:
            wanted += [column.status.in_(UNRESOLVED), is_late((await services.by_code()).values())]
        return wanted

    def _place(self) -> list[sa.ColumnElement[bool]]:
        column, key = complaints.c, area_key(self.area)
        wanted: list[sa.ColumnElement[bool]] = []
        if self.city or self.exact_place:
            wanted.append(column.city_key == kit.city_key(self.city)[:LONGEST_PLACE])
        if self.exact_place:
            wanted.append(column.area_key == key)
        elif self.area:
            wanted.append(column.area_key.contains(key or self.area, autoescape=True))
        if self.first_square is not None and self.last_square is not None:
            wanted.append(column.square.between(self.first_square, self.last_square))
        return wanted


class Listing(Filter):
    sort: Sort = "filed"
    descending: bool = True
    page: int = Field(1, ge=1, le=1_000_000)
    page_size: int = Field(25, ge=1, le=200)


class Page(BaseModel):
    total: int
    page: int
    """The last page, if the one asked for is past the end."""
    pages: int
    complaints: list[Complaint]


def only(visible: Visible) -> list[sa.ColumnElement[bool]]:
    return [] if visible is None else [complaints.c.issue_type.in_(visible)]


def is_late(known: Iterable[Service]) -> sa.ColumnElement[bool]:
    """Whether a report's deadline has passed, whatever its status."""
    now, column = datetime.now(UTC), complaints.c
    limits = {one.code: sa.literal(now - one.deadline, kit.Moment) for one in known}
    return column.filed_at < sa.case(limits, value=column.issue_type)


def start_of(day: date, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(zone)


async def page(listing: Listing, zone: tzinfo | None, visible: Visible = None) -> Page:
    wanted = await listing.conditions(zone, visible)
    counting = sa.select(sa.func.count()).select_from(complaints).where(*wanted)
    total = (await kit.query(counting))[0][0]
    pages = max(1, -(-total // listing.page_size))
    number = min(listing.page, pages)
    keys = (_SORTED_BY[listing.sort], complaints.c.id)
    order = [key.desc() if listing.descending else key.asc() for key in keys]
    # The ids come from an index alone; only one page of whole rows is read.
    ids = sa.select(complaints.c.id).where(*wanted).order_by(*order)
    ids = ids.limit(listing.page_size).offset((number - 1) * listing.page_size)
    rows = await load(complaints.select().where(complaints.c.id.in_(ids)).order_by(*order))
    return Page(total=total, page=number, pages=pages, complaints=rows)


async def batches(
    chosen: Filter, zone: tzinfo | None, visible: Visible
) -> AsyncIterator[list[Complaint]]:
    """Every match, oldest row first, holding no connection and few rows at a time."""
    last = (await kit.query(sa.select(sa.func.max(complaints.c.id))))[0][0] or 0
    wanted = (
        complaints.select().where(*await chosen.conditions(zone, visible)).order_by(complaints.c.id)
    )
    for first in range(1, last + 1, _IDS_AT_A_TIME):
        yield await load(wanted.where(complaints.c.id.between(first, first + _IDS_AT_A_TIME - 1)))


async def count_urgent(visible: Visible) -> int:
    urgent = Filter.model_validate({"priority": "urgent", "status": ["open"]})
    counting = sa.select(sa.func.count()).where(*await urgent.conditions(None, visible))
    return int((await kit.query(counting))[0][0])


async def assignees(visible: Visible) -> list[str]:
    """Whoever has a report, though they may have left the staff."""
    named = sa.select(complaints.c.assignee).where(complaints.c.assignee > "", *only(visible))
    return sorted(row.assignee for row in await kit.query(named.distinct().limit(_MOST_ASSIGNEES)))
