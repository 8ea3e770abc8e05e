"""What the desk understands without a model."""

from agents.fix_my_city import references, wording
from agents.fix_my_city.draft import MAY_BE_UNKNOWN, Desk
from agents.fix_my_city.hearing import categories, described, phrases, wishes
from agents.fix_my_city.hearing.contacts import take_contact
from agents.fix_my_city.hearing.corrections import named_detail
from agents.fix_my_city.hearing.dangers import is_dangerous
from agents.fix_my_city.hearing.details import read_details
from agents.fix_my_city.records.complaints import UNRESOLVED, followed_by, standing_for
from agents.fix_my_city.tools import drafting, filing, following
from agents.fix_my_city.tools.desk import DESK, with_warning
from app import kit

_EXPLANATIONS = (
    (phrases.greets, f"Hello. {wording.WHAT_I_DO}"),
    (phrases.asks_what_is_needed, wording.WHAT_I_NEED),
    (phrases.offers_an_attachment, wording.HOW_TO_ATTACH),
    (phrases.asks_who_sees_it, wording.WHO_SEES_IT),
)
_FOLLOWING = {
    "status": following.check_status,
    "comment": following.add_comment,
    "reopen": following.reopen_report,
}


async def understand(turn: kit.Turn) -> kit.Call | str | None:
    desk = await DESK.load(turn.caller)
    understood = (
        await about_a_filed_report(turn, desk)
        or _answer_to_question(turn.text, desk)
        or _small_talk(turn, desk)
        or await _details(turn, desk)
    )
    return with_warning(turn, understood) if isinstance(understood, str) else understood


async def about_a_filed_report(turn: kit.Turn, desk: Desk) -> kit.Call | str | None:
    text = turn.text
    if desk.follow_up and (answer := await _answer_to_follow_up(turn, desk)):
        return answer
    if comment := wishes.asked_comment(text):
        could_be_a_draft = comment.words and not comment.about
        is_draft = could_be_a_draft and (desk.asking or not await followed_by(turn.caller.person))
        return kit.Call(drafting.note_details if is_draft else following.add_comment)
    if wishes.offers_a_reference(text):
        return "Please read me its eight-digit reference."
    if wishes.asks_how(text):
        return wording.HOW_TO_FOLLOW_UP
    if wishes.orders_a_reopening(text):
        return kit.Call(following.reopen_report)
    if wishes.sets_a_status(text) and not await _is_a_new_report(text):
        return wording.ONLY_STAFF
    if wishes.asks_for_a_list(text):
        return kit.Call(following.list_reports)
    if not desk.asking and wishes.says_not_fixed(text) and await _disputes(turn, desk):
        return kit.Call(following.reopen_report)
    is_choice = bool(desk.listed) and not desk.asking and described.ordinal(text) is not None
    if is_choice or _asks_about_a_report(text, desk):
        return kit.Call(following.check_status)
    return None


async def _answer_to_follow_up(turn: kit.Turn, desk: Desk) -> kit.Call | None:
    """Whatever does not answer the question is taken as a change of subject."""
    assert desk.follow_up
    text, waiting = turn.text, desk.follow_up
    if phrases.cancels(text) or kit.is_no(text, also="(?:dont|do not) reopen it|leave it"):
        return kit.Call(drafting.hold_report)
    if waiting.needs == "yes":
        answers = kit.is_yes(text)
    elif waiting.needs == "words":
        answers = not (turn.is_murmur or phrases.asks_to_repeat(text) or kit.is_yes(text))
    else:
        answers = described.is_a_short_answer(text) and not kit.is_yes(text)
    return kit.Call(_FOLLOWING[waiting.wish]) if answers else None


async def _is_a_new_report(text: str) -> bool:
    """As in "The bins overflow, and you only mark it as resolved"."""
    is_long = not described.is_a_short_answer(text)
    return is_long and not references.heard_reference(text) and await categories.is_problem(text)


