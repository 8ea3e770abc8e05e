"""What residents are sent, in their own language. It holds only what tracking shows to anyone."""

from typing import Any

import sqlalchemy as sa

from agents.fix_my_city import wording
from agents.fix_my_city.draft import Status
from agents.fix_my_city.notices import outbox
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.words import WORDS
from app import kit


def news(code: str, complaint: Complaint, status: Status, note: str = "") -> str:
    reader = _reader(code)
    shown = complaint.model_copy(update={"area": kit.without_contacts(complaint.area)})
    about = {"subject": wording.subject(reader, shown), "status": wording.standing(reader, status)}
    keys = {
        "report.standing": True,
        "report.merged": complaint.merged_into,
        "report.note": note,
        "report.reference": True,
    }
    values = about | {"note": note.rstrip(".।"), "reference": complaint.reference}
    return "\n\n".join(
        WORDS.reply(reader, key, **values) for key, applies in keys.items() if applies
    )


async def send_news(to: sa.Row[Any], complaint: Complaint, status: Status, note: str = "") -> None:
    reader, link_to = _reader(to.language), city_settings().link_to
    stop, track = link_to(f"/updates/{to.token}/stop"), link_to(f"/track#{complaint.reference}")
    standing = wording.standing(reader, status)
    paragraphs = (
        news(to.language, complaint, status, note),
        f"{WORDS.reply(reader, 'mail.track')}\n{track}",
        f"{WORDS.reply(reader, 'mail.stop')}\n{stop}",
    )
    content = {
        "subject": WORDS.reply(
            reader, "mail.subject", reference=complaint.reference, status=standing
        ),
        "text": "\n\n".join(paragraphs),
        "stop": stop,
    }
    await outbox.add("mail", complaint.reference, content, to.email, to.token)


async def ask_to_confirm(to: sa.Row[Any], complaint: Complaint) -> None:
    """The address may be a stranger's, so this says nothing of the report."""
    reader, link = _reader(to.language), city_settings().link_to(f"/updates/{to.token}/confirm")
    content = {
        "subject": WORDS.reply(reader, "mail.confirm_title"),
        "text": f"{WORDS.reply(reader, 'mail.asked')}\n\n{link}",
    }
    await outbox.add("mail", complaint.reference, content, to.email, to.token)


def _reader(code: str) -> kit.Caller:
    return kit.Caller("", "", language=kit.find_language(code))
