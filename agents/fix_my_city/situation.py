"""What the stored desk adds to the reading of a resident's next words."""

from agents.fix_my_city import wording
from agents.fix_my_city.dangers import is_dangerous
from agents.fix_my_city.draft import Desk
from agents.fix_my_city.office import services
from agents.fix_my_city.records import complaints
from agents.fix_my_city.settings import city_settings
from agents.fix_my_city.tools.desk import DESK
from agents.fix_my_city.words import WORDS
from app import kit

OPENING = 100
_ARGUMENTS = {"incident_date": "day", "incident_time": "time", "user_contact": "contact"}
_FOLLOWING = {
    "status": "check_status",
    "comment": "add_comment",
    "reopen": "reopen_report",
    "updates": "send_updates",
}
_NAMES_HINTED = 8
# Whoever opens with a statement at a complaint desk most likely has something to report.
_AT_THE_START = {"note_details": 8.0}
_AFTER_A_REPORT = {"note_details": 2.0, "check_status": 2.0, "add_comment": 1.5}
_WITH_A_DRAFT = {"note_details": 2.0, "add_comment": 0.1, "dispute_fix": 0.1, "reopen_report": 0.3}
# The answer to one of the city's own questions may sound like anything.
_ASKED_AN_EXTRA = _WITH_A_DRAFT | dict.fromkeys(
    ("note_details", "correct_details", "start_report", "ask_again", "dispute_fix", "add_comment"),
    0,
)


async def situation(turn: kit.Turn) -> kit.Situation:
    desk = await DESK.load(turn.caller)
    leaning = _WITH_A_DRAFT if desk.asking else await _without_a_draft(turn.caller, desk)
    if (
        WORDS.utterance(turn.text[:OPENING], turn.caller.language.code).is_question
        and len(turn.text) < OPENING
    ):
        leaning = leaning | {"note_details": 0.7}
    acts = {"cancel": "hold_report"} if desk.follow_up else {}
    if desk.follow_up:
        leaning = leaning | {"cancel_report": 0}
    elif desk.asking == "extra":
        leaning, acts = _ASKED_AN_EXTRA, dict.fromkeys(("yes", "no", "change"), "answer_extra")
    if desk.asking != "extra":
        leaning = leaning | {"answer_extra": 0}
    if not desk.duplicate:
        leaning = leaning | {"add_voice": 0.2, "decline_duplicate": 0}
    own = {code: [name] for code, name in (await _own_names() if desk.asking else {}).items()}
    is_urgent = await is_dangerous(turn.text, turn.caller.language.code)
    number = city_settings().emergency_number
    return kit.Situation(
        question=_question(turn.caller, desk),
        leaning=leaning,
        lists={"reports": dict.fromkeys(desk.listed, ()), "services": own},
        acts=acts,
        preface=WORDS.reply(turn, "emergency", number=number) if is_urgent else "",
    )


async def listening(caller: kit.Caller) -> kit.Listening:
    desk = await DESK.load(caller)
    key = f"hint.{desk.asking}"
    hints = [key if WORDS.replies.has(key) else "hint.places"]
    if desk.asking == "confirm" and desk.duplicate:
        hints.insert(0, "hint.duplicate")
    elif desk.asking is None and desk.discussed:
        hints.insert(0, "hint.filed")
    words = [WORDS.reply(caller, one) for one in hints]
    if desk.asking in (None, "description", "change"):
        words += [f"{name}." for name in (await _own_names()).values()][:_NAMES_HINTED]
    # Filing cannot be undone, so there is always time to add "...but wait".
    return kit.Listening(" ".join(words), pause_ms=800)


async def _own_names() -> dict[str, str]:
    return {code: one.name for code, one in (await services.offered()).items() if one.own_name}


async def _without_a_draft(caller: kit.Caller, desk: Desk) -> dict[str, float]:
    leaning = _AFTER_A_REPORT if desk.discussed or desk.listed else _AT_THE_START
    own = await complaints.followed_by(caller.person)
    has_one_closed = any(one.status not in complaints.UNRESOLVED for one in own)
    return leaning | ({"dispute_fix": leaning["note_details"]} if has_one_closed else {})


def _question(caller: kit.Caller, desk: Desk) -> kit.Question | None:
    if not (desk.asking or desk.follow_up):
        return None
    words = wording.question(caller, desk, with_quote=False)
    if waiting := desk.follow_up:
        name = {"reopen": "reason", "updates": "email"}.get(waiting.wish, "words")
        arguments = {name: waiting.words} if waiting.words else {}
        wants = None if waiting.needs == "yes" else waiting.needs
        return kit.Question(
            words=words, tool=_FOLLOWING[waiting.wish], wants=wants, arguments=arguments
        )
    if desk.asking in ("confirm", "change"):
        is_held = desk.asking == "change"
        return kit.Question(
            words=words, tool="file_report", amends="correct_details", is_held=is_held
        )
    if desk.asking == "extra":
        return kit.Question(words=words, tool="answer_extra", wants="answer")
    if desk.asking == "description":
        return kit.Question(words=words, tool="note_details", wants="problem")
    detail = desk.asking or ""
    return kit.Question(words=words, tool="correct_details", wants=_ARGUMENTS.get(detail, detail))
