"""Everything that the agent says. It is worded from stored values, never by the model."""

import re
from datetime import date

from agents.fix_my_city.complaints import Complaint
from agents.fix_my_city.draft import Desk, Draft, IssueType, Question

WHAT_I_DO = "I can file a report about a problem in your city, or check on one that you filed."

_QUESTIONS: dict[Question | None, str] = {
    None: "What would you like to report?",
    "description": "What is the problem?",
    "city": "Which city is this in?",
    "area": "Which street or area is it in?",
    "incident_date": "What day did you notice it?",
    "incident_time": "About what time was that?",
    "change": "I haven't filed it. What should I change? You can also say cancel.",
}
_SUBJECTS: dict[IssueType, str] = {
    "pothole": "a pothole",
    "garbage": "a garbage problem",
    "streetlight": "a streetlight problem",
    "water": "a water problem",
    "noise": "a noise problem",
    "other": "a problem",
}
_LONGEST_QUOTE_WORDS = 25


def question(desk: Desk, today: date, with_quote: bool = True) -> str:
    if desk.asking != "confirm":
        return _QUESTIONS[desk.asking]
    draft = desk.draft
    words = (draft.description or "").split()
    quote = " ".join(words[:_LONGEST_QUOTE_WORDS]).rstrip(".!?")
    more = ", and so on" if len(words) > _LONGEST_QUOTE_WORDS else ""
    noticed = _noticed(draft, today)
    return (
        f"Here is your report: {subject(draft)}{f', noticed {noticed}' if noticed else ''}. "
        f"{f'You said: “{quote}”{more}. ' if with_quote else ''}Shall I file it?"
    )


def subject(report: Draft | Complaint) -> str:
    what = _SUBJECTS[report.issue_type or "other"]
    place = ", ".join(filter(None, (report.area, report.city)))
    has_preposition = re.match(r"(?i)(near|outside|opposite|behind|beside|next to) ", place)
    if has_preposition:
        return f"{what} {place[0].lower()}{place[1:]}"
    return f"{what} {'at' if report.area else 'in'} {place}" if place else what


def filed(reference: str) -> str:
    return f"Your report is filed. The reference is {reference}."


def status(complaint: Complaint) -> str:
    standing = complaint.status.replace("_", " ")
    return (
        f"The report about {subject(complaint)} is filed, and its status is {standing}. "
        f"The reference is {complaint.reference}."
    )


def _noticed(draft: Draft, today: date) -> str:
    parts = []
    if day := draft.incident_date:
        written = f"{day:%B} {day.day}" + (f", {day.year}" if day.year != today.year else "")
        relative = {0: "today,", 1: "yesterday,"}.get((today - day).days, f"on {day:%A},")
        parts.append(f"{relative} {written}")
    if time := draft.incident_time:
        parts.append(_time_in_words(time))
    return ", ".join(parts)


def _time_in_words(time: str) -> str:
    if clock := re.fullmatch(r"(\d\d):(\d\d)", time):
        hour, minutes = int(clock[1]), "" if clock[2] == "00" else f":{clock[2]}"
        return f"at {hour % 12 or 12}{minutes} {'AM' if hour < 12 else 'PM'}"
    if time in ("morning", "afternoon", "evening"):
        return f"in the {time}"
    return time if time == "all day" else f"at {time}"
