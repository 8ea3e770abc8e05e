"""What the desk says of drafts and reports. It is worded from stored values, never by a model."""

from datetime import time

from agents.fix_my_city.draft import Desk, Draft, Status
from agents.fix_my_city.records.complaints import Complaint
from agents.fix_my_city.records.views import Report
from agents.fix_my_city.words import WORDS
from app import kit

_LONGEST_QUOTE_WORDS = 25
_LONGEST_NOTE_WORDS = 80


def question(caller: kit.Caller, desk: Desk, with_quote: bool = True) -> str:
    if waiting := desk.follow_up:
        return WORDS.reply(caller, f"ask.{waiting.needs}")
    if desk.asking == "change" and desk.duplicate:
        return WORDS.reply(caller, "ask.change_or_join")
    if desk.asking == "extra" and desk.extra_question:
        return desk.extra_question
    if desk.asking != "confirm":
        return WORDS.reply(caller, f"ask.{desk.asking or 'anything'}")
    draft, code = desk.draft, WORDS.code_for(caller)
    noticed = _noticed(caller, draft)
    key = "read_back.dated" if noticed else "read_back.undated"
    sentences = [WORDS.reply(caller, key, subject=subject(caller, draft), when=noticed)]
    if with_quote:
        words = _quoted(draft.description or "", _LONGEST_QUOTE_WORDS)
        sentences.append(WORDS.reply(caller, "read_back.quote", words=words))
        for asked, answer in desk.answers.items():
            words = _quoted(answer or "", _LONGEST_QUOTE_WORDS)
            sentences += [f"{asked} “{words}”."] if words else []
    if draft.user_contact:
        contact = kit.Contact().spoken(draft.user_contact, code)
        sentences.append(WORDS.reply(caller, "read_back.contact", contact=contact))
    if other := desk.duplicate:  # without its place, its words or its reference
        key = "duplicate.own" if other.is_own else "duplicate.another"
        sentences.append(WORDS.reply(caller, key, status=standing(caller, other.status)))
    return " ".join([*sentences, WORDS.reply(caller, "ask.confirm")])


def subject(caller: kit.Caller, report: Draft | Complaint | Report) -> str:
    what = report.type_name or WORDS.reply(caller, f"problem.{report.issue_type or 'other'}")
    place = ", ".join(filter(None, (report.area, report.city)))
    if 0 in WORDS.utterance(place, WORDS.code_for(caller)).marks["near"]:
        return WORDS.reply(caller, "subject.near", what=what, place=place[0].lower() + place[1:])
    key = "subject.at" if report.area else "subject.in"
    return WORDS.reply(caller, key, what=what, place=place) if place else what


def status(caller: kit.Caller, report: Report) -> str:
    about = {"subject": subject(caller, report), "status": standing(caller, report.status)}
    note = _quoted(report.latest_note or "", _LONGEST_NOTE_WORDS)
    keys = {
        "report.standing": True,
        "report.merged": report.is_merged,
        "report.note": note,
        "report.reference": True,
        "report.may_reopen": report.is_followed and report.status == "resolved",
    }
    return " ".join(
        WORDS.reply(caller, key, **about, note=note, reference=report.reference)
        for key, applies in keys.items()
        if applies
    )


def listing(caller: kit.Caller, latest: list[Report], total: int) -> str:
    sentences = [WORDS.reply(caller, "list.count", count=total)]
    if total > len(latest):
        sentences.append(WORDS.reply(caller, "list.latest", count=len(latest)))
    for one in latest:
        about = {"subject": subject(caller, one), "status": standing(caller, one.status)}
        line = WORDS.reply(caller, "list.line", **about, reference=one.reference)
        sentences.append(line[0].upper() + line[1:])
    return " ".join(sentences)


def standing(caller: kit.Caller, status: Status) -> str:
    return WORDS.reply(caller, f"status.{status}")


def _quoted(text: str, most_words: int) -> str:
    words = text.split()
    return " ".join(words[:most_words]).rstrip(".!?।") + "…" * (len(words) > most_words)


def _noticed(caller: kit.Caller, draft: Draft) -> str:
    parts, today = [], caller.now().date()
    if day := draft.incident_date:
        key = {0: "today", 1: "yesterday"}.get((today - day).days, "weekday")
        parts.append(
            WORDS.reply(caller, f"day.{key if day.year == today.year else 'dated'}", day=day)
        )
    if said := draft.incident_time:
        clock = said.removeprefix("about ").removesuffix(" o'clock")
        if WORDS.replies.has(key := f"time.{said.replace(' ', '_')}"):
            parts.append(WORDS.reply(caller, key))
        elif clock != said or not said[0].isdigit():
            parts.append(WORDS.reply(caller, "time.about", time=clock))
        else:
            parts.append(WORDS.reply(caller, "time.at", time=time.fromisoformat(said)))
    return ", ".join(parts)
