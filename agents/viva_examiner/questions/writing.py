"""Has the model write a question and its reference answer."""

import re
from typing import Annotated, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from agents.viva_examiner.marking.terms import key_terms, terms
from agents.viva_examiner.questions.material import Passage
from agents.viva_examiner.viva import EASY, HARD, MEDIUM, Question, Viva
from app import kit

_LONGEST_QUESTION = 240
_LONGEST_ANSWER = 500
_GROUNDED = 0.7
_WARMTH = 0.4
_RECENT_QUESTIONS = 30
_NAME_OR_NUMBER = re.compile(r"(?<= )[A-Z\d]\w+")
_SHAPE = (
    'Reply as JSON: "question", one short question that can be answered aloud, and "answer", its '
    "correct answer in one short sentence."
)
_ON_A_TOPIC = f"You are an examiner in an oral exam. {_SHAPE}"
_ON_A_PASSAGE = f"You are an examiner. Ask about the fact that the student's note states. {_SHAPE}"
_OUTLINE = 'List eight key concepts of the topic, in one to three words each, as JSON: "concepts".'
_DEMANDS = {
    EASY: "Ask an easy question: what it is.",
    MEDIUM: "Ask what it does, or what it is for.",
    HARD: "Ask a hard question: why or how.",
}

_Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _Written(BaseModel):
    question: _Line
    answer: _Line

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        if len(self.question) > _LONGEST_QUESTION or len(self.answer) > _LONGEST_ANSWER:
            raise ValueError("too long to say")
        if len(self.question.split()) < 3 or not key_terms(self.question, self.answer):
            raise ValueError("no question, or one that gives its answer away")
        return self


class _Outline(BaseModel):
    concepts: list[_Line] = Field(min_length=3, max_length=12)


async def outline(viva: Viva) -> list[str]:
    """A small model asks the same question again and again, unless each has its own concept."""
    listed = await kit.ask_for(_Outline, _OUTLINE, _syllabus(viva), most_tokens=100)
    return list(dict.fromkeys(concept[:60] for concept in listed.concepts))


async def on_a_topic(viva: Viva, concept: str, difficulty: int, avoid: list[str]) -> Question:
    lines = [_syllabus(viva), f"Concept: {concept}" if concept else "", _DEMANDS[difficulty]]
    if avoid and not kit.uses_embedded_model():  # which would copy them
        lines += ["Do not ask any of these again:", *avoid[-_RECENT_QUESTIONS:]]
    prompt = "\n".join(filter(None, lines))
    written = await kit.ask_for(_Written, _ON_A_TOPIC, prompt, most_tokens=120, warmth=_WARMTH)
    is_on_it = terms(concept).keys() <= terms(written.question).keys()
    return Question(
        text=written.question,
        reference=written.answer,
        difficulty=difficulty,
        topic=concept if is_on_it else "",
        is_from_model=True,
    )


async def on_a_passage(passage: Passage, difficulty: int) -> Question:
    """The reference always comes from the notes, even if the model's answer does not."""
    heading = f"Heading: {passage.topic}\n" if passage.topic else ""
    written = await kit.ask_for(_Written, _ON_A_PASSAGE, f"{heading}Note: {passage.text}", 120)
    text, reference = written.question, written.answer
    in_notes = terms(f"{heading} {passage.text}").keys()
    claimed = key_terms(text, reference).keys()
    sentences = kit.sentences_in(passage.text)
    nearness = await kit.likeness(text, sentences)
    nearest = sentences[nearness.index(max(nearness))]
    if not terms(" ".join(_NAME_OR_NUMBER.findall(text))).keys() <= in_notes:
        text, reference = _to_be_finished(nearest)  # it has brought in a place or date of its own
    elif len(claimed & in_notes) < _GROUNDED * len(claimed):
        reference = nearest
    return Question(
        text=text,
        reference=reference,
        difficulty=difficulty,
        topic=passage.topic,
        passage=passage.text,
    )


def _to_be_finished(sentence: str) -> tuple[str, str]:
    words = sentence.split()
    half = (len(words) + 1) // 2
    return f"How do your notes go on: “{' '.join(words[:half])}…”?", " ".join(words[half:])


def _syllabus(viva: Viva) -> str:
    parts = {"Level": viva.level, "Subject": viva.subject, "Topic": viva.topic}
    return "\n".join(f"{name}: {value}" for name, value in parts.items() if value)
