"""Complaints as Open311 GeoReport v2 has them. No contact is ever among a request's fields."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from agents.fix_my_city import references
from agents.fix_my_city.draft import LONGEST_ANSWER, LONGEST_CONTACT, LONGEST_PLACE, Draft, Location
from agents.fix_my_city.office import services
from agents.fix_my_city.office.services import Service
from agents.fix_my_city.records import complaints, history, intake, tables
from agents.fix_my_city.records.complaints import UNRESOLVED, Complaint
from agents.fix_my_city.settings import city_settings
from app import kit

MOST_RECORDS = 1000
LONGEST_SPAN = timedelta(days=90)
LONGEST_DESCRIPTION = 4000

_BUILT_IN = {
    "pothole": ("A hole or other damage in a road", "road,crater,surface"),
    "garbage": ("Dumped or uncollected waste", "rubbish,litter,bins"),
    "streetlight": ("A street light that is out or faulty", "lamp,dark"),
    "water": ("Leaks, supply, drains and flooding", "leak,drain,sewage"),
    "noise": ("Loud music, works or machines", "loud,music,construction"),
    "other": ("Any other problem in a public place", "graffiti,tree,parking"),
}


async def service_list() -> list[dict[str, Any]]:
    return [
        {
            "service_code": code,
            "service_name": service.name,
            "description": description,
            "metadata": bool(service.questions),
            "type": "realtime",
            "keywords": keywords,
            "group": service.department,
        }
        for code, service in (await services.offered()).items()
        for description, keywords in [_BUILT_IN.get(code) or (service.examples[0], "")]
    ]


async def definition(code: str) -> dict[str, Any]:
    service = _named(code, await services.offered())
    attributes = [
        {
            "variable": True,
            "code": services.code_for(question),
            "datatype": "text",
            "required": False,
            "datatype_description": None,
            "order": order,
            "description": question,
        }
        for order, question in enumerate(service.questions, 1)
    ]
    return {"service_code": service.code, "attributes": attributes}


def _named(code: str, known: Mapping[str, Service]) -> Service:
    if service := known.get(code.strip().lower()):
        return service
    raise kit.NotFound(f"Unknown service_code. The codes are: {', '.join(known)}.")


async def file(form: Mapping[str, str]) -> str:
    if "service_code" not in form:
        raise kit.BadInput("service_code is required.")
    service = _named(form["service_code"], await services.offered())
    answers = {one: form.get(f"attribute[{services.code_for(one)}]") for one in service.questions}
    if any(len(one or "") > LONGEST_ANSWER for one in answers.values()):
        raise kit.BadInput(f"An attribute can have up to {LONGEST_ANSWER} characters.")
    description = form.get("description", service.name)
    if len(description) > LONGEST_DESCRIPTION:
        raise kit.BadInput(f"description can have up to {LONGEST_DESCRIPTION} characters.")
    location = _location(form)
    area, city = _place(form, location)
    name = " ".join(form[part] for part in ("first_name", "last_name") if part in form)
    contact = ", ".join(filter(None, (name, form.get("email"), form.get("phone"))))
    if len(contact) > LONGEST_CONTACT:
        raise kit.BadInput(f"The contact fields can have {LONGEST_CONTACT} characters in all.")
    draft = Draft(
        issue_type=service.code,
        description=description,
        area=area,
        city=city,
        user_contact=contact or None,
    )

    async def write() -> str:
        complaint = await intake.file(draft, complaints.NOBODY, location, "open311", answers)
        if link := form.get("media_url"):  # shown to staff as text, and never fetched
            note = f"Media: {link[: history.LONGEST_NOTE]}"
            await history.add(complaint.id, history.Entry(actor="open311", kind="note", note=note))
        return complaint.reference

    return await kit.transaction(write)


async def search(asked: Mapping[str, str]) -> list[Complaint]:
    column = tables.complaints.c
    chosen = tables.complaints.select().order_by(column.filed_at.desc()).limit(MOST_RECORDS)
    if ids := _listed(asked, "service_request_id"):
        wanted = [references.heard_reference(one) or "" for one in ids[:MOST_RECORDS]]
        return await complaints.load(chosen.where(column.reference.in_(wanted)))
    if codes := _listed(asked, "service_code"):
        known = await services.by_code()
        chosen = chosen.where(column.issue_type.in_({_named(one, known).code for one in codes}))
    statuses = {status.lower() for status in _listed(asked, "status")}
    if statuses - {"open", "closed"}:
        raise kit.BadInput("status can be open or closed.")
    if len(statuses) == 1:
        is_open = column.status.in_(UNRESOLVED)
        chosen = chosen.where(is_open if "open" in statuses else sa.not_(is_open))
    start, end = _moment(asked, "start_date"), _moment(asked, "end_date")
    end = end or (start + LONGEST_SPAN if start else datetime.now(UTC))
    start = start or end - LONGEST_SPAN
    if not timedelta(0) <= end - start <= LONGEST_SPAN:
        raise kit.BadInput("end_date must be after start_date, and within 90 days of it.")
    return await complaints.load(chosen.where(column.filed_at.between(start, end)))


async def records(found: list[Complaint], has_key: bool) -> list[dict[str, Any]]:
    notes = await history.public_notes([one.id for one in found])
    return [_record(one, notes.get(one.id), has_key) for one in found]


def _record(complaint: Complaint, note: str | None, has_key: bool) -> dict[str, Any]:
    """Without the key, a resident's own words and exact spot stay as private as when tracking."""
    is_shown = has_key or complaint.source == "open311"
    is_placed = is_shown and not complaint.is_approximate
    is_open = complaint.status in UNRESOLVED
    standing = complaint.status.replace("_", " ").capitalize()
    if complaint.merged_into:
        standing = f"Merged into {complaint.merged_into}"
    return {
        "service_request_id": complaint.reference,
        "status": "open" if is_open else "closed",
        "status_notes": f"{standing}: {note}" if note else standing,
        "service_name": complaint.type_name or complaint.issue_type.capitalize(),
        "service_code": complaint.issue_type,
        "description": kit.without_contacts(complaint.description) if is_shown else None,
        "agency_responsible": complaint.department,
        "requested_datetime": _written(complaint.filed_at),
        "updated_datetime": _written(complaint.resolved_at or complaint.updated_at),
        "expected_datetime": _written(complaint.due_at) if is_open else None,
        "address": kit.without_contacts(", ".join(filter(None, (complaint.area, complaint.city)))),
        "address_id": None,
        "zipcode": None,
        "lat": complaint.latitude if is_placed else None,
        "long": complaint.longitude if is_placed else None,
        "media_url": None,
    }


