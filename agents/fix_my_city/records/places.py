"""Approximate coordinates for the name of a place.

A turn only reads what is known, or leaves the name here; `geocoder.py` asks in the background.
"""

from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from agents.fix_my_city.draft import Location
from agents.fix_my_city.records.complaints import UNRESOLVED, located
from agents.fix_my_city.records.place_keys import place_keys
from agents.fix_my_city.records.tables import complaints, places
from agents.fix_my_city.settings import city_settings
from app import kit

# Nominatim's usage policy allows one request a second, from all of a city's servers together.
BETWEEN_REQUESTS = timedelta(seconds=1.1)
_UNTIL_ANOTHER_TRY = timedelta(minutes=10)


async def find(city: str | None, area: str | None) -> Location | None:
    if not (city_settings().geocoder_url and city and area):
        return None
    keys = place_keys(city, area)
    for row in await kit.query(places.select().filter_by(**keys)):
        is_found = row.latitude is not None
        return Location.model_validate(row, from_attributes=True) if is_found else None
    words = f"{kit.without_contacts(area)}, {city}"
    wanted = kit.insert(places).values(**keys, words=words, due_at=datetime.now(UTC))
    await kit.execute(wanted.on_conflict_do_nothing())
    return None


async def claim() -> sa.Row[Any] | None:
    """The place to ask about now: the latest, since its resident may still be talking."""
    now, other = datetime.now(UTC), places.alias()
    due = places.select().where(places.c.due_at <= now).order_by(places.c.due_at.desc())
    for row in await kit.query(due.limit(1)):
        ours = places.update().filter_by(
            city_key=row.city_key, area_key=row.area_key, due_at=row.due_at
        )
        ours = ours.where(~sa.exists().where(other.c.asked_at > now - BETWEEN_REQUESTS))
        if await kit.execute(ours.values(asked_at=now, due_at=now + _UNTIL_ANOTHER_TRY)):
            return row
    return None


async def record(place: sa.Row[Any], location: Location | None) -> None:
    """Open reports there that have no coordinates get these."""
    keys = {"city_key": place.city_key, "area_key": place.area_key}

    async def write() -> None:
        found = location.model_dump() if location else {}
        await kit.execute(places.update().filter_by(**keys).values(due_at=None, **found))
        there = complaints.update().filter_by(**keys, square=None)
        there = there.where(complaints.c.status.in_(UNRESOLVED))
        await kit.execute(there.values(located(location, is_approximate=True)))

    await kit.transaction(write)
