"""What the desk understands without a model."""

from agents.fix_my_city import phrases, references, tools, wording
from agents.fix_my_city.details import named_detail, read_details
from agents.fix_my_city.draft import Desk
from app import kit


async def understand(turn: kit.Turn) -> kit.Call | str | None:
    text = turn.text
    desk = await tools.DESK.load(turn.caller)
    reference = references.heard_reference(text)
    if phrases.asks_for_status(text) or (reference and _is_given_as_one(reference, text)):
        return kit.Call(tools.check_status)
    if phrases.cancels(text):
        return kit.Call(tools.cancel_report)
    if answer := _answer_to_question(text, desk):
        return answer
    question = wording.question(desk, turn.caller.now().date())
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
    if heard and (desk.asking or heard.description or not phrases.asks_a_question(text)):
        return kit.Call(tools.note_details, city=heard.city, area=heard.area)
    return None


def _is_given_as_one(reference: str, text: str) -> bool:
    """Digits are a reference when they check out, or when little else was said."""
    other_words = [word for word in kit.plain_words(text).split() if word.isalpha()]
    return references.is_valid(reference) or ("-" in reference and len(other_words) <= 3)


def _answer_to_question(text: str, desk: Desk) -> kit.Call | str | None:
    if kit.is_yes(text, also=phrases.FILE_IT):
        if desk.asking is None and kit.is_yes(text) and not desk.complaint_id:
            return kit.Call(tools.explain)
        return kit.Call(tools.file_report)
    if kit.is_no(text, also=phrases.DO_NOT_FILE):
        return kit.Call(tools.hold_report) if desk.asking else "All right."
    if desk.asking and named_detail(text):
        return kit.Call(tools.hold_report)
    return None
