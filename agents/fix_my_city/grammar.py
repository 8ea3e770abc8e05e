"""What is read before the examples: a bare reference, and whatever the city has taught the desk."""

from agents.fix_my_city import categories, references
from agents.fix_my_city.office import answering
from agents.fix_my_city.situation import OPENING
from agents.fix_my_city.tools import asking, drafting, following
from agents.fix_my_city.tools.desk import DESK
from agents.fix_my_city.words import WORDS
from app import kit

_PLAINLY_LIKE = 0.6
_FOR_ASKING = 0.05
_ABOUT_THEIR_OWN = ("check_status", "list_reports", "request_call", "send_updates", "stop_updates")


async def read(turn: kit.Turn) -> kit.Call | None:
    desk, text = await DESK.load(turn.caller), turn.text
    if len(text) <= OPENING and (reference := references.alone_in(text)):
        # Digits are like no example, but a reference that passes its check can mean little else.
        is_an_answer = desk.follow_up or desk.asking in ("user_contact", "extra")
        return None if is_an_answer else kit.Call(following.check_status, reference=reference)
    if await _is_a_listed_question(turn):
        return kit.Call(asking.answer_question, question=text)
    if desk.asking == "extra" and not desk.follow_up:
        # A yes or a no reaches the tool without its words, and here they are the answer.
        calls = await categories.understanding().calls_in(turn, text)
        if any(one.name == "answer_extra" for one in calls):
            return kit.Call(drafting.answer_extra, answer=text)
    is_open = desk.asking is None and not desk.follow_up
    if is_open and await _is_a_taught_problem(turn):
        calls = await categories.understanding().calls_in(turn, text)
        if all(one.name in ("start_report", "answer_question") for one in calls):
            return kit.Call(drafting.note_details, problem=kit.without_contacts(text))
    return None


async def knows(turn: kit.Turn) -> bool:
    return await _is_a_listed_question(turn, _PLAINLY_LIKE) or await _is_a_taught_problem(turn)


async def _is_a_taught_problem(turn: kit.Turn) -> bool:
    taught = await categories.taught_type(turn.text, turn.caller.language.code)
    return bool(taught and taught.likeness >= _PLAINLY_LIKE) and not _is_a_question(turn)


async def _is_a_listed_question(turn: kit.Turn, least: float = answering.NEAR) -> bool:
    """A report of a pothole is much like "how long does a pothole take?", but asks nothing."""
    match = await answering.nearest(turn.text)
    if not match or match.likeness < least:
        return False
    [best, *_] = await categories.understanding().rank(turn.text, turn.caller.language.code)
    is_the_same = match.likeness >= max(answering.THE_SAME, best.likeness)
    if best.name == "answer_question" and best.is_possible:
        return True
    if not _is_a_question(turn):
        return is_the_same and not best.is_sure
    if best.is_sure and best.name in _ABOUT_THEIR_OWN:
        return is_the_same
    is_likely = match.likeness >= max(answering.LIKELY, best.likeness - _FOR_ASKING)
    return is_likely or match.likeness >= best.likeness or not best.is_possible


def _is_a_question(turn: kit.Turn) -> bool:
    opening = WORDS.utterance(turn.text[:OPENING], turn.caller.language.code)
    return opening.is_question or turn.text.rstrip().endswith("?")
