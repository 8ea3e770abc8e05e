"""Filing a complaint, and all that follows from it. Call it inside a transaction."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from agents.fix_my_city.dangers import is_dangerous
from agents.fix_my_city.draft import Draft, Location
from agents.fix_my_city.notices import events
from agents.fix_my_city.records import complaints, places
from agents.fix_my_city.records.complaints import NOBODY, PRIORITIES, Complaint, Source


async def file(
    draft: Draft,
    reporter: str,
    location: Location | None = None,
    source: Source = "resident",
    answers: Mapping[str, str | None] = {},
    language: str = "en",
) -> Complaint:
    given = {question: answer for question, answer in answers.items() if answer}
    row: dict[str, Any] = complaints.new_row(draft, location, datetime.now(UTC)) | {
        "reporter": reporter,
        "source": source,
        "unnamed_voices": int(reporter == NOBODY),
        "answers": given or None,
        "language": language,
    }
    row["more_words"] = " ".join([row["more_words"], *given.values()])
    if not location:
        row |= complaints.located(await places.find(draft.city, draft.area), is_approximate=True)
    if any(
        [
            await is_dangerous(words, language)
            for words in (draft.description or "", *given.values())
        ]
    ):
        row["priority"] = PRIORITIES.index("urgent")
    complaint = await complaints.insert(row)
    await events.filed(complaint)
    if complaint.priority == "urgent":
        await events.urgent(complaint, complaint.description)
    return complaint
