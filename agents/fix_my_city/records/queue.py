"""The staff's queue: filtered, sorted and paged."""

from collections.abc import AsyncIterator
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Annotated, Any, Literal, TypeAlias

import sqlalchemy as sa
from pydantic import BaseModel, Field

from agents.fix_my_city.draft import LONGEST_CONTACT, LONGEST_PLACE, IssueType, Status
from agents.fix_my_city.records import search
from agents.fix_my_city.records.complaints import (
    PRIORITIES,
    STATUSES,
    UNRESOLVED,
    Complaint,
    Priority,
    Text,
    load,
    overdue_before,
)
from agents.fix_my_city.records.place_keys import area_key
from agents.fix_my_city.records.tables import complaints
from app import kit

Day: TypeAlias = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2999, 1, 1))]
Sort: TypeAlias = Literal[
    "filed", "updated", "priority", "voices", "type", "area", "assignee", "status"
]

UNASSIGNED = "nobody"
_IDS_AT_A_TIME = 500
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
    issue_type: IssueType | None = None
    priority: Priority | None = None
    city: Text = Field("", max_length=LONGEST_PLACE)
    area: Text = Field("", max_length=LONGEST_PLACE)
    assignee: Text = Field("", max_length=LONGEST_CONTACT)
    """An e-mail address, or `nobody`."""
    since: Day | None = None
    until: Day | None = None
    """The first and last day of filing, in the clerk's time zone."""
    overdue: bool = False

    def conditions(self, zone: tzinfo | None) -> list[sa.ColumnElement[bool]]:
        column = complaints.c
        wanted: list[sa.ColumnElement[bool]] = []
        if self.q:
            wanted.append(search.matching(self.q))
        if self.status:
            wanted.append(column.status.in_(self.status))
        if self.issue_type:
            wanted.append(column.issue_type == self.issue_type)
        if self.priority:
            wanted.append(column.priority == PRIORITIES.index(self.priority))
        if self.city:
            wanted.append(column.city_key == kit.city_key(self.city))
        if self.area:
            wanted.append(
                column.area_key.contains(area_key(self.area) or self.area, autoescape=True)
            )
        if self.assignee:
            nobody = self.assignee == UNASSIGNED
            wanted.append(column.assignee == (None if nobody else self.assignee.lower()))
        if self.since:
            wanted.append(column.filed_at >= start_of(self.since, zone))
        if self.until:
            wanted.append(column.filed_at < start_of(self.until + timedelta(1), zone))
        if self.overdue:
            wanted += [column.status.in_(UNRESOLVED), column.filed_at < overdue_before()]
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


def start_of(day: date, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(zone)


async def page(listing: Listing, zone: tzinfo | None) -> Page:
    wanted = listing.conditions(zone)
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


async def batches(chosen: Filter, zone: tzinfo | None) -> AsyncIterator[list[Complaint]]:
    """Every match, oldest row first, holding no connection and few rows at a time."""
    last = (await kit.query(sa.select(sa.func.max(complaints.c.id))))[0][0] or 0
    wanted = complaints.select().where(*chosen.conditions(zone)).order_by(complaints.c.id)
    for first in range(1, last + 1, _IDS_AT_A_TIME):
        yield await load(wanted.where(complaints.c.id.between(first, first + _IDS_AT_A_TIME - 1)))
