"""The queue as a CSV file."""

import asyncio
from collections.abc import AsyncIterator
from datetime import date, datetime, tzinfo

from agents.fix_my_city.records import queue
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.sheets.columns import COLUMNS
from app import kit


async def export(chosen: queue.Filter, zone: tzinfo | None) -> AsyncIterator[bytes]:
    yield kit.csv_lines([COLUMNS], starts_file=True)
    async for batch in queue.batches(chosen, zone):
        if batch:
            yield await asyncio.to_thread(_lines, batch, zone)


def _lines(batch: list[Complaint], zone: tzinfo | None) -> bytes:
    return kit.csv_lines([_cell(getattr(one, name), zone) for name in COLUMNS] for one in batch)


def _cell(value: str | float | date | None, zone: tzinfo | None) -> str | float | None:
    if isinstance(value, datetime):
        return value.astimezone(zone).isoformat(timespec="seconds")
    return value.isoformat() if isinstance(value, date) else value
