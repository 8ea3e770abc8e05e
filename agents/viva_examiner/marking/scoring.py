"""Turns the evidence into a score, and says when it points both ways.

The weights were fitted to every other question of Mohler's set and to `viva_tuning.tsv`.
"""

import math
from enum import Enum, auto

from agents.viva_examiner.marking.evidence import Evidence, Paper
from agents.viva_examiner.marking.faults import stray_guesses
from agents.viva_examiner.marking.neighbours import turns_about
from agents.viva_examiner.marking.terms import NEGATIONS, key_terms, words, yes_or_no
from agents.viva_examiner.viva import STRONG, WEAK
from app import kit

# Chances that an answer is a near miss.
_SLIGHT, _DOUBTFUL, _LIKELY, _PLAIN = 0.07, 0.25, 0.75, 0.9
_FAR_OFF, _EXCELLENT = 3.2, 8.6
_CONVINCED = 0.85
_REWORDED, _ALIKE = 0.78, 0.85
_LIKE_WORDING, _UNRELATED = 0.4, 0.22
_TERMS_OF_A_NAME = 3


class Finding(Enum):
    RIGHT = auto()
    PARTLY_RIGHT = auto()
    UNSURE = auto()
    FAR_OFF = auto()
    NEAR_MISS = auto()
    CONTRADICTION = auto()


_BANDS = {
    Finding.RIGHT: (STRONG, 10),
    Finding.PARTLY_RIGHT: (WEAK + 1, STRONG - 1),
    Finding.UNSURE: (WEAK + 1, STRONG - 1),
    Finding.FAR_OFF: (0, WEAK),
    Finding.NEAR_MISS: (0, WEAK),
    Finding.CONTRADICTION: (0, WEAK - 1),
}


def assess(paper: Paper, evidence: Evidence) -> tuple[Finding, int]:
    if paper.is_the_reference:
        return Finding.RIGHT, 10
    if evidence.implies and evidence.is_implied:
        merit = _merit(evidence, evidence.implies, evidence.is_implied)
        finding = _by_entailment(paper, evidence, merit, evidence.implies, evidence.is_implied)
    else:
        merit = _likeness(evidence)
        finding = _by_likeness(paper, evidence, merit)
    if yes_or_no(paper.reference) and yes_or_no(paper.answer):  # they agree, or it is a fault
        if not key_terms(paper.question, paper.reference):
            return Finding.RIGHT, 10
        if not key_terms(paper.question, paper.answer) or finding is Finding.FAR_OFF:
            finding = Finding.PARTLY_RIGHT
    elif finding is Finding.RIGHT and stray_guesses(paper):
        finding = Finding.UNSURE
    lowest, highest = _BANDS[finding]
    return finding, min(highest, max(lowest, round(merit)))


def _by_entailment(
    paper: Paper, evidence: Evidence, merit: float, implies: kit.Entailment, back: kit.Entailment
) -> Finding:
    near_miss = _near_miss(paper, evidence, implies, back)
    if near_miss > _PLAIN and min(implies.contradiction, back.contradiction) > _PLAIN:
        return Finding.CONTRADICTION
    if near_miss > _LIKELY:
        return Finding.NEAR_MISS
    is_unopposed = max(implies.contradiction, back.contradiction) < 1 / 2
    says_less = implies.entailment < 1 / 4 and back.entailment > 1 / 2
    is_a_part = evidence.found and evidence.missed and is_unopposed and says_less
    if is_a_part or (paper.lacks_a_figure and is_unopposed and evidence.found):
        return Finding.PARTLY_RIGHT
    is_unrelated = max(evidence.to_reference, evidence.to_question) < _UNRELATED
    if (merit <= _FAR_OFF and implies.entailment < 1 / 2) or (is_unrelated and not evidence.found):
        return Finding.FAR_OFF
    is_mutual = min(implies.entailment, back.entailment) > _CONVINCED
    is_reworded = is_mutual and evidence.same_wording < _REWORDED and evidence.to_reference > _ALIKE
    has_it_all = not evidence.missed and implies.entailment > 2 / 3
    is_clear = near_miss < (_DOUBTFUL if merit > _EXCELLENT else _SLIGHT)
    is_clear = is_clear or is_reworded or (has_it_all and not evidence.strange)
    if evidence.same_wording > _LIKE_WORDING and turns_about(paper.reference, paper.answer):
        return Finding.UNSURE
    return Finding.RIGHT if is_clear and round(merit) >= STRONG else Finding.UNSURE


def _by_likeness(paper: Paper, evidence: Evidence, merit: float) -> Finding:
    """Likeness cannot tell a swapped word from its synonym, so that is left to the student."""
    denials = {NEGATIONS.isdisjoint(words(one)) for one in (paper.reference, paper.answer)}
    is_swapped = evidence.same_wording >= 1 / 2 and evidence.strange and evidence.missed
    is_another_name = _are_names(paper) and not evidence.found
    if round(merit) <= WEAK:
        return Finding.FAR_OFF
    if len(denials) > 1 or is_swapped or is_another_name:
        return Finding.UNSURE
    if round(merit) >= STRONG and not paper.lacks_a_figure:
        return Finding.RIGHT
    return Finding.PARTLY_RIGHT if evidence.found else Finding.UNSURE


def _merit(evidence: Evidence, implies: kit.Entailment, back: kit.Entailment) -> float:
    nearness = 2.9 * evidence.to_reference + 2.4 * evidence.to_question
    follows = 0.33 * _odds(implies.entailment) + 0.17 * _odds(back.entailment)
    return 2.2 + nearness + 2.3 * math.sqrt(evidence.coverage) + follows


def _likeness(evidence: Evidence) -> float:
    nearness = 4.5 * evidence.to_reference + 3 * evidence.to_question
    return nearness + 7 * math.sqrt(evidence.coverage) - 1.5


def _near_miss(
    paper: Paper, evidence: Evidence, implies: kit.Entailment, back: kit.Entailment
) -> float:
    """The closer the wording, the more it means that the model finds the sense changed."""
    conflict = max(implies.contradiction, back.contradiction)
    conflict *= 1 - max(implies.entailment, back.entailment)
    is_swapped = bool(evidence.missed and evidence.strange)
    logit = (
        0.21 * (_odds(back.contradiction) - _odds(implies.entailment) - _odds(back.entailment))
        + (5.7 + 1.5 * is_swapped) * evidence.same_wording
        + 2 * conflict * _are_names(paper)
        - 4.17
    )
    return 1 / (1 + math.exp(-logit))


def _are_names(paper: Paper) -> bool:
    """Sydney is near Canberra in meaning, and is no nearer to being right."""
    texts = (paper.reference, paper.answer)
    return all(len(key_terms(paper.question, one)) <= _TERMS_OF_A_NAME for one in texts)


def _odds(chance: float) -> float:
    chance = min(0.995, max(0.005, chance))
    return math.log(chance / (1 - chance))
