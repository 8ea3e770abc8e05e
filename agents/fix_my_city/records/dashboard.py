"""The figures behind the dashboard's charts. Each is counted from an index alone."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta, tzinfo
from itertools import pairwise
from typing import Literal, TypeAlias

import sqlalchemy as sa
from pydantic import BaseModel

from agents.fix_my_city.office import services
from agents.fix_my_city.office.services import Visible
from agents.fix_my_city.records.complaints import UNRESOLVED
from agents.fix_my_city.records.queue import only, start_of
from agents.fix_my_city.records.tables import complaints
from app import kit

Step: TypeAlias = Literal["day", "week", "month"]

MOST_AREAS = 10
_STEPS_SHOWN: dict[Step, int] = {"day": 30, "week": 13, "month": 12}
_BANDS_IN_DAYS = (0, 1, 3, 7, 14, 30)

_column = complaints.c
_is_open = _column.status.in_(UNRESOLVED)
_is_resolved = _column.status == "resolved"


class Area(BaseModel):
    city: str
    area: str
    open: int


class Period(BaseModel):
    start: date
    filed: int
    resolved: int


class Band(BaseModel):
    from_days: int
    resolved: int


class Dashboard(BaseModel):
    open: int
    overdue: int
    unassigned: int
    open_by_type: dict[str, int]
    open_by_department: dict[str, int]
    open_by_area: list[Area]
    over_time: list[Period]
    time_to_resolve: list[Band]
    median_hours: float | None


async def dashboard(step: Step, zone: tzinfo | None, visible: Visible = None) -> Dashboard:
    starts = _starts(step, datetime.now().astimezone(zone).date())
    edges = [start_of(day, zone) for day in starts]
    filed, resolved = [
        await _counts(
            sa.and_(moment >= start, moment < end, *more, *only(visible))
            for start, end in pairwise(edges)
        )
        for moment, more in ((_column.filed_at, []), (_column.resolved_at, [_is_resolved]))
    ]
    now, known = datetime.now(UTC), (await services.by_code()).values()
    shown = [one for one in known if visible is None or one.code in visible]
    of_each = [sa.and_(_is_open, _column.issue_type == one.code) for one in shown]
    by_type = await _counts(of_each)
    overdue = await _counts(
        sa.and_(is_its, _column.filed_at < now - one.deadline)
        for is_its, one in zip(of_each, shown, strict=True)
    )
    [unassigned] = await _counts([sa.and_(_is_open, _column.assignee.is_(None), *only(visible))])
    by_department: Counter[str] = Counter()
    for service, count in zip(shown, by_type, strict=True):
        by_department[service.department] += count
    bands, median_hours = await _time_to_resolve(edges[0], visible)
    return Dashboard(
        open=sum(by_type),
        overdue=sum(overdue),
        unassigned=unassigned,
        open_by_type={
            one.code: count
            for one, count in zip(shown, by_type, strict=True)
            if count or one.is_offered
        },
        open_by_department=by_department,
        open_by_area=await _busiest_areas(visible),
        over_time=[
            Period(start=start, filed=new, resolved=done)
            for start, new, done in zip(starts[:-1], filed, resolved, strict=True)
        ],
        time_to_resolve=bands,
        median_hours=median_hours,
    )


def _starts(step: Step, today: date) -> list[date]:
    """The first day of each period shown, and of the one after the present."""
    offsets = range(1 - _STEPS_SHOWN[step], 2)
    if step == "day":
        return [today + timedelta(offset) for offset in offsets]
    if step == "week":
        return [today + timedelta(7 * offset - today.weekday()) for offset in offsets]
    months = (today.year * 12 + today.month - 1 + offset for offset in offsets)
    return [date(month // 12, month % 12 + 1, 1) for month in months]


async def _counts(conditions: Iterable[sa.ColumnElement[bool]]) -> list[int]:
    counts = [sa.select(sa.func.count()).where(one).scalar_subquery() for one in conditions]
    return list((await kit.query(sa.select(*counts)))[0]) if counts else []


async def _busiest_areas(visible: Visible) -> list[Area]:
    busiest = (
        sa.select(sa.func.count().label("open"), sa.func.max(_column.id).label("latest"))
        .where(_is_open, *only(visible))
        .group_by(_column.city_key, _column.area_key)
        .order_by(sa.desc("open"), sa.desc("latest"))
        .limit(MOST_AREAS)
        .subquery()
    )
    # Each is named as its latest report spells it.
    named = sa.select(_column.city, _column.area, busiest.c.open).join_from(
        busiest, complaints, _column.id == busiest.c.latest
    )
    rows = await kit.query(named.order_by(busiest.c.open.desc(), _column.area))
    return [Area.model_validate(row, from_attributes=True) for row in rows]


async def _time_to_resolve(since: datetime, visible: Visible) -> tuple[list[Band], float | None]:
    hours = _column.hours_to_resolve
    is_recent = sa.and_(_is_resolved, _column.resolved_at >= since, *only(visible))
    limits = [*(24.0 * days for days in _BANDS_IN_DAYS), float("inf")]
    counts = await _counts(
        sa.and_(hours >= least, hours < most, is_recent) for least, most in pairwise(limits)
    )
    bands = [
        Band(from_days=days, resolved=count)
        for days, count in zip(_BANDS_IN_DAYS, counts, strict=True)
    ]
    if not (total := sum(counts)):
        return bands, None
    # The counts say which band the middle is in, so the earlier bands need not be read again.
    before, band = (total - 1) // 2, 0
    while before >= counts[band]:
        before, band = before - counts[band], band + 1
    ordered = sa.select(hours).where(hours.between(limits[band], limits[-1]), is_recent)
    middle = await kit.query(ordered.order_by(hours).offset(before).limit(2 - total % 2))
    return bands, sum(row[0] for row in middle) / len(middle) if middle else None