async def _disputes(turn: kit.Turn, desk: Desk) -> bool:
    """Whether "it's still there" is about a report of theirs that staff have finished with."""
    if references.is_valid(references.heard_reference(turn.text) or ""):
        return True
    person = turn.caller.person
    found = await following.candidates(person, desk, turn.text, "reopen")
    statuses = [(await standing_for(one)).status for one in found[:1] if one.reporter == person]
    return any(status not in UNRESOLVED for status in statuses)


def _asks_about_a_report(text: str, desk: Desk) -> bool:
    """Digits are taken for a reference when they check out, or when little else was said."""
    contact, rest = take_contact(text, is_asked=desk.asking == "user_contact")
    if contact and desk.asking:
        text = rest
    reference = references.heard_reference(text) or ""
    other_words = [word for word in kit.plain_words(text).split() if word.isalpha()]
    is_bare = "-" in reference and len(other_words) <= 3
    asks = phrases.asks_for_status(text) or wishes.asks_to_find(text)
    return asks or references.is_valid(reference) or is_bare


def _answer_to_question(text: str, desk: Desk) -> kit.Call | str | None:
    if phrases.cancels(text):
        return kit.Call(filing.cancel_report)
    if desk.asking and phrases.adds_a_voice(text):
        return kit.Call(filing.add_voice)
    if kit.is_yes(text, also=phrases.FILE_IT) or (desk.duplicate and phrases.files_anyway(text)):
        if desk.asking is None and kit.is_yes(text) and not desk.complaint_id:
            return kit.Call(drafting.explain)
        return kit.Call(filing.file_report)
    if kit.is_no(text, also=phrases.DO_NOT_FILE) or phrases.hesitates(text):
        return kit.Call(drafting.hold_report) if desk.asking else "All right."
    if desk.draft.description and phrases.doubts_the_type(text):
        return wording.WHICH_TYPE
    holds = (
        named_detail(text)
        or phrases.offers_a_contact(text)
        or phrases.withdraws_the_contact(text)
        or (desk.duplicate and phrases.is_different(text))
        or (desk.asking == "user_contact" and phrases.does_not_know(text))
    )
    return kit.Call(drafting.hold_report) if desk.asking and holds else None


def _small_talk(turn: kit.Turn, desk: Desk) -> kit.Call | str | None:
    text = turn.text
    question = wording.question(desk, turn.caller.now().date())
    is_idle = not desk.asking and not desk.follow_up
    if turn.is_murmur:
        return question
    if phrases.asks_to_repeat(text):
        has_one = desk.discussed or desk.complaint_id
        return kit.Call(following.check_status) if has_one and is_idle else question
    for asks, answer in _EXPLANATIONS:
        if asks(text):
            return f"{answer} {question}"
    if phrases.thanks(text):
        return f"The report is not filed yet. {question}" if desk.asking else "You're welcome."
    if phrases.denies_a_problem(text):
        return f"To drop this report, say cancel. {question}" if desk.asking else "All right."
    if phrases.does_not_know(text) and desk.asking in ("city", "area", "description"):
        return f"I can't file it without that, but a rough answer will do. {question}"
    return None


async def _details(turn: kit.Turn, desk: Desk) -> kit.Call | None:
    text = turn.text
    if phrases.wants_to_report(text):
        return kit.Call(drafting.note_details)
    heard = await read_details(text, desk, turn.caller.now())
    if heard and (desk.asking or heard.description or not phrases.only_asks(text)):
        return kit.Call(drafting.note_details, city=heard.city, area=heard.area)
    # No model may supply a day, a time or a contact, and a warning must not wait for one.
    needs_no_model = desk.asking in (*MAY_BE_UNKNOWN, "user_contact") and not phrases.only_asks(
        text
    )
    return kit.Call(drafting.explain) if needs_no_model or is_dangerous(text) else None
