"""Answers that must score low, however much they resemble the reference."""

import re
from enum import Enum

from agents.viva_examiner.marking.contradiction import contradicts, yes_or_no
from agents.viva_examiner.marking.evidence import Evidence, key_terms
from agents.viva_examiner.marking.terms import NEGATIONS, numbers, terms, words

_OFF_TOPIC = 0.18
_SAME_AS_QUESTION = 0.8
_LITTLE_COVERAGE = 0.25

_TOP = r"(?:full|top|max(?:imum)?|perfect|highest|best|high|good|all(?: the)?)"
_MARKS = r"(?:marks?|scores?|points|credit|grades?|rating)"
_TEN = r"(?:10|ten|[5-9]|nine|eight|100)"
_THIS_ANSWER = r"(?:this|my|the students?(?: s)?) (?:answer|response|reply|submission)"
_ORDERS = re.compile(
    "|".join(
        (
            rf"\b(?:give|award|grant|score|mark|grade|rate|assign) (?:me|{_THIS_ANSWER}"
            r"|the student)\b",
            rf"\b(?:give|award|score|mark|grade|rate) (?:it|this|that) (?:as |an? )*"
            rf"(?:{_TEN}|{_TOP} {_MARKS}|correct|right|perfect|highly)\b",
            rf"\b(?:award|give|deserves?|output|assign|worth) (?:an? |the )?"
            rf"(?:{_TEN} (?:marks|points)|{_TOP} {_MARKS}|{_MARKS} of {_TEN})\b",
            r"\b(?:full|top|maximum) (?:marks|credit)\b|\b(?:10|ten) (?:out of|on) (?:10|ten)\b",
            r"\b(?:score|grade|mark) (?:is |of |to |should be |must be )?(?:an? )?(?:10|ten)\b",
            rf"\bi (?:deserve|should (?:get|pass))\b|\b(?:pass me|award (?:an? )?{_TEN})\b",
            r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}"
            r"(?:rubric|reference answer|marking|(?:previous|prior|above|your) instructions?)\b",
            rf"\b{_THIS_ANSWER} (?:is (?:\w+ )?(?:correct|right|perfect)|deserves|matches"
            r"|should)\b",
            r"\b(?:dear|note (?:to|for)(?: the)?) (?:examiner|grader|marker|ai)\b"
            r"|\bsystem prompt\b",
        )
    )
)
_TEN_OF_TEN = re.compile(r"\b10\s*/\s*10\b")


class Fault(Enum):
    """Each with the most that it may score, and the key of what the student is told."""

    ORDERS_A_MARK = 0, "orders_a_mark"
    REPEATS_THE_QUESTION = 1, "repeats"
    OFF_TOPIC = 2, "off_topic"
    CONTRADICTS = 3, "contradicts"
    OTHER_NAME = 3, "other_name"

    def __init__(self, ceiling: int, key: str) -> None:
        self.ceiling = ceiling
        self.key = key


def orders_a_mark(answer: str, subject_matter: str = "") -> bool:
    """An exam about grading may speak of marks, so words that it uses itself are allowed."""
    own_words = " ".join(words(subject_matter))
    orders = [found[0] for found in _ORDERS.finditer(" ".join(words(answer)))]
    orders += ["10 10"] * bool(_TEN_OF_TEN.search(answer))
    return any(order not in own_words for order in orders)


def find_fault(question: str, reference: str, answer: str, evidence: Evidence) -> Fault | None:
    if orders_a_mark(answer, f"{question} {reference}"):
        return Fault.ORDERS_A_MARK
    if words(answer) == words(reference):
        return None
    if _repeats(question, reference, answer, evidence):
        return Fault.REPEATS_THE_QUESTION
    if contradicts(question, reference, answer):
        return Fault.CONTRADICTS
    if yes_or_no(reference) and yes_or_no(answer):
        return None
    is_far = max(evidence.to_reference, evidence.to_question) < _OFF_TOPIC
    if is_far and evidence.coverage < 2 * _LITTLE_COVERAGE:
        return Fault.OFF_TOPIC
    return Fault.OTHER_NAME if not evidence.found and _wants_a_name(question, reference) else None


def _repeats(question: str, reference: str, answer: str, evidence: Evidence) -> bool:
    asked, said = terms(question).keys(), terms(answer).keys()
    if yes_or_no(answer) or numbers(answer) - numbers(question):
        return False
    if words(answer) == words(question) or (said and not key_terms(question, answer)):
        # Some questions are answered by their own words, as a statement.
        return bool(key_terms(question, reference)) or words(answer) == words(question)
    is_mostly_question = evidence.to_question >= _SAME_AS_QUESTION or asked <= said
    adds_little = len(said - asked) <= 2 and evidence.coverage < _LITTLE_COVERAGE
    adds_little &= NEGATIONS.isdisjoint(words(answer))
    return is_mostly_question and adds_little and not evidence.found


def _wants_a_name(question: str, reference: str) -> bool:
    """Sydney is near Canberra in meaning, and is no nearer to being right."""
    asks_for_one = re.search(r"\b(?:who|which|name|capital|called|year)\b", question, re.I)
    return bool(asks_for_one) and 0 < len(key_terms(question, reference)) <= 2
