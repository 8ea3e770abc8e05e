"""Notices an answer that uses the reference's words to say the opposite."""

import re
from dataclasses import dataclass
from itertools import combinations

from rapidfuzz.distance import Indel

from agents.viva_examiner.marking.opposites import are_alike, are_opposite
from agents.viva_examiner.marking.terms import (
    NEGATIONS,
    clauses,
    is_term,
    numbers,
    stem,
    terms,
    words,
)
from agents.viva_examiner.words import word_list

_DENIED_TERMS = 3
_REACH = 2
_LONG_ANSWER_TERMS = 10
_MOST_WORDS = 150
_MOST_WORDS_TO_SWAP = 40
_SAME_SENTENCE = 0.75
_NUMBER_TOLERANCE = 0.03
_NOT_A_DENIAL = word_list("not_a_denial")
_ONLY_A_CONDITION = frozenset(("if", "there"))
_ONE_WAY = word_list("one_way")
_HINDERS = re.compile(r"\b(?:stop|prevent|keep|block|protect|avoid|fail|unable)", re.I)
_HINDERS_FROM = re.compile(
    r"\b(?:(?:stop|prevent)s? [^.,]{1,40} from|(?:fails?|unable) to)\b", re.I
)


@dataclass(frozen=True)
class _Use:
    word: str
    is_denied: bool
    neighbours: tuple[str, str]
    """The stems of the terms before and after it in its clause, or blanks."""
    company: frozenset[str]
    """Those of the terms within reach."""


def contradicts(question: str, reference: str, answer: str) -> bool:
    if (expected := yes_or_no(reference)) and (given := yes_or_no(answer)):
        return expected != given
    if not _HINDERS.search(reference):
        answer = _HINDERS_FROM.sub(" not ", answer)
    return (
        _denies(answer, reference, question)
        or (NEGATIONS.isdisjoint(words(answer)) and _denies(reference, answer, ""))
        or _has_an_opposite(reference, answer)
        or _swaps_two_things(words(reference), words(answer))
        or _has_other_numbers(question, reference, answer)
    )


def yes_or_no(text: str) -> str | None:
    opening = next(iter(clauses(text)), [])
    verdicts = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}
    is_verdict = len(opening) == 1 or opening[1:2] in (["it"], ["they"])
    return verdicts.get(opening[0]) if is_verdict else None


def _uses(text: str) -> list[_Use]:
    found = []
    for clause in clauses(text):
        places = [at for at, word in enumerate(clause) if is_term(word)]
        stems = [stem(clause[at]) for at in places]
        padded = ["", *stems, ""]
        for index, at in enumerate(places):
            near = stems[max(0, index - _REACH) : index + _REACH + 1]
            is_denied = not NEGATIONS.isdisjoint(clause[:at])
            neighbours = padded[index], padded[index + 2]
            found.append(_Use(clause[at], is_denied, neighbours, frozenset(near) - {stems[index]}))
    return found[:_MOST_WORDS]


def _denies(text: str, other: str, question: str) -> bool:
    """Whether what follows a "not" in `text` is something that only `other` asserts."""
    if any(clause[-1] in NEGATIONS and len(clause) > 1 for clause in clauses(other)):
        return False  # "...whereas UDP does not" denies something that it leaves unsaid
    theirs = _uses(other)
    asserted = {stem(use.word) for use in theirs if not use.is_denied}
    asserted -= {stem(use.word) for use in theirs if use.is_denied}
    harmless = {stem(use.word) for use in _uses(text) if not use.is_denied}
    if not NEGATIONS.isdisjoint(words(question)):
        harmless |= terms(question).keys()
    for clause in clauses(text):
        at = next((at for at, word in enumerate(clause) if word in NEGATIONS), None)
        if (
            at is None
            or _ONLY_A_CONDITION.intersection(clause[:at])
            or _NOT_A_DENIAL.intersection(clause[at + 1 : at + 2])
        ):
            continue
        denied = [stem(word) for word in clause[at + 1 :] if is_term(word)][:_DENIED_TERMS]
        shared = asserted.intersection(denied)
        if 2 * len(shared) > len(denied) and shared - harmless:
            return True
    return False


def _has_an_opposite(reference: str, answer: str) -> bool:
    """A word stands where the reference has its opposite."""
    expected = [use for use in _uses(reference) if not use.is_denied]
    given = [use for use in _uses(answer) if not use.is_denied]
    is_brief = min(len(expected), len(given)) <= _REACH
    # A long answer says much else, so one term in common proves little.
    enough_company = 1 if len(given) <= _LONG_ANSWER_TERMS else 2
    misplaced: list[str] = []
    for use in given:
        against = [one for one in expected if are_opposite(one.word, use.word)]
        if not against:
            continue
        alike = [one for one in expected if are_alike(one.word, use.word)]
        if any(are_opposite(one.word, use.word) for one in given):
            if _is_in_the_place_of(use, against, alike):
                misplaced.append(use.word)
                is_lost = sum(are_opposite(one.word, use.word) for one in given) < len(against)
                if is_lost and not alike:
                    return True
        elif alike:  # "first in, first out" for "last in, first out"
            times = sum(one.word == use.word for one in given)
            if times > len(alike) and len(given) <= len(expected) + _REACH:
                return True
        elif is_brief or any(len(use.company & one.company) >= enough_company for one in against):
            return True
    # With both words in the answer, it may only be drawing a contrast, unless both are misplaced.
    return any(are_opposite(one, other) for one, other in combinations(misplaced, 2))


def _is_in_the_place_of(use: _Use, against: list[_Use], alike: list[_Use]) -> bool:
    return any(
        term in {one.neighbours[side] for one in against} - {one.neighbours[side] for one in alike}
        for side, term in enumerate(use.neighbours)
        if term
    )


def _swaps_two_things(reference: list[str], answer: list[str]) -> bool:
    """As in "from the lungs to the heart" for "from the heart to the lungs"."""
    reference, answer = reference[:_MOST_WORDS_TO_SWAP], answer[:_MOST_WORDS_TO_SWAP]
    as_given = Indel.normalized_similarity(reference, answer)
    shared = [word for word in dict.fromkeys(reference) if is_term(word) and word in answer]
    for one, other in combinations(shared, 2):
        between = reference[reference.index(one) : reference.index(other)]
        if _ONE_WAY.isdisjoint(between) or answer.index(one) < answer.index(other):
            continue
        swapped = [{one: other, other: one}.get(word, word) for word in answer]
        likeness = Indel.normalized_similarity(reference, swapped)
        gained_words = (likeness - as_given) * (len(reference) + len(answer)) / 2
        if likeness >= _SAME_SENTENCE and round(gained_words) >= 2:
            return True
    return False


def _has_other_numbers(question: str, reference: str, answer: str) -> bool:
    given_already = numbers(question)
    expected, given = numbers(reference) - given_already, numbers(answer) - given_already
    # In a long sentence, "one" is seldom a count.
    if len(words(reference)) > _DENIED_TERMS:
        expected.discard(1)
    if len(words(answer)) > _DENIED_TERMS:
        given.discard(1)
    return bool(expected and given) and not any(
        _is_about(one, other) for one in expected for other in given
    )


def _is_about(expected: float, given: float) -> bool:
    """A measurement may be rounded; a count or a year may not."""
    room = 0 if expected.is_integer() else _NUMBER_TOLERANCE * expected
    return abs(expected - given) <= room
