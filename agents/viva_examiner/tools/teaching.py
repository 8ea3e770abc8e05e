"""The tools that go over the last answer. An open question's reference stays hidden."""

from agents.viva_examiner import wording
from agents.viva_examiner.records import VIVA
from agents.viva_examiner.tools.examining import aside
from agents.viva_examiner.viva import Answer, Viva
from agents.viva_examiner.words import WORDS
from app import kit

_LONGEST_READ_OUT = 600


@kit.tool
async def explain_mark(turn: kit.Turn) -> kit.Result:
    """Say why the last answer got its mark."""
    viva = await VIVA.load(turn.caller)
    if viva.probe:
        words = WORDS.reply(turn, "why.not_yet")
    elif not viva.answers:
        words = wording.standing(turn, viva)
    else:
        words = _why(turn, viva.answers[-1])
    return await aside(turn, words)


@kit.tool
async def teach(turn: kit.Turn) -> kit.Result:
    """Explain the answer to the last question, with its passage from the notes."""
    return await aside(turn, _lesson(turn, await VIVA.load(turn.caller)))


def _why(turn: kit.Turn, answer: Answer) -> str:
    parts = [WORDS.reply(turn, "why.mark", score=answer.score, feedback=answer.feedback)]
    if answer.examiners_score is not None:
        parts = [WORDS.reply(turn, "why.own", score=answer.score, first=answer.examiners_score)]
    if answer.missed:
        parts.append(WORDS.reply(turn, "why.missed", terms=wording.named(answer.missed)))
    return " ".join([*parts, WORDS.reply(turn, "why.redress")])


def _lesson(turn: kit.Turn, viva: Viva) -> str:
    if viva.withdrawn or not viva.answers:
        return WORDS.reply(turn, "kept_hidden" if viva.question else "nothing_marked")
    question = viva.answers[-1].question
    reference, passage = (
        wording.quoted(one, _LONGEST_READ_OUT) for one in (question.reference, question.passage)
    )
    key = "lesson.models" if question.is_from_model and not passage else "lesson.reference"
    parts = [WORDS.reply(turn, key, question=wording.spoken(turn, question), words=reference)]
    if kit.plain_words(passage) not in kit.plain_words(reference):
        parts.append(WORDS.reply(turn, "lesson.passage", words=passage))
    return " ".join(parts)
