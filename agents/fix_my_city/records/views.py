"""What a resident may see of a complaint. Whatever is not named here stays with staff."""

from datetime import date, datetime
from typing import Any

from pydantic import BaseModel

from agents.fix_my_city.draft import Code, Status
from agents.fix_my_city.records import complaints, history, photos
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.tables import subscriptions
from agents.fix_my_city.settings import city_settings
from app import kit

_LOOKUPS = (kit.Limit("lookups", "20/minute"), kit.Limit("lookups this hour", "120/hour"))


class Update(BaseModel):
    at: datetime
    is_from_staff: bool
    status: str | None
    note: str | None


class Report(BaseModel):
    reference: str
    issue_type: Code
    type_name: str | None
    city: str
    area: str
    status: Status
    filed_at: datetime
    voices: int
    is_merged: bool
    updates: list[Update]
    is_own: bool = False
    is_followed: bool = False
    """They filed it or added their voice, so they may comment, reopen and ask for updates."""
    can_mail: bool = False
    updates_to: str | None = None
    """Their own e-mail address, if they asked for updates."""
    is_confirmed: bool = False

    @property
    def latest_note(self) -> str | None:
        """What staff last wrote, unless the status has changed since."""
        last = next((one for one in self.updates[::-1] if one.is_from_staff or one.status), None)
        return last.note if last and last.is_from_staff else None


class OwnReport(Report):
    description: str
    answers: dict[str, str] | None
    incident_date: date | None
    incident_time: str | None
    user_contact: str | None
    photos: list[str]


async def look_up(reference: str, caller: kit.Caller) -> Complaint | None:
    """Look-ups of other people's references are counted, so that none is found by trying."""
    complaint = await complaints.find(reference)
    if not complaint or not await complaints.is_followed_by(complaint, caller.person):
        await count_lookup(caller)
    return complaint


async def count_lookup(who: kit.Caller | str) -> None:
    for limit in _LOOKUPS:
        await limit.count(who)


async def report_for(person: str, complaint: Complaint) -> Report:
    is_own = complaint.reporter == person
    standing = await complaints.standing_for(complaint)
    is_followed = await complaints.is_followed_by(complaint, person)
    entries = [
        entry
        for entry in await history.of(complaint.id, "public", "owner" if is_followed else "public")
        if entry.audience == "public" or (entry.supporter or complaint.reporter) == person
    ]
    if standing is not complaint:
        entries = sorted(entries + await history.of(standing.id, "public"), key=lambda one: one.at)
    shown: dict[str, Any] = {
        **complaint.model_dump(),
        "status": standing.status,
        "voices": standing.voices,
        "is_merged": standing is not complaint,
        "is_own": is_own,
        "is_followed": is_followed,
        "updates": [_update(entry) for entry in entries],
    }
    if is_followed and city_settings().smtp_url:
        shown["can_mail"] = True
        theirs = subscriptions.select().filter_by(complaint_id=complaint.id, person=person)
        for row in await kit.query(theirs):
            shown |= {"updates_to": row.email, "is_confirmed": row.is_confirmed}
    if is_own:
        return OwnReport(**shown, photos=await photos.of(complaint.id, person))
    shown["area"] = kit.without_contacts(complaint.area)
    return Report(**shown)


def _update(entry: history.Entry) -> Update:
    return Update(
        at=entry.at,
        is_from_staff=entry.actor != history.RESIDENT,
        status=entry.new if entry.kind == "status" else None,
        note=entry.note,
    )
