"""What can be measured about an answer, without asking a language model."""

import asyncio
import re
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from agents.viva_examiner.marking import notation, quantities
from agents.viva_examiner.marking.neighbours import respelt, swapped_term, swaps_two_things
from agents.viva_examiner.marking.terms import (
    NEGATIONS,
    are_initials,
    key_terms,
    terms,
    with_initials_spelt_out,
    words,
)
from agents.viva_examiner.viva import GAP
from agents.viva_examiner.words import WORDS
from app import kit

_MOST_SENTENCES = 8
_LONGEST_QUESTION_READ = 240
_SPARE_WORDS = 3
# Cosines between two single words: unrelated, and as good as the same.
_UNRELATED, _SYNONYM = 0.6, 0.9


@dataclass(frozen=True)
class Paper:
    """The three texts, with what is the same in value or in spelling written the same."""

    question: str
    reference: str
    answer: str
    has_other_figure: bool
    lacks_a_figure: bool
    formula_agrees: bool | None
    swapped_term: str | None
    is_reversed: bool

    @property
    def is_the_reference(self) -> bool:
        if self.formula_agrees:
            beside = " ".join(notation.without_formula(self.reference))
            is_denied = not NEGATIONS.isdisjoint(words(self.answer))
            return not (is_denied or key_terms(self.question, beside))
        signs = (re.sub(r"[^-+*/^<>=#]", "", one) for one in (self.reference, self.answer))
        is_worded_so = words(self.answer) == words(self.reference) and len({*signs}) == 1
        return is_worded_so and not self.has_other_figure and self.formula_agrees is None


@dataclass(frozen=True)
class Evidence:
    to_reference: float
    """The cosine between the reference and the answer, or its best sentence."""
    to_question: float
    coverage: float
    """The share of the reference's key terms that the answer has, or has a near word for."""
    found: list[str]
    missed: list[str]
    strange: list[str]
    """The answer's terms that are like none of the reference's."""
    same_wording: float
    implies: kit.Entailment | None
    """Whether the reference follows from the answer. None where the model cannot judge."""
    is_implied: kit.Entailment | None


async def read(question: str, reference: str, answer: str, code: str) -> Paper:
    model = await kit.entailment_model()

    def prepared() -> Paper:
        meant = answer if words(answer) == words(reference) else _bare(answer, code)
        asked, expected, given = (
            quantities.in_digits(one, code) for one in (question, reference, meant)
        )
        given = respelt(expected, given, model.knows if model else lambda _word: False)
        if are_initials(given, expected, asked) or are_initials(expected, given, asked):
            given = expected
        agrees = notation.agrees(expected, given)
        figures = quantities.compare(asked, expected, given)
        is_by_value = agrees is None and not notation.states_a_formula(expected)
        given = figures.answer if agrees is None else given
        return Paper(
            asked,
            expected,
            given,
            has_other_figure=is_by_value and figures.conflicts,
            lacks_a_figure=is_by_value and figures.lacks_a_figure,
            formula_agrees=agrees,
            swapped_term=swapped_term(asked, expected, given),
            is_reversed=swaps_two_things(expected, given),
        )

    return await kit.reading(reference + answer, prepared)


async def gather(paper: Paper, code: str, is_settled: bool = False) -> Evidence:
    """An answer that a rule has settled is not put to the entailment model."""
    question = paper.question
    reference = with_initials_spelt_out(paper.reference, paper.answer)
    answer = with_initials_spelt_out(paper.answer, paper.reference)
    expected = key_terms(question, reference) or terms(reference) or {reference: reference}
    said = terms(answer)
    spare = [word for root, word in key_terms(question, answer).items() if root not in expected]
    judged = _judged(question, reference, answer, code == "en" and not is_settled)
    (implies, is_implied), near, [to_question] = await asyncio.gather(
        judged,
        kit.likeness(reference, [answer, *kit.sentences_in(answer)[:_MOST_SENTENCES]]),
        kit.likeness(question, [answer]),
    )
    credit, explained = {}, set()
    for root, word in expected.items():
        cosines = [] if root in said or not spare else await kit.likeness(word, spare)
        explained |= {one for one, cosine in zip(spare, cosines, strict=False) if cosine > 0.75}
        nearness = (max(cosines, default=0) - _UNRELATED) / (_SYNONYM - _UNRELATED)
        credit[word] = 1 if root in said else min(1, max(0, nearness))
    return Evidence(
        to_reference=max(near),
        to_question=to_question,
        coverage=sum(credit.values()) / len(credit),
        found=[word for root, word in expected.items() if root in said],
        missed=[word for word, earned in credit.items() if earned < 0.5],
        strange=[word for word in spare if word not in explained],
        same_wording=Indel.normalized_similarity(words(reference), words(answer)),
        implies=implies,
        is_implied=is_implied,
    )


async def _judged(
    question: str, reference: str, answer: str, is_wanted: bool
) -> list[kit.Entailment] | list[None]:
    model = await kit.entailment_model()
    if not (model and is_wanted and kit.is_latin(reference + answer[:200])):
        return [None, None]
    asked = question[-_LONGEST_QUESTION_READ:].rstrip(" ?.:")
    if asked.count(GAP) == 1 and len(words(answer)) <= len(words(reference)) + _SPARE_WORDS:
        expected, given = (asked.replace(GAP, one.rstrip(" .?!")) for one in (reference, answer))
        pairs = (given, expected), (expected, given)
    else:  # with the question in the claim too, the model finds most rewordings contradictory
        expected, given = _as_a_sentence(reference), _as_a_sentence(answer)
        pairs = (f"{asked}? {given}", expected), (f"{asked}? {expected}", given)
    return await asyncio.gather(*(asyncio.to_thread(model.judge, *pair) for pair in pairs))


def _as_a_sentence(text: str) -> str:
    """So that an answer reads the same, typed or spoken."""
    text = " ".join(text.split()).rstrip(" .?!")
    return f"{text[:1].upper()}{text[1:]}."


def _bare(answer: str, code: str) -> str:
    """Without the hedge that opens it, or the words that the student took back."""
    said = WORDS.utterance(answer, code)
    corrected = [end for at, (end, _) in said.marks["self_correcting"].items() if end < len(said)]
    start = max(corrected, default=0)
    while mark := said.marks["hedge"].get(start):
        start = mark.end
    if not 0 < start < len(said):
        return answer
    return answer[said.tokens[start - 1].end :].lstrip(" ,.:")
