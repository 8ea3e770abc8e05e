"""Finds open reports of the same problem in the same place."""

import asyncio
import math
import re

import jellyfish
import sqlalchemy as sa
from rapidfuzz import fuzz, process

from agents.fix_my_city.draft import Draft, Location
from agents.fix_my_city.records.complaints import UNRESOLVED, Complaint, load
from agents.fix_my_city.records.described import telling_words
from agents.fix_my_city.records.place_keys import place_keys
from agents.fix_my_city.records.tables import complaints
from app import kit

NEAR_METRES = 60
ROUGHLY_NEAR_METRES = 150
"""When the geocoder placed either of the two."""
FAR_METRES = 500
NEAR_HOUSE_NUMBERS = 10
_LEAST_SPELLING_LIKENESS = 92
_LEAST_LIKENESS_OF_SOUND_ALIKES = 75
_MOST_AREAS_COMPARED = 20_000
_MOST_CANDIDATES = 20
_MOST_NEARBY = 500
_METRES_IN_A_DEGREE = 111_320


async def likely(
    draft: Draft | Complaint, location: Location | None, is_approximate: bool = False
) -> list[Complaint]:
    """Latest first."""
    if not (draft.issue_type and draft.area):
        return []
    ids = await _named_alike(draft.issue_type, **place_keys(draft.city or "", draft.area))
    if location:
        ids += await _nearby(draft.issue_type, location, is_approximate)
    chosen = complaints.select().where(complaints.c.id.in_(ids)).order_by(complaints.c.id.desc())
    pin = None if is_approximate else location
    return [one for one in await load(chosen) if _may_be_the_same(draft, pin, one)]


def is_same_place(one: str, other: str) -> bool:
    """Of two area keys. "mill road" is "14 mill road,headingley", but not "mill lane"."""
    fewer, more = sorted((one.split(","), other.split(",")), key=len)
    return all(any(_is_same_name(part, another) for another in more) for part in fewer)


async def _named_alike(issue_type: str, city_key: str, area_key: str) -> list[int]:
    column = complaints.c
    in_city = (
        column.status.in_(UNRESOLVED),
        column.city_key == city_key,
        column.issue_type == issue_type,
    )
    areas = sa.select(column.area_key).where(*in_city).distinct().limit(_MOST_AREAS_COMPARED)
    known = [row.area_key for row in await kit.query(areas)]
    nearest = await asyncio.to_thread(
        lambda: process.extract(area_key, known, scorer=fuzz.WRatio, limit=_MOST_CANDIDATES)
    )
    same = [area_key, *(key for key, _score, _index in nearest if is_same_place(area_key, key))]
    ids = sa.select(column.id).where(*in_city, column.area_key.in_(same))
    return [
        row.id for row in await kit.query(ids.order_by(column.id.desc()).limit(_MOST_CANDIDATES))
    ]


async def _nearby(issue_type: str, location: Location, is_approximate: bool) -> list[int]:
    column = complaints.c
    reach = ROUGHLY_NEAR_METRES / _METRES_IN_A_DEGREE
    across = reach / math.cos(math.radians(location.latitude))
    around = sa.select(
        column.id, column.status, column.latitude, column.longitude, column.is_approximate
    ).where(
        column.latitude.between(location.latitude - reach, location.latitude + reach),
        column.longitude.between(location.longitude - across, location.longitude + across),
        column.issue_type == issue_type,
    )
    # Asked for the status as well, SQLite would read every open report instead of this square.
    rows = await kit.query(around.order_by(column.filed_at.desc()).limit(_MOST_NEARBY))
    return [
        row.id
        for row in rows
        if row.status in UNRESOLVED
        and _metres_between(location, row.latitude, row.longitude)
        <= (ROUGHLY_NEAR_METRES if is_approximate or row.is_approximate else NEAR_METRES)
    ][:_MOST_CANDIDATES]


def _metres_between(location: Location, latitude: float, longitude: float) -> float:
    east = (longitude - location.longitude) * math.cos(math.radians(location.latitude))
    return math.hypot(latitude - location.latitude, east) * _METRES_IN_A_DEGREE


def _may_be_the_same(draft: Draft | Complaint, pin: Location | None, other: Complaint) -> bool:
    theirs = None if other.is_approximate else other.location
    if pin and theirs and _metres_between(pin, theirs.latitude, theirs.longitude) > FAR_METRES:
        return False
    if draft.issue_type != "other":
        return True
    # A fallen tree and graffiti have a type and a street in common, and nothing else.
    places = telling_words(f"{draft.area} {draft.city} {other.area} {other.city}")
    return bool(telling_words(draft.description or "") & telling_words(other.description) - places)


def _is_same_name(one: str, other: str) -> bool:
    (house, name), (other_house, other_name) = _house_and_name(one), _house_and_name(other)
    if house and other_house and abs(house - other_house) > NEAR_HOUSE_NUMBERS:
        return False
    if re.findall(r"\d+", name) != re.findall(r"\d+", other_name):
        return False  # 4th Cross is not 5th Cross
    sounds_alike = name.isascii() and jellyfish.metaphone(name) == jellyfish.metaphone(other_name)
    least = _LEAST_LIKENESS_OF_SOUND_ALIKES if sounds_alike else _LEAST_SPELLING_LIKENESS
    return fuzz.ratio(name, other_name) >= least


def _house_and_name(part: str) -> tuple[int | None, str]:
    house = re.match(r"(\d{1,6})[a-z]? (?=\S+ )", part)
    name = part[house.end() :] if house else part
    return int(house[1]) if house else None, name.replace(" ", "")
