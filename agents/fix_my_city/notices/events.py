"""Who is told of what. Call these inside the transaction that makes the change."""

from typing import Any

from agents.fix_my_city.notices import letters, outbox
from agents.fix_my_city.office import services
from agents.fix_my_city.records import complaints, tables, voices
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.settings import city_settings
from app import kit

_LONGEST_QUOTE = 2000
_POSTED = {
    *("reference", "issue_type", "department", "priority", "city", "area", "merged_into"),
    *("latitude", "longitude", "is_approximate", "user_contact", "language", "due_at"),
}


async def filed(complaint: Complaint) -> None:
    await _post("report.filed", complaint)


async def changed(complaint: Complaint, has_new_status: bool, public_note: str = "") -> None:
    """Whoever follows it, or a report that was merged into it, gets one message for both."""
    if has_new_status or public_note:
        event = "report.status" if has_new_status else "report.note"
        await _tell(event, await _group_of(complaint), public_note)


async def merged(duplicate: Complaint) -> None:
    await _tell("report.merged", await _group_of(duplicate), follows=duplicate.merged_into)


async def urgent(complaint: Complaint, words: str) -> None:
    await _post("report.urgent", complaint)
    settings = city_settings()
    if not settings.smtp_url:
        return
    service = (await services.by_code())[complaint.issue_type]
    link = settings.link_to(f"/admin#report?reference={complaint.reference}")
    about = f"{service.name} at {', '.join(filter(None, (complaint.area, complaint.city)))}"
    content = {
        "subject": f"Urgent: {about} ({complaint.reference})",
        "text": f"An urgent report for {service.department}: {about}.\n\n"
        f"“{words[:_LONGEST_QUOTE]}”\n\n{link}",
    }
    for member in filter(service.is_seen_by, await kit.staff_members()):
        await outbox.add("mail", complaint.reference, content, member.email)


async def call_requested(details: dict[str, Any]) -> None:
    if city_settings().webhook_url:
        await outbox.add("webhook", "", {"event": "call.requested", "call": details})


async def _group_of(complaint: Complaint) -> list[Complaint]:
    settings = city_settings()
    if not (settings.smtp_url or settings.webhook_url):
        return []
    members = tables.complaints.select().where(voices.group_of(complaint.reference))
    return await complaints.load(members.order_by(tables.complaints.c.id))


async def _tell(
    event: str, group: list[Complaint], note: str = "", follows: str | None = None
) -> None:
    told: set[str] = set()
    for complaint in group:
        complaint.merged_into = follows or complaint.merged_into
        await _post(event, complaint, note)
        status = (await complaints.standing_for(complaint)).status
        listening = tables.subscriptions.select().filter_by(
            complaint_id=complaint.id, is_confirmed=True
        )
        for reader in await kit.query(listening) if city_settings().smtp_url else ():
            if reader.email not in told:
                told.add(reader.email)
                await letters.send_news(reader, complaint, status, note)


async def _post(event: str, complaint: Complaint, note: str = "") -> None:
    if city_settings().webhook_url:
        status = (await complaints.standing_for(complaint)).status
        content = {
            "event": event,
            "report": complaint.model_dump(mode="json", include=_POSTED) | {"status": status},
            "note": note or None,
            "text": " ".join(letters.news(complaint.language, complaint, status, note).split()),
        }
        await outbox.add("webhook", complaint.reference, content)
