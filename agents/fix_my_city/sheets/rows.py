"""Turns one row of a spreadsheet into a complaint's columns, or says what is wrong with it."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from functools import cache
from typing import Any

from agents.fix_my_city import draft, references
from agents.fix_my_city.draft import Draft, Location
from agents.fix_my_city.records import complaints
from agents.fix_my_city.records.complaints import PRIORITIES, UNRESOLVED
from agents.fix_my_city.records.place_keys import area_key
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.sheets.columns import DATES, other_names
from agents.fix_my_city.sheets.dates import DateOrder, read_clock, read_moment
from agents.fix_my_city.text import storable
from app import kit

_LONGEST = {
    "description": draft.LONGEST_DESCRIPTION,
    "area": draft.LONGEST_PLACE,
    "city": draft.LONGEST_PLACE,
    "user_contact": draft.LONGEST_CONTACT,
    "assignee": draft.LONGEST_CONTACT,
    "incident_time": draft.LONGEST_TIME,
    "reference": 200,
}
_DEGREES = r"([-+\u2212]?\d{1,3}[.,]\d+)°?"
_PAIR = re.compile(rf"[(\[]?\s*{_DEGREES}(?:\s*[,;]\s*|\s+){_DEGREES}\s*[)\]]?")
_POINT = re.compile(rf"POINT ?\({_DEGREES} {_DEGREES}\)", re.IGNORECASE)  # longitude first
_NOTHING = frozenset(("n/a", "na", "null", "none", "nan", "-", "#n/a"))


def read_row(
    raw: Mapping[str, str], order: DateOrder | None, zone: tzinfo | None, city: str
) -> tuple[dict[str, Any], list[str]]:
    """All but the type, and a reference only if it is one of ours. Raises `ValueError`.

    With it come the keys by which it may have been stored already, its own first.
    """
    cells = {name: "" if cell.lower() in _NOTHING else storable(cell) for name, cell in raw.items()}
    location = _location(cells)
    contacts = [cells[name] for name in ("user_contact", "email", "phone") if cells[name]]
    named = (cells[name] for name in ("area", "location", "neighbourhood"))
    places = [one for one in named if one and not _coordinates_in(one)]
    spot = f"{location.latitude:.5f}, {location.longitude:.5f}" if location else ""
    cells |= {
        "description": cells["description"] or cells["issue_type"],
        "city": cells["city"] or city or city_settings().default_city or "",
        "area": next(iter(places), spot),
        "user_contact": ", ".join(dict.fromkeys(contacts)),
    }
    _check_text(cells)
    now = datetime.now(UTC)
    days = {name: _moment(name, cells[name], order, zone) for name in DATES if cells[name]}
    noticed, filed_at = days.get("incident_date"), days.get("filed_at", now)
    details = Draft(
        description=cells["description"],
        city=cells["city"],
        area=cells["area"],
        incident_date=noticed and noticed.date(),
        incident_time=read_clock(cells["incident_time"]) or cells["incident_time"] or None,
        user_contact=cells["user_contact"] or None,
    )
    row = complaints.new_row(details, location, filed_at)
    row["status"] = _one_of("statuses", cells["status"] or "open")
    if cells["priority"]:
        row["priority"] = PRIORITIES.index(_one_of("priorities", cells["priority"]))
    resolved_at = None if row["status"] in UNRESOLVED else days.get("resolved_at")
    if resolved_at and "filed_at" not in days:
        filed_at = row["filed_at"] = min(noticed or resolved_at, resolved_at)
    if resolved_at and (filed_at - resolved_at).days > 0:  # a bare date may be that day's midnight
        raise ValueError("It was resolved before it was filed.")
    reference = _our_reference(cells["reference"])
    keys = (
        [reference] if reference else _fingerprints(cells["reference"], row, days, places, contacts)
    )
    voices = _voices(cells["voices"])
    row |= {
        **complaints.resolution(filed_at, resolved_at and max(resolved_at, filed_at)),
        "updated_at": days.get("updated_at", resolved_at or filed_at),
        "reference": reference,
        "import_key": None if reference else keys[0],
        "reporter": complaints.NOBODY,
        "source": "import",
        "assignee": cells["assignee"].lower() or None,
        "voices": voices,
        "unnamed_voices": voices,
        "merged_into": _our_reference(cells["merged_into"]),
    }
    return row, keys


def _check_text(cells: dict[str, str]) -> None:
    for name in ("description", "area"):
        if not cells[name]:
            raise ValueError(f"The {name} is missing.")
    # Open311 can file a report with no city, and our own export must come back in.
    if not cells["city"] and not _our_reference(cells["reference"]):
        raise ValueError("The city is missing. Fill it in, or name one for the whole file.")
    for name, longest in _LONGEST.items():
        if len(cells[name]) > longest:
            raise ValueError(f"The {_spoken(name)} is longer than {longest:,} characters.")


def _moment(name: str, cell: str, order: DateOrder | None, zone: tzinfo | None) -> datetime:
    try:
        moment = read_moment(unicodedata.normalize("NFKC", cell), order)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=zone).astimezone(zone)
        if moment > datetime.now(UTC):
            raise ValueError("is in the future")
    except ValueError as error:
        raise ValueError(f"{_spoken(name).capitalize()}: “{cell[:40]}” {error}.") from None
    return moment


def _location(cells: dict[str, str]) -> Location | None:
    written: tuple[str, ...] | None = cells["latitude"], cells["longitude"]
    if not any(written or ()):
        written = _coordinates_in(cells["location"]) or _coordinates_in(cells["area"])
    try:
        north, east = (
            float(unicodedata.normalize("NFKC", one).replace(",", ".").replace("\u2212", "-"))
            for one in written or "00"
        )
        # Some systems write 0, 0 for a place that they do not know.
        return Location(latitude=north, longitude=east) if north or east else None
    except ValueError:
        raise ValueError("The latitude and longitude must both be numbers of degrees.") from None


def _coordinates_in(cell: str) -> tuple[str, ...] | None:
    if point := _POINT.fullmatch(cell):
        return point[2], point[1]
    return pair.groups() if (pair := _PAIR.fullmatch(cell)) else None


def _one_of(kind: str, cell: str) -> Any:
    if meant := _meanings(kind).get(kit.plain_words(cell)):
        return meant
    ours = ", ".join(map(_spoken, other_names(kind)))
    raise ValueError(f"“{cell[:40]}” is not one of the {kind}: {ours}.")


@cache
def _meanings(kind: str) -> dict[str, str]:
    return {
        kit.plain_words(name): ours
        for ours, theirs in other_names(kind).items()
        for name in (ours, _spoken(ours), *theirs)
    }


def _voices(cell: str) -> int:
    if count := re.fullmatch(r"([1-9]\d{0,5})(?:[.,]0+)?", cell or "1"):
        return int(count[1])
    raise ValueError(f"Voices: “{cell[:40]}” is not a count.")


def _our_reference(cell: str) -> str | None:
    return cell if re.fullmatch(r"[0-9]{4}-[0-9]{4}", cell) and references.is_valid(cell) else None


def _fingerprints(
    their_id: str,
    row: dict[str, Any],
    days: dict[str, datetime],
    places: list[str],
    contacts: list[str],
) -> list[str]:
    """The same for a row however its file was saved, and whatever its status has become.

    The first is stored. The rest are what earlier versions stored, with one place and one contact.
    """
    moments = [days[name] for name in ("incident_date", "filed_at") if name in days]
    dates, their_id = [f"{one:%F}" for one in moments], their_id.lower().removesuffix(".0")
    said, contact = (kit.plain_words(one) for one in (row["description"], "".join(contacts[:1])))
    if their_id:  # two files may both count from 1, so the id alone is not enough
        own = [their_id, *(dates or [said])]
    else:
        times = [f"{one:%F %R}" for one in moments]
        own = [row["area_key"], said, contact, row["incident_time"] or "", *times]
    earlier = [
        [area_key(place), *([their_id] if their_id else [said, contact, *dates])]
        for place in places
    ]
    wholes = ("\0".join([row["city_key"], *one]) for one in (["2", *own], *earlier))
    return [hashlib.sha256(whole.encode()).hexdigest() for whole in wholes]


def _spoken(name: str) -> str:
    return name.replace("_", " ")
