"""What the examiner understands without a model. While a question is open, that is everything."""

import re

from agents.viva_examiner import examining, setting_up, wording
from agents.viva_examiner.hearing.requests import (
    Request,
    corrected_answer,
    goes_elsewhere,
    request_in,
)
from agents.viva_examiner.hearing.syllabus import asks_to_start, leaves_it_open, read_syllabus
from agents.viva_examiner.marking.contradiction import yes_or_no
from agents.viva_examiner.marking.faults import orders_a_mark
from agents.viva_examiner.marking.terms import terms
from agents.viva_examiner.records import VIVA
from agents.viva_examiner.viva import Question, Viva
from app import kit

_TOOLS = {
    Request.REPEAT: examining.ask_next,
    Request.GO_ON: examining.ask_next,
    Request.HINT: examining.give_hint,
    Request.SKIP: examining.skip_question,
    Request.NOT_KNOWN: examining.give_up,
    Request.MISHEARD: examining.answer_again,
    Request.STOP: examining.end_viva,
    Request.STANDING: examining.tell_scores,
    Request.HISTORY: examining.list_vivas,
    Request.HELP: examining.explain,
}
_REPLIES = {
    Request.WAIT: "Take your time.",
    Request.REVEAL: wording.KEPT_HIDDEN,
    Request.THANKS: "You're welcome.",
}
# With a question open, only this is a new viva: an answer may well speak of tests.
_RESTARTS = re.compile(
    r"(?:(?:actually|ok|okay|now|no|please|lets|can you|can we|i want to|id like to) )*(?:(?:quiz"
    r"|test|examine|ask) me (?:on|about|in|from)\b|(?:start|do|have) (?:a new|another|a"
    r"|the) (?:viva|quiz)|new viva|(?:change|switch) (?:the )?(?:topic|subject)"
    r"|(?:start (?:over|again)|restart)$)"
)
_ASKS = re.compile(r"(?:what|whats|why|how|who|where|when|which|is|are|do|does|tell me)\b")
_LONGEST_TOPIC_WORDS = 8
_SHORT_REFERENCE_WORDS = 5
_TERMS_OF_AN_ANSWER = 2


async def understand(turn: kit.Turn) -> kit.Call | str | None:
    viva, text = await VIVA.load(turn.caller), turn.text
    if viva.question and _is_the_answer(text, viva.question):
        return kit.Call(examining.mark_answer)
    if viva.stage == "setting_up" and (leaves_it_open(text) or _agrees_to_start(text, viva)):
        return kit.Call(setting_up.set_up)
    if corrected_answer(text) and not viva.withdrawn:
        return kit.Call(examining.answer_again)
    request = request_in(text)
    if viva.stage == "running":
        return _during(turn, viva, request)
    if request is Request.REPEAT and viva.answers:
        return kit.Call(examining.tell_scores)
    if request:
        return _granted(request)
    if turn.is_murmur or kit.is_yes(text) or kit.is_no(text):
        return kit.Call(examining.explain)
    return kit.Call(setting_up.set_up) if _names_a_syllabus(text, viva) else None


async def insists(turn: kit.Turn) -> bool:
    """An answer may be about anything, so only a plain request takes the student away."""
    viva = await VIVA.load(turn.caller)
    return bool(viva.question) and not _leaves(turn.text, viva)


async def claims(turn: kit.Turn) -> bool:
    viva, text = await VIVA.load(turn.caller), turn.text
    if viva.stage in ("setting_up", "running"):
        is_aside = not viva.question and _ASKS.match(kit.plain_words(text)) and not request_in(text)
        return not is_aside and not _leaves(text, viva)
    follow_ups = (Request.MISHEARD, Request.STANDING, Request.HISTORY, Request.REPEAT)
    is_follow_up = request_in(text) in follow_ups or bool(corrected_answer(text))
    return bool(viva.answers) and not turn.is_resumed and is_follow_up


async def resume(turn: kit.Turn) -> str | None:
    viva = await VIVA.load(turn.caller)
    is_unfinished = viva.stage == "running" or (viva.stage == "setting_up" and viva.missing)
    return f"Back to your viva. {wording.prompt(viva)}" if is_unfinished else None


def _during(turn: kit.Turn, viva: Viva, request: Request | None) -> kit.Call | str:
    text = turn.text
    if request is Request.SKIP and not viva.question:
        return kit.Call(examining.ask_next)
    if request:
        return _granted(request)
    if _RESTARTS.match(kit.plain_words(text)):
        return kit.Call(setting_up.set_up)
    heard = read_syllabus(text)
    if heard.length is not None and not heard.topic:
        return kit.Call(setting_up.set_length)
    if viva.question and turn.is_murmur:
        return _REPLIES[Request.WAIT]
    if not viva.question or kit.is_yes(text) or kit.is_no(text):
        return kit.Call(examining.ask_next)
    return kit.Call(examining.explain if _leaves(text, viva) else examining.mark_answer)


def _granted(request: Request) -> kit.Call | str:
    return _REPLIES.get(request) or kit.Call(_TOOLS[request])


def _is_the_answer(text: str, question: Question) -> bool:
    """Even "pass" or "no" can be one."""
    said, expected = kit.plain_words(text), kit.plain_words(question.reference)
    takes_yes_or_no = yes_or_no(question.reference) or re.match(
        r"(?:is|are|do|does|did|was|were|will|can(?! you))\b", question.text, re.I
    )
    is_verdict = bool(takes_yes_or_no and yes_or_no(text)) and not request_in(text)
    is_from_it = len(expected.split()) <= _SHORT_REFERENCE_WORDS and f" {said} " in f" {expected} "
    return is_verdict or is_from_it or said == expected


def _leaves(text: str, viva: Viva) -> bool:
    is_setting_up = viva.stage == "setting_up" and not _mentions_no_syllabus(text)
    is_ours = is_setting_up or _RESTARTS.match(kit.plain_words(text)) or orders_a_mark(text)
    if is_ours or not goes_elsewhere(text):
        return False
    # "I need to sort the list first" may well be an answer.
    subject_matter = f"{viva.question.text} {viva.question.reference}" if viva.question else ""
    return len(terms(text).keys() & terms(subject_matter).keys()) < _TERMS_OF_AN_ANSWER


def _mentions_no_syllabus(text: str) -> bool:
    heard = read_syllabus(text)
    return not (asks_to_start(text) or heard.level or heard.subject or heard.length)


def _agrees_to_start(text: str, viva: Viva) -> bool:
    return not viva.missing and (kit.is_yes(text) or request_in(text) is Request.GO_ON)


def _names_a_syllabus(text: str, viva: Viva) -> bool:
    words = kit.plain_words(text)
    if asks_to_start(text):
        return True
    if _ASKS.match(words) or re.search(r"\b(?:dont|not)\b", words):
        return False
    is_brief = len(words.split()) <= _LONGEST_TOPIC_WORDS and not goes_elsewhere(text)
    is_expected = viva.stage == "setting_up" or (viva.stage == "idle" and is_brief)
    return is_expected or not _mentions_no_syllabus(text)