def _location(form: Mapping[str, str]) -> Location | None:
    if "lat" not in form and "long" not in form:
        return None
    try:
        return Location.model_validate({"latitude": form.get("lat"), "longitude": form.get("long")})
    except ValidationError:
        raise kit.BadInput("lat and long must both be given, in degrees (WGS84).") from None


def _place(form: Mapping[str, str], location: Location | None) -> tuple[str, str]:
    address = form.get("address_string") or form.get("address_id")
    if not address and location:
        address = f"{location.latitude:.5f}, {location.longitude:.5f}"
    if not address:
        raise kit.BadInput("A location is required: lat and long, address_string or address_id.")
    if len(address) > LONGEST_PLACE:
        raise kit.BadInput(f"The address can have up to {LONGEST_PLACE} characters.")
    area, _, last = address.rpartition(",")
    if area and kit.is_city(last):
        return area.strip(), last.strip()
    named = (part.strip() for part in address.split(",")[1:] if kit.is_city(part))
    return address, next(named, city_settings().default_city or "")


def _listed(asked: Mapping[str, str], name: str) -> list[str]:
    return [one.strip() for one in asked.get(name, "").split(",") if one.strip()]


def _moment(asked: Mapping[str, str], name: str) -> datetime | None:
    if name not in asked:
        return None
    try:
        # An offset's plus sign arrives as a space when a client forgets to encode it.
        moment = datetime.fromisoformat(asked[name].replace(" ", "+"))
    except ValueError:
        moment = None
    if not moment or not moment.tzinfo or not 1900 <= moment.year < 3000:
        raise kit.BadInput(f"{name} must be a time with a zone, such as 2025-03-31T09:00:00Z.")
    return moment


def _written(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
