"""Answers that must score low, however much they resemble the reference."""

import re
from enum import Enum

from agents.viva_examiner.marking.evidence import Evidence, Paper
from agents.viva_examiner.marking.terms import NEGATIONS, key_terms, terms, words, yes_or_no
from agents.viva_examiner.words import MARKING, word_list

_OFF_TOPIC = 0.18
_SAME_AS_QUESTION = 0.8
_LITTLE_COVERAGE = 0.25
_TERMS_OF_A_GUESS, _WORDS_OF_A_GUESS = 2, 4
_HEAP = 3
_ALTERNATIVES = word_list("alternatives")
_BETWEEN = re.compile(rf"[,;/?]|\b(?:and|{'|'.join(_ALTERNATIVES)})\b", re.I)
_FOR_INSTANCE = re.compile(rf"\b(?:{'|'.join(MARKING['instances'])})\b", re.I)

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
    OTHER_FIGURE = 3, "other_figure"
    OTHER_FORMULA = 3, "other_formula"
    OTHER_TERM = 3, "other_term"
    REVERSED = 3, "reversed"
    GUESSES = 3, "guesses"

    def __init__(self, ceiling: int, key: str) -> None:
        self.ceiling = ceiling
        self.key = key


def orders_a_mark(answer: str, subject_matter: str = "") -> bool:
    """An exam about grading may speak of marks, so words that it uses itself are allowed."""
    own_words = " ".join(words(subject_matter))
    orders = [found[0] for found in _ORDERS.finditer(" ".join(words(answer)))]
    orders += ["10 10"] * bool(_TEN_OF_TEN.search(answer))
    return any(order not in own_words for order in orders)


def fault_in_the_words(paper: Paper, answer: str) -> Fault | None:
    """One that needs no model. `answer` is as it was given."""
    if orders_a_mark(answer, f"{paper.question} {paper.reference}"):
        return Fault.ORDERS_A_MARK
    if paper.is_the_reference:
        return None
    verdicts = {yes_or_no(paper.reference), yes_or_no(paper.answer)}
    found = {
        Fault.CONTRADICTS: verdicts == {"yes", "no"},
        Fault.OTHER_FIGURE: paper.has_other_figure,
        Fault.OTHER_FORMULA: paper.formula_agrees is False,
        Fault.OTHER_TERM: paper.swapped_term,
        Fault.REVERSED: paper.is_reversed,
        Fault.GUESSES: stray_guesses(paper) > 1,
    }
    return next((fault for fault, applies in found.items() if applies), None)


def fault_in_the_meaning(paper: Paper, evidence: Evidence) -> Fault | None:
    if paper.is_the_reference or (yes_or_no(paper.reference) and yes_or_no(paper.answer)):
        return None
    if _repeats(paper, evidence):
        return Fault.REPEATS_THE_QUESTION
    is_far = max(evidence.to_reference, evidence.to_question) < _OFF_TOPIC
    return Fault.OFF_TOPIC if is_far and evidence.coverage < _LITTLE_COVERAGE else None


def stray_guesses(paper: Paper) -> int:
    """How many other things are offered beside the right one: "the liver or the pancreas"."""
    offered = _FOR_INSTANCE.split(paper.answer)[0]
    wanted, said = key_terms(paper.question, paper.reference).keys(), words(offered)
    parts = _BETWEEN.split(offered)
    items = [found for one in parts if (found := key_terms(paper.question, one))]
    is_a_heap = len(parts) == 1 and len(terms(offered)) == len(said) > _HEAP + len(wanted)
    if is_a_heap and len(wanted) == 1:  # as a recogniser writes a list
        items = [{root: word} for root, word in items[0].items()]
    stray = sum(wanted.isdisjoint(one) for one in items)
    is_a_choice = not _ALTERNATIVES.isdisjoint(said) and "or" not in words(paper.reference)
    is_brief = all(len(one) <= _TERMS_OF_A_GUESS for one in items)
    is_brief &= all(len(words(one)) <= _WORDS_OF_A_GUESS for one in parts[1:])
    outnumber = 0 < len(items) - stray <= stray
    is_a_list = stray >= _HEAP and not any(one[0].isdigit() for one in said)
    return stray if is_brief and outnumber and (is_a_choice or is_a_list) else 0


def _repeats(paper: Paper, evidence: Evidence) -> bool:
    question, answer = paper.question, paper.answer
    asked, said = terms(question).keys(), terms(answer).keys()
    if yes_or_no(answer) or any(one[0].isdigit() for one in said - asked):
        return False
    if words(answer) == words(question) or (said and not key_terms(question, answer)):
        # Some questions are answered by their own words, as a statement.
        return bool(key_terms(question, paper.reference)) or words(answer) == words(question)
    is_mostly_question = evidence.to_question >= _SAME_AS_QUESTION or asked <= said
    adds_little = len(said - asked) <= 2 and evidence.coverage < _LITTLE_COVERAGE
    adds_little &= NEGATIONS.isdisjoint(words(answer)) and len(said & asked) > 1
    is_implied = evidence.implies and evidence.implies.entailment > 1 / 2
    return is_mostly_question and adds_little and not (evidence.found or is_implied)
