"""What the desk understands without a model."""

from agents.fix_my_city import phrases, references, tools, wording
from agents.fix_my_city.corrections import named_detail
from agents.fix_my_city.details import read_details
from agents.fix_my_city.draft import MAY_BE_UNKNOWN, Desk
from app import kit


async def understand(turn: kit.Turn) -> kit.Call | str | None:
    text = turn.text
    desk = await tools.DESK.load(turn.caller)
    if asks_about_a_report(text):
        return kit.Call(tools.check_status)
    if phrases.cancels(text):
        return kit.Call(tools.cancel_report)
    if answer := _answer_to_question(text, desk):
        return answer
    question = wording.question(desk, turn.caller.now().date())
    if phrases.murmurs(text):
        return question
    if phrases.asks_to_repeat(text):
        return kit.Call(tools.check_status) if desk.complaint_id and not desk.asking else question
    if phrases.greets(text):
        return f"Hello. {wording.WHAT_I_DO} {question}"
    if phrases.thanks(text):
        return f"The report is not filed yet. {question}" if desk.asking else "You're welcome."
    if phrases.denies_a_problem(text):
        return f"To drop this report, say cancel. {question}" if desk.asking else "All right."
    if phrases.does_not_know(text) and desk.asking in ("city", "area", "description"):
        return f"I can't file it without that, but a rough answer will do. {question}"
    if phrases.wants_to_report(text):
        return kit.Call(tools.note_details)
    heard = await read_details(text, desk, turn.caller.now())
    if heard and (desk.asking or heard.description or not phrases.only_asks(text)):
        return kit.Call(tools.note_details, city=heard.city, area=heard.area)
    if desk.asking in MAY_BE_UNKNOWN and not phrases.only_asks(text):
        return kit.Call(tools.explain)  # no model may supply a day or a time, so none is asked
    return None


def asks_about_a_report(text: str) -> bool:
    """Digits are taken for a reference when they check out, or when little else was said."""
    reference = references.heard_reference(text) or ""
    other_words = [word for word in kit.plain_words(text).split() if word.isalpha()]
    is_bare = "-" in reference and len(other_words) <= 3
    return phrases.asks_for_status(text) or references.is_valid(reference) or is_bare


def _answer_to_question(text: str, desk: Desk) -> kit.Call | str | None:
    if kit.is_yes(text, also=phrases.FILE_IT):
        if desk.asking is None and kit.is_yes(text) and not desk.complaint_id:
            return kit.Call(tools.explain)
        return kit.Call(tools.file_report)
    if kit.is_no(text, also=phrases.DO_NOT_FILE) or phrases.hesitates(text):
        return kit.Call(tools.hold_report) if desk.asking else "All right."
    if desk.asking and named_detail(text):
        return kit.Call(tools.hold_report)
    return None
