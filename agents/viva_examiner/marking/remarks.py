"""Tells a remark or a question from an answer that is merely far off."""

from agents.viva_examiner.marking.terms import terms, words
from agents.viva_examiner.viva import Question
from agents.viva_examiner.words import WORDS
from app import kit

# The nearer the words are to the subject, the surer the classifier must be.
_POSSIBLE, _SURE, _FOR_NEARNESS = 0.35, 0.9, 3
_SHORTEST, _LONGEST = 4, 25

KINDS = kit.Labels(
    {str(kind): [*map(str, texts)] for kind, texts in WORDS.locales.read("en", "remarks").items()}
)


async def is_a_remark(question: Question, answer: str, code: str) -> bool:
    """For words that the examples did not explain, and that would otherwise be marked."""
    if len(words(answer)) > _LONGEST or (said := WORDS.utterance(answer, code)).covered(
        "venturing"
    ):
        return False
    expected = terms(question.reference).keys() - terms(question.text).keys()
    if 0 in said.covered("asking") and answer.rstrip().endswith("?"):
        return words(answer) != words(question.reference)
    if len(said) < _SHORTEST or not expected.isdisjoint(terms(answer)):
        return False
    [ranked] = await KINDS.rank(answer)
    chance = next(one.chance for one in ranked if one.label == "remark")
    nearness = max(await kit.likeness(answer, [question.text, question.reference]))
    return chance >= max(_POSSIBLE, min(_SURE, _FOR_NEARNESS * nearness))
