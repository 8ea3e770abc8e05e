"""Turns one row of a spreadsheet into a complaint's columns, or says what is wrong with it."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from datetime import UTC, datetime, tzinfo
from typing import Any, TypeVar

from agents.fix_my_city import draft, references
from agents.fix_my_city.draft import Draft, Location, Status
from agents.fix_my_city.records import complaints
from agents.fix_my_city.records.complaints import PRIORITIES, UNRESOLVED, storable
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.sheets.columns import DATES, REQUIRED
from agents.fix_my_city.sheets.dates import DateOrder, read_clock, read_moment
from app import kit

T = TypeVar("T")


_LONGEST = {
    "description": draft.LONGEST_DESCRIPTION,
    "area": draft.LONGEST_PLACE,
    "city": draft.LONGEST_PLACE,
    "user_contact": draft.LONGEST_CONTACT,
    "assignee": draft.LONGEST_CONTACT,
    "incident_time": draft.LONGEST_TIME,
    "reference": 200,
}
_STATUSES: dict[str, Status] = {
    **dict.fromkeys(("open", "", "new", "pending", "reopened", "received"), "open"),
    **dict.fromkeys(("in progress", "inprogress", "assigned", "acknowledged"), "in_progress"),
    **dict.fromkeys(("resolved", "fixed", "done", "completed", "complete"), "resolved"),
    **dict.fromkeys(("closed", "rejected", "duplicate", "cancelled"), "closed"),
}
_PRIORITIES = {name: rank for rank, name in enumerate(PRIORITIES)} | {"medium": 1, "critical": 3}
_NOTHING = frozenset(("n/a", "na", "null", "none", "nan", "-", "#n/a"))


def read_row(
    raw: Mapping[str, str], order: DateOrder | None, zone: tzinfo | None
) -> dict[str, Any]:
    """All but the type, and a reference only if it is one of ours. Raises `ValueError`."""
    cells = {name: "" if cell.lower() in _NOTHING else storable(cell) for name, cell in raw.items()}
    cells["city"] = cells["city"] or city_settings().default_city or ""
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
    row = complaints.new_row(details, _location(cells), filed_at)
    row["status"] = _one_of("status", cells["status"], _STATUSES)
    if cells["priority"]:
        row["priority"] = _one_of("priority", cells["priority"], _PRIORITIES)
    resolved_at = None if row["status"] in UNRESOLVED else days.get("resolved_at")
    if resolved_at and "filed_at" not in days:
        filed_at = row["filed_at"] = min(noticed or resolved_at, resolved_at)
    if resolved_at and (filed_at - resolved_at).days > 0:  # a bare date may be that day's midnight
        raise ValueError("It was resolved before it was filed.")
    reference = _our_reference(cells["reference"])
    return row | {
        **complaints.resolution(filed_at, resolved_at and max(resolved_at, filed_at)),
        "updated_at": days.get("updated_at", resolved_at or filed_at),
        "reference": reference,
        "import_key": None if reference else _fingerprint(cells["reference"], row, days),
        "reporter": complaints.NOBODY,
        "source": "import",
        "assignee": cells["assignee"].lower() or None,
        "voices": _voices(cells["voices"]),
        "merged_into": _our_reference(cells["merged_into"]),
    }


def _check_text(cells: dict[str, str]) -> None:
    for name in REQUIRED:
        if not cells[name]:
            raise ValueError(f"The {name} is missing.")
    # Open311 can file a report with no city, and our own export must come back in.
    if not cells["city"] and not _our_reference(cells["reference"]):
        raise ValueError("The city is missing. Fill it in, or set MAATU_DEFAULT_CITY.")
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
    written = cells["latitude"], cells["longitude"]
    if not any(written):
        return None
    try:
        north, east = (float(one.replace(",", ".").replace("\u2212", "-")) for one in written)
        return Location(latitude=north, longitude=east)
    except ValueError:
        raise ValueError("The latitude and longitude must both be numbers of degrees.") from None


def _one_of(name: str, cell: str, meanings: Mapping[str, T]) -> T:
    if (words := kit.plain_words(cell)) in meanings:
        return meanings[words]
    ours = ", ".join(map(_spoken, complaints.STATUSES if name == "status" else PRIORITIES))
    raise ValueError(f"The {name} “{cell[:40]}” is not one of: {ours}.")


def _voices(cell: str) -> int:
    if count := re.fullmatch(r"([1-9]\d{0,5})(?:[.,]0+)?", cell or "1"):
        return int(count[1])
    raise ValueError(f"Voices: “{cell[:40]}” is not a count.")


def _our_reference(cell: str) -> str | None:
    return cell if re.fullmatch(r"[0-9]{4}-[0-9]{4}", cell) and references.is_valid(cell) else None


def _fingerprint(their_id: str, row: dict[str, Any], days: dict[str, datetime]) -> str:
    """The same for a row however its file was saved, and whatever its status has become."""
    dates = [f"{days[name]:%F}" for name in ("incident_date", "filed_at") if name in days]
    said = [kit.plain_words(row[name] or "") for name in ("description", "user_contact")]
    telling = [their_id.lower().removesuffix(".0")] if their_id else [*said, *dates]
    whole = "\0".join([row["city_key"], row["area_key"], *telling])
    return hashlib.sha256(whole.encode()).hexdigest()


def _spoken(name: str) -> str:
    return name.replace("_", " ")
