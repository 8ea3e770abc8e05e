"""The queue as a CSV file."""

import asyncio
from collections.abc import AsyncIterator
from datetime import date, datetime, tzinfo

from agents.fix_my_city.office.services import Visible
from agents.fix_my_city.records import queue
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.sheets.columns import EXPORTED
from app import kit


async def export(
    chosen: queue.Filter, zone: tzinfo | None, visible: Visible = None
) -> AsyncIterator[bytes]:
    yield kit.csv_lines([EXPORTED], starts_file=True)
    async for batch in queue.batches(chosen, zone, visible):
        if batch:
            yield await asyncio.to_thread(_lines, batch, zone)


def _lines(batch: list[Complaint], zone: tzinfo | None) -> bytes:
    for one in batch:
        if one.is_approximate:  # it would come back in as exact
            one.latitude = one.longitude = None
    return kit.csv_lines([_cell(getattr(one, name), zone) for name in EXPORTED] for one in batch)


def _cell(value: str | float | date | None, zone: tzinfo | None) -> str | float | None:
    if isinstance(value, datetime):
        return value.astimezone(zone).isoformat(timespec="seconds")
    return value.isoformat() if isinstance(value, date) else value
