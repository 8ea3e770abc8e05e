"""Everything that the agent says. It is worded from stored values, never by the model."""

import re
from datetime import date

from agents.fix_my_city.draft import Desk, Draft, Duplicate, IssueType, Question, Status
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.views import Report

WHAT_I_DO = "I can file a report about a problem in your city, or check on one that you filed."
NOT_FOLLOWED = "Sorry, I didn't follow that."
WHAT_I_NEED = (
    "I need to know what the problem is, where it is, and roughly when you noticed it. "
    "A contact and a photo are up to you."
)
HOW_TO_ATTACH = "You can add a photo or your location with the buttons under your report."
WHO_SEES_IT = (
    "Anyone with the reference can see the type, the place, the status and public notes. "
    "Your words, photo and contact are for you and the city alone."
)
HOW_TO_FOLLOW_UP = "You can ask for a report's status, or say “add a comment” or “reopen it”."
WHICH_TYPE = "Is it a pothole, garbage, a streetlight, water, noise, or something else?"
ONLY_STAFF = (
    "Only the city's staff can change a report's status. "
    "You can comment on your own report, or reopen it if it isn't really fixed."
)

_QUESTIONS: dict[Question | None, str] = {
    None: "What would you like to report?",
    "description": "What is the problem?",
    "city": "Which city is this in?",
    "area": "Which street or area is it in?",
    "incident_date": "What day did you notice it?",
    "incident_time": "About what time was that?",
    "user_contact": "What phone number or e-mail address should staff use?",
    "change": "I haven't filed it. What should I change? You can also say cancel.",
}
_FOLLOW_UP_QUESTIONS = {
    "report": "Which report do you mean? Describe it, or read me its reference.",
    "words": "What would you like to add?",
    "yes": "Shall I reopen it?",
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
_LONGEST_NOTE_WORDS = 80


def question(desk: Desk, today: date, with_quote: bool = True) -> str:
    if waiting := desk.follow_up:
        return _FOLLOW_UP_QUESTIONS[waiting.needs]
    if desk.asking == "change" and desk.duplicate:
        return "I haven't filed it. You can change it, add your voice to the other one, or cancel."
    if desk.asking != "confirm":
        return _QUESTIONS[desk.asking]
    draft = desk.draft
    noticed = _noticed(draft, today)
    sentences = (
        f"Here is your report: {subject(draft)}{f', noticed {noticed}' if noticed else ''}.",
        with_quote and f"You said: {_quoted(draft.description or '', _LONGEST_QUOTE_WORDS)}.",
        draft.user_contact and f"Your contact is {_contact_in_words(draft.user_contact)}.",
        _offer(desk.duplicate) if desk.duplicate else "Shall I file it?",
    )
    return " ".join(sentence for sentence in sentences if sentence)


def emergency(number: str) -> str:
    return f"If anyone is in danger, keep away and call {number} now. I can't send help."


def subject(report: Draft | Complaint | Report) -> str:
    what = _SUBJECTS[report.issue_type or "other"]
    place = ", ".join(filter(None, (report.area, report.city)))
    has_preposition = re.match(r"(?i)(near|outside|opposite|behind|beside|next to) ", place)
    if has_preposition:
        return f"{what} {place[0].lower()}{place[1:]}"
    return f"{what} {'at' if report.area else 'in'} {place}" if place else what


def filed(reference: str) -> str:
    return f"Your report is filed. The reference is {reference}."


def status(report: Report) -> str:
    sentences = (
        f"The report about {subject(report)} is filed,",
        f"and its status is {standing(report.status)}.",
        report.is_merged and "It was merged with another report of the same problem.",
        (note := report.latest_note) and f"The city says: {_quoted(note, _LONGEST_NOTE_WORDS)}.",
        f"The reference is {report.reference}.",
        report.is_own and report.status == "resolved" and "If it isn't fixed, say “reopen it”.",
    )
    return " ".join(sentence for sentence in sentences if sentence)


def listing(latest: list[Report], total: int) -> str:
    count = "one report" if total == 1 else f"{total} reports"
    some = f" These are the latest {len(latest)}." if total > len(latest) else ""
    lines = (
        f"{_capitalised(subject(one))}: {standing(one.status)}, reference {one.reference}."
        for one in latest
    )
    return " ".join((f"You have {count}.{some}", *lines))


def which(choices: list[Complaint]) -> str:
    return f"Which report do you mean: {'; or '.join(map(subject, choices))}?"


def standing(status: Status) -> str:
    return status.replace("_", " ")


def _offer(duplicate: Duplicate) -> str:
    """Tells of the other report without its place, its words or its reference."""
    who = "You have" if duplicate.is_own else "Someone has"
    return (
        f"{who} already reported this problem there, and it is {standing(duplicate.status)}. "
        "You can say “add my voice to it”, or file anyway. Shall I file it?"
    )


def _quoted(text: str, most_words: int) -> str:
    words = text.split()
    more = ", and so on" if len(words) > most_words else ""
    return f"“{' '.join(words[:most_words]).rstrip('.!?')}”{more}"


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _contact_in_words(contact: str) -> str:
    """A voice would read a run of digits as millions."""
    return contact if "@" in contact else " ".join(re.findall(r"[+\d]", contact))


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
