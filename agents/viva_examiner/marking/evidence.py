"""What can be measured about an answer in milliseconds, and the score that it points to."""

import asyncio
import math
from dataclasses import dataclass

from agents.viva_examiner.marking.opposites import are_alike, are_opposite
from agents.viva_examiner.marking.terms import (
    NEGATIONS,
    clauses,
    has_term,
    terms,
    with_initials_spelt_out,
    words,
)
from agents.viva_examiner.viva import WEAK
from app import kit

_MOST_TERMS = 40
_MOST_SENTENCES = 8
# An answer with no key term needs this much nearness, and this much coverage, to pass.
_VAGUE = 0.35
_PARTICLES = frozenset(terms("up down out off"))
# Cosines between two single words: unrelated, and as good as the same.
_UNRELATED, _SYNONYM = 0.6, 0.9


@dataclass(frozen=True)
class Evidence:
    to_reference: float
    """The cosine between the reference and the answer, or its best sentence."""
    to_question: float
    coverage: float
    """The share of the reference's key terms that the answer has, or has a near word for."""
    found: list[str]
    missed: list[str]

    @property
    def score(self) -> float:
        """Fitted to human marks, then stretched, because those graders seldom gave under half."""
        fitted = 4.5 * self.to_reference + 3 * self.to_question + 7 * math.sqrt(self.coverage) - 1.5
        is_vague = not self.found and min(self.to_reference, self.coverage) < _VAGUE
        return min(WEAK if is_vague else 10, max(0, fitted))


def key_terms(question: str, text: str) -> dict[str, str]:
    """What the text adds to the question. The options of an either-or question still count."""
    given = (terms(question).keys() | _PARTICLES) - _options(question)
    own = [(stem, word) for stem, word in terms(text).items() if stem not in given]
    return dict(own[:_MOST_TERMS])


async def gather(question: str, reference: str, answer: str) -> Evidence:
    reference, answer = (
        with_initials_spelt_out(reference, answer),
        with_initials_spelt_out(answer, reference),
    )
    expected = key_terms(question, reference) or terms(reference) or {reference: reference}
    given = key_terms(question, answer)
    stated = await asyncio.to_thread(
        lambda: {word for stem, word in expected.items() if _says(answer, stem, word)}
    )
    credit = {
        word: 1 if word in stated else await _credit(word, list(given.values()))
        for word in expected.values()
    }
    sentences = kit.sentences_in(answer)[:_MOST_SENTENCES]
    [to_question] = await kit.likeness(question, [answer])
    return Evidence(
        to_reference=max(await kit.likeness(reference, [answer, *sentences])),
        to_question=to_question,
        coverage=sum(credit.values()) / len(credit),
        found=[word for word, earned in credit.items() if earned == 1],
        missed=[word for word, earned in credit.items() if earned < 0.5],
    )


def _says(answer: str, stem: str, word: str) -> bool:
    """In that word, in a like one, or by denying its opposite: "not fixed" for "variable"."""
    return has_term(answer, stem) or any(
        (are_opposite if NEGATIONS.intersection(clause[:at]) else are_alike)(said, word)
        for clause in clauses(answer)
        for at, said in enumerate(clause)
    )


async def _credit(word: str, given: list[str]) -> float:
    cosine = max(await kit.likeness(word, given), default=0)
    return min(1, max(0, (cosine - _UNRELATED) / (_SYNONYM - _UNRELATED)))


def _options(question: str) -> set[str]:
    before, has_options, after = " ".join(words(question)).rpartition(" or ")
    return {*list(terms(before))[-1:], *list(terms(after))[:1]} if has_options else set()
