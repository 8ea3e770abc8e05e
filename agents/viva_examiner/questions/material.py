"""What a student has uploaded, ready to be asked."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel

from agents.viva_examiner.marking.terms import terms
from agents.viva_examiner.viva import (
    EASY,
    HARD,
    LONGEST_LABEL,
    LONGEST_PASSAGE,
    LONGEST_QUESTION,
    LONGEST_REFERENCE,
    MEDIUM,
    Question,
)
from app import kit

MOST_ITEMS = 20_000
_MOST_TERMS = {EASY: 4, MEDIUM: 10}


class Passage(BaseModel):
    text: str
    topic: str = ""


class Material(BaseModel):
    questions: list[Question] = []
    passages: list[Passage] = []
    """Prose, from which the model writes questions."""
    left_out: list[str] = []
    """Why some rows of the file are not used."""

    @cached_property
    def subject_matter(self) -> list[str]:
        """That of each question, and then of each passage. This blocks."""
        items: list[Question | Passage] = [*self.questions, *self.passages]
        return [searchable(one.topic, one.text) for one in items]

    def __len__(self) -> int:
        return len(self.questions) + len(self.passages)


@dataclass(frozen=True)
class Entry:
    """A card as a file has it, in plain text."""

    place: str
    question: str = ""
    answer: str = ""
    topic: str = ""
    hint: str = ""
    passage: str = ""
    difficulty: int | None = None
    problem: str | None = None


def material_of(entries: Iterable[Entry]) -> Material:
    questions: dict[str, Question] = {}
    passages, left_out = [], []
    for entry in entries:
        text, reference = tidy(entry.question), tidy(entry.answer)
        topic, passage = tidy(entry.topic)[:LONGEST_LABEL], tidy(entry.passage)[:LONGEST_PASSAGE]
        if passage and not (text or reference or entry.problem):
            passages.append(Passage(text=passage, topic=topic))
            continue
        problem = entry.problem or _problem(text, reference)
        if problem or identity(text) in questions:
            left_out.append(f"{entry.place}: {problem or 'It repeats an earlier question.'}")
            continue
        if len(questions) == MOST_ITEMS:
            raise kit.TooLarge(f"The file has more than {MOST_ITEMS:,} cards. Split it.")
        questions[identity(text)] = Question(
            text=text,
            reference=reference,
            difficulty=entry.difficulty or difficulty_of(reference),
            topic=topic,
            hint=tidy(entry.hint)[:LONGEST_LABEL],
            passage=passage,
        )
    if not (questions or passages):
        cause = left_out[0] if left_out else "There are no rows under the header."
        raise kit.BadInput(f"The file has no question that can be asked. {cause}")
    return Material(questions=list(questions.values()), passages=passages, left_out=left_out)


def tidy(text: str) -> str:
    return " ".join(text.replace("\0", "").split())


def identity(question: str) -> str:
    """What two spellings of one question have in common."""
    return question.casefold().rstrip(" ?.")


def difficulty_of(reference: str) -> int:
    """Where a file does not say, a question is as hard as its answer is long."""
    count = len(terms(reference))
    return next((level for level, most in _MOST_TERMS.items() if count <= most), HARD)


def searchable(topic: str, text: str) -> str:
    """Its stems, with a space on both sides of each."""
    return f" {' '.join(terms(f'{topic} {text}'))} "


def _problem(text: str, reference: str) -> str | None:
    for name, cell, longest in (
        ("question", text, LONGEST_QUESTION),
        ("answer", reference, LONGEST_REFERENCE),
    ):
        if not cell:
            return f"It has no {name}."
        if len(cell) > longest:
            return f"Its {name} is longer than {longest:,} characters."
    return None
