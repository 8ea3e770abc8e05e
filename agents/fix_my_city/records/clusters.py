"""The filtered queue as it lies on a map."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from agents.fix_my_city.records import squares
from agents.fix_my_city.records.squares import Bounds
from agents.fix_my_city.records.tables import complaints
from app import kit

MOST_CLUSTERS = 150
_FRAMED = 200


class Cluster(BaseModel):
    latitude: float
    longitude: float
    count: int
    first_square: int
    last_square: int
    """The queue takes these two, to list what is in it."""


class Clusters(BaseModel):
    bounds: Bounds | None
    clusters: list[Cluster]
    unplaced: int
    """How many of the matching reports have no coordinates."""


async def within(bounds: Bounds | None, wanted: Sequence[sa.ColumnElement[bool]]) -> Clusters:
    """Without bounds, they are those of the latest reports."""
    # As one opaque condition, or SQLite would go by another index, once for each square.
    matching = [sa.case((sa.and_(*wanted), 1), else_=0) == 1] if wanted else []
    square = complaints.c.square
    unplaced = await kit.query(sa.select(sa.func.count()).where(square.is_(None), *matching))
    bounds = bounds or await _around_the_latest(matching)
    ranges = squares.covering(bounds, MOST_CLUSTERS) if bounds else []
    clusters = await _counted(ranges, matching) if ranges else []
    return Clusters(bounds=bounds, clusters=clusters, unplaced=unplaced[0][0])


async def _counted(
    ranges: list[tuple[int, int]], matching: list[sa.ColumnElement[bool]]
) -> list[Cluster]:
    square = complaints.c.square
    ends = (sa.column("low", sa.BigInteger), sa.column("high", sa.BigInteger))
    grid = sa.values(*ends, name="grid").data(ranges).cte()
    inside = sa.select(square).where(square.between(grid.c.low, grid.c.high), *matching)
    figures = (
        inside.with_only_columns(sa.func.count()),
        inside.order_by(square).limit(1),
        inside.order_by(square.desc()).limit(1),
    )
    rows: Sequence[Any] = await kit.query(
        sa.select(*(one.correlate(grid).scalar_subquery() for one in figures)).select_from(grid)
    )
    return [
        Cluster(latitude=north, longitude=east, count=count, first_square=first, last_square=last)
        for count, first, last in rows
        if count
        for north, east in [squares.middle_of(first, last)]
    ]


async def _around_the_latest(matching: list[sa.ColumnElement[bool]]) -> Bounds | None:
    column = complaints.c
    latest = sa.select(column.latitude, column.longitude).order_by(column.id.desc()).limit(_FRAMED)
    if not (rows := await kit.query(latest.where(column.longitude.is_not(None), *matching))):
        return None
    norths, easts = zip(*rows, strict=True)
    return Bounds(south=min(norths), west=min(easts), north=max(norths), east=max(easts))
